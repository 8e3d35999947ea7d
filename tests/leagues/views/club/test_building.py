import pytest
from django.urls import reverse

from leagues.club import academy
from tests.support.building import intake, midfielder, robots_offer


def post(client, league, name, *arguments, **fields):
    return client.post(reverse(name, args=[league.slug, *arguments]), fields)


def page(client, league, route, **query):
    return client.get(reverse(route, args=[league.slug]), query)


def test_each_choice_on_the_build_page_is_stored(client, league, club):
    post(client, league, "club_training", focus="youth")
    post(client, league, "club_works", facility="academy", to_level=1)
    post(client, league, "club_intake_sign", prospect=intake(club)[0].pk)
    club.refresh_from_db()
    assert (club.training, club.academy, club.players.count()) == ("youth", 1, 21)


@pytest.mark.parametrize(
    ("name", "field", "others"),
    [
        ("club_works", "to_level", {"facility": "ground"}),
        ("club_loan", "owed", {}),
        ("club_intake_sign", "prospect", {}),
        ("club_offer_answer", "offer", {"answer": "accept"}),
    ],
)
def test_a_number_that_makes_no_sense_is_refused(client, league, name, field, others):
    for value in "", "lots", "-1", "1.5", "9" * 30:
        answer = post(client, league, name, **others, **{field: value})
        assert answer.status_code in (400, 409), value


def test_a_boys_potential_is_shown_only_as_a_range(client, league, club):
    boy = intake(club)[0]
    club.prospects.update(ability=1.234, potential=3.217, lowest=2.5, highest=4)
    academy.sign(club, boy.pk)
    player = club.players.get(prospect=boy)
    for answer in page(client, league, "club_build"), client.get(player.get_absolute_url()):
        assert "2½ to 4★" in answer.text
        assert "3.217" not in answer.text


def test_a_facility_that_is_too_dear_says_how_much_is_left_to_save(client, league):
    league.clubs.update(cash=200_000)
    assert "£100k to go" in page(client, league, "club_build").text


def test_a_loan_is_not_shown_as_profit(client, league):
    post(client, league, "club_loan", owed=200_000)
    finances = page(client, league, "club_finances")
    assert finances.context["profit"] == 0
    assert "Repay £200k: no more interest" in finances.text


def test_the_market_shows_unlisted_players_at_the_premium(client, league, club):
    player = midfielder(league.clubs.filter(manager=None).first())
    assert player not in page(client, league, "club_market", name=player.name).context["page"]
    assert "£84,000" in page(client, league, "club_market", name=player.name, unlisted=1).text
    post(client, league, "player_offer", player.pk, fee=84_000)
    assert club.bids.get().unasked


def test_an_offer_is_shown_to_his_manager_alone(client, league, club, member):
    player = midfielder(club)
    robots_offer(player, 91_234)
    assert "£91,234" in page(client, league, "club_market").text
    assert "£91,234" in client.get(player.get_absolute_url()).text
    client.force_login(member)
    assert "£91,234" not in client.get(player.get_absolute_url()).text


def test_the_office_names_the_decisions_that_wait(client, host, outsider):
    career = host.league(outsider, kind="career", management=True, public=False)
    club = outsider.clubs.get()
    intake(club)
    robots_offer(midfielder(club))
    client.force_login(outsider)
    office = page(client, career, "career_office").text
    assert "Choose up to 2" in office
    assert "offer £90,000" in office
