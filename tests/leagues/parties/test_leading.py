import pytest

from leagues.access import NotYours
from leagues.matchday import seasons
from leagues.parties import codes, leading, seating
from leagues.rules.paces.party import FIRST_WAIT, LONGEST_WAIT, SHORTEST_WAIT
from matches.models import Match
from matches.rooms import may_watch
from tests.support.parties import Gathering


@pytest.fixture
def party(host):
    return Gathering(host, "Sam", "Alex", "Jo")


def test_a_robot_makes_up_an_odd_number(party):
    assert [club.is_robot for club in party.start().clubs.all()] == [False, False, False, True]


def test_the_clubs_of_those_who_left_the_lobby_do_not_play(party):
    for name in ("Kim", "Lee"):
        party.arrive(name)
    for name in ("Alex", "Jo", "Kim"):
        seating.leave(party.league, party.people[name])
    assert [club.manager_name for club in party.start().clubs.all()] == ["Sam", "Lee"]


def test_a_second_tap_on_start_changes_nothing(party):
    party.start("cup")
    leading.start(party.league, party.lead, "league", "pitch")
    assert (party.league.shape, party.league.seasons.count()) == ("cup", 1)


def test_the_next_game_can_have_another_shape_and_format(party):
    party.play("cup", "wheel")
    league = party.play("groups", "pitch")
    assert league.season.shape == "groups"
    assert {each.format for each in Match.objects.filter(fixture__round__season=league.season)} == {
        "pitch"
    }


def test_only_the_lead_starts_the_next_game(party):
    with pytest.raises(seasons.NotYet, match="lead starts"):
        seasons.play_again(party.play(), by=party.club("Jo"))


def test_nobody_waits_long_for_a_friend_who_is_away(party, host):
    league = party.start()
    assert league.due_at - league.stage_since == FIRST_WAIT
    host.play_round(league)
    assert league.due_at - league.stage_since == LONGEST_WAIT


def test_when_all_are_ready_there_is_still_time_to_predict(party, host):
    league = party.start()
    for user in party.people.values():
        host.order(league, user)
    assert league.due_at - league.stage_since == SHORTEST_WAIT


def test_a_friend_who_is_away_all_evening_keeps_his_seat(party):
    party.play("league")
    assert party.club("Jo")


def test_a_pause_holds_the_next_round_until_it_is_lifted(party):
    leading.set_paused(party.start(), party.lead, True)
    assert party.league.due_at is None
    leading.set_paused(party.league, party.lead, False)
    assert party.league.due_at


def test_a_locked_room_keeps_out_newcomers_until_it_is_unlocked(party):
    leading.set_locked(party.league, party.lead, True)
    with pytest.raises(seating.Closed, match="locked"):
        party.arrive("Kim")
    leading.set_locked(party.league, party.lead, False)
    assert party.arrive("Kim")


def test_somebody_removed_cannot_watch_or_come_back(party):
    jo = party.people["Jo"]
    leading.remove(party.league, party.lead, jo.pk)
    assert not may_watch(party.league.room, jo)
    with pytest.raises(seating.Closed, match="removed you"):
        party.arrive("Joanna", user=jo)


def test_a_removed_name_leaves_its_club_and_the_next_scoreboard(party):
    rude = party.arrive("Rude")
    leading.remove(party.start(), party.lead, rude.pk)
    shown = [
        *party.league.clubs.values_list("name", "manager_name"),
        *Match.objects.values_list("home", "away"),
    ]
    assert "Rude" not in str(shown)


@pytest.mark.parametrize(
    ("write", "arguments"),
    [
        (leading.start, ("cup", "wheel")),
        (leading.set_paused, (True,)),
        (leading.set_locked, (True,)),
        (leading.remove, (1,)),
        (leading.pass_lead, (1,)),
        (leading.renew_code, ()),
    ],
)
def test_a_former_lead_can_do_nothing_with_a_page_that_he_left_open(party, write, arguments):
    stale, sam = party.league, party.lead
    leading.pass_lead(stale, sam, party.people["Alex"].pk)
    with pytest.raises(NotYours):
        write(stale, sam, *arguments)


def test_a_lead_who_does_not_answer_loses_the_lead(party, clock):
    jo = party.people["Jo"]
    leading.claim_lead(party.league, jo)
    leading.claim_lead(party.league, jo)
    assert party.lead == party.people["Sam"]
    clock.advance(leading.TIME_TO_ANSWER)
    leading.claim_lead(party.league, jo)
    assert party.lead == jo


def test_a_lead_who_answers_keeps_it(party, clock):
    sam, jo = party.lead, party.people["Jo"]
    leading.claim_lead(party.league, jo)
    leading.pass_lead(party.league, sam, sam.pk)
    clock.advance(leading.TIME_TO_ANSWER)
    leading.claim_lead(party.league, jo)
    assert party.lead == sam


def test_one_persons_wait_does_not_give_the_lead_to_another(party, clock):
    leading.claim_lead(party.league, party.people["Jo"])
    clock.advance(leading.TIME_TO_ANSWER)
    leading.claim_lead(party.league, party.people["Alex"])
    assert party.lead == party.people["Sam"]


def test_the_screen_can_replace_an_expired_code_and_its_qr_code(party, clock):
    before = party.league
    old = before.party.code
    clock.advance(codes.LIFE)
    leading.renew_code(before, party.screen)
    assert party.league.party.is_open
    assert party.league.party.code != old
    assert party.league.invite_token != before.invite_token
