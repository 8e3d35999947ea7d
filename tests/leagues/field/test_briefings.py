from leagues.field import briefings
from leagues.hosting import friendlies
from leagues.matchday import orders
from leagues.reports import scouting


def test_a_matchs_own_page_scouts_the_rival_for_its_manager_alone(client, host, owner, outsider):
    host.league(owner, rules="touchline")
    club = owner.clubs.get()
    fixture = orders.open_fixture(club)
    line = scouting.of_club(fixture.opponent_of(club))
    for user in owner, outsider:
        client.force_login(user)
        page = client.get(f"/matches/{fixture.match_id}/").content.decode()
        assert (line in page) == (user == owner)


def test_while_a_rematch_is_on_offer_the_result_keeps_its_sides(client, clock, owner, member):
    challenge = friendlies.send_challenge(owner)
    friendlies.play(challenge, member, 1)
    clock.advance(10)
    friendlies.kick_off(challenge.friendlies.get().pk)
    clock.advance(300)
    friendlies.play(challenge, member, 2)
    client.force_login(owner)
    briefed = client.get(challenge.get_absolute_url()).context["briefings"]
    matches = challenge.friendlies.order_by("number").values_list("match", flat=True)
    assert [briefed[match]["ownSide"] for match in matches] == ["home", "away"]


def test_a_first_friendly_with_calls_teaches(db, owner):
    match = friendlies.send_challenge(owner, "touchline").friendlies.get().match_id
    assert briefings.of_match(match, owner.pk)["firstMatch"]


def test_only_a_rival_with_a_habit_is_said_to_have_one(host, owner, member):
    robot = host.league(owner, rules="touchline").clubs.filter(manager=None).first()
    assert briefings.of_calls(owner.pk, robot)["hasHabit"]
    assert not briefings.of_calls(owner.pk, member.pk)["hasHabit"]
