import pytest
from django.urls import reverse

from ftbl_site import clock as site_clock
from ftbl_site.notices.messages import Message
from ftbl_site.notices.models import Notice
from leagues import tasks
from leagues.club import transfers
from leagues.hosting import friendlies, owning
from leagues.models import Challenge, Fixture
from tests.support.sessions import client_of
from tests.support.squads import for_sale


def told(person, event):
    his = Notice.objects.filter(recipient__user=person, key__startswith=event)
    return [Message.from_json(each.message) for each in his.order_by("pk")]


def remind(clock, league, minutes_before):
    clock.advance((league.due_at - site_clock.now()).total_seconds() - 60 * minutes_before)
    tasks.remind()


def test_a_manager_hears_that_his_league_has_started_and_when_it_plays(weekly, member):
    weekly()
    ((line,),) = (each.lines for each in told(member, "started"))
    assert line.text.endswith("kicks off on Friday at 20:00 (Europe/London).")


def test_a_site_that_does_not_know_its_address_stores_no_notice(weekly, host, settings):
    settings.FTBL_URL = ""
    host.play_round(weekly())
    assert not Notice.objects.exists()


def test_nobody_is_told_a_kind_that_he_has_not_asked_for(weekly, host, member):
    member.recipients.update(kinds=["bids"])
    host.play_round(weekly())
    assert told(member, "") == []


def test_only_somebody_who_has_not_ordered_is_reminded(weekly, host, clock, owner, member):
    host.order(league := weekly(), owner, 3, ready=False)
    remind(clock, league, 59)
    assert (len(told(owner, "sitting")), len(told(member, "sitting"))) == (0, 1)


def test_he_is_reminded_once_and_no_sooner_than_an_hour_before(weekly, clock, member):
    league, counts = weekly(), []
    for minutes in 61, 59, 30:
        remind(clock, league, minutes)
        counts.append(len(told(member, "sitting")))
    assert counts == [0, 1, 1]


def test_a_paused_league_reminds_nobody(weekly, clock, member):
    owning.set_paused(league := weekly(), True)
    remind(clock, league, 30)
    assert told(member, "sitting") == []


def test_a_result_is_not_told_before_it_is_public(weekly, host, member):
    league = host.kick_off(weekly())
    tasks.settle_round(league.pk)
    assert told(member, "results") == []
    host.step(league)
    played = Fixture.objects.of(member.clubs.get()).settled().get()
    ((line,),) = (each.lines for each in told(member, "results"))
    assert f"{played.home_goals}\N{EN DASH}{played.away_goals}" in line.text
    assert line.path == f"{reverse('match', args=[played.match_id])}?replay"


def test_somebody_who_hides_scores_is_told_none(weekly, host, member):
    league = weekly()
    client_of(member).post(reverse("club_news_scores", args=[league.slug]), {"hide": ""})
    host.play_round(league)
    played, (message,) = Fixture.objects.of(member.clubs.get()).settled().get(), told(member, "res")
    assert [line.text for line in message.lines] == [f"{played.home} v {played.away}"]


def test_a_sitting_of_several_rounds_is_one_notice(weekly, host, member):
    host.play_round(weekly(rounds=2), 4)
    assert [len(each.lines) for each in told(member, "results")] == [2, 2]


def test_a_live_league_tells_only_its_last_round(weekly, host, owner, member):
    host.play_season(host.league(owner, member, legs=1))
    assert len(told(member, "results")) == 1


def test_play_now_tells_nothing(weekly, host, owner):
    host.play_season(host.league(owner, kind="quick", legs=1))
    assert not Notice.objects.exists()


def test_each_bidder_hears_what_came_of_his_bid(weekly, host, owner, member):
    player = for_sale(league := weekly(management=True), 60_000)
    for person, fee in (owner, 60_000), (member, 61_000):
        transfers.place_bid(person.clubs.get(), player, fee)
    host.play_round(league)
    assert "failed" in told(owner, "bids")[0].lines[0].text
    assert "has signed" in told(member, "bids")[0].lines[0].text


@pytest.fixture
def friendly(weekly, clock, owner, member):
    friendlies.play(challenge := friendlies.send_challenge(owner), member, 1)
    clock.advance(5)
    friendlies.kick_off(challenge.friendlies.get().pk)
    clock.advance(600)
    return Challenge.objects.get()


def challenge(sender, rival):
    return client_of(sender).post(reverse("friendly_new"), {"rival": rival.pk}, follow=True)


def test_a_challenger_hears_that_his_challenge_is_taken(friendly, owner):
    assert [each.title for each in told(owner, "")] == ["Max has taken your challenge"]


def test_a_rematch_is_told_to_the_other_person(friendly, owner, member):
    friendlies.play(friendly, owner, 2)
    assert [each.title for each in told(member, "")] == ["Olive wants a rematch"]


def test_a_former_rival_can_be_challenged_once_an_hour(friendly, owner, member):
    answers = [challenge(owner, member).text for _ in range(2)]
    assert ["Max has been told" in each for each in answers] == [True, False]
    assert [each.title for each in told(member, "")] == ["Olive challenges you"]


def test_a_stranger_cannot_send_a_challenge_to_somebodys_phone(friendly, outsider, member):
    challenge(outsider, member)
    assert told(member, "") == []


def test_nor_can_somebody_whom_he_has_muted(friendly, owner, member):
    member.muted.add(owner)
    challenge(owner, member)
    assert told(member, "") == []
