import pytest

from ftbl_site.refusals import Gone
from leagues import tasks
from leagues.consumers import FriendlyProgramme
from leagues.hosting import friendlies
from leagues.matchday.orders import BadOrder, OrdersClosed
from leagues.models import Challenge, Friendly
from leagues.reports import records
from matches import reveal
from matches.engine.play import play
from matches.engine.setups import from_json
from matches.models import Match


@pytest.fixture
def challenge(owner, clock):
    return friendlies.send_challenge(owner)


@pytest.fixture
def kick_off(challenge, clock):
    def when_due():
        clock.advance(friendlies.COUNTDOWN.total_seconds())
        tasks.tick()
        return challenge.friendlies.latest().match

    return when_due


@pytest.fixture
def live(challenge, member, kick_off):
    friendlies.play(challenge, member, 1)
    return kick_off()


def test_nothing_is_played_until_somebody_else_accepts(challenge, owner, kick_off):
    friendlies.play(challenge, owner, 1)
    assert reveal.status(kick_off()) == "upcoming"


def test_an_accepted_challenge_is_six_spins_between_equals(live):
    setup = from_json(live.setup)
    assert reveal.status(live) == "live"
    assert (live.home["name"], live.away["name"]) == ("Olive", "Max")
    assert (setup.mini_times, setup.home_rating) == (6, setup.away_rating)
    assert live.timeline == play(bytes.fromhex(live.seed), setup)


def test_only_the_first_to_accept_plays(challenge, live, outsider):
    with pytest.raises(friendlies.CannotPlay, match="Somebody else"):
        friendlies.play(challenge, outsider, 1)


def test_a_repeated_task_does_not_restart_the_match(live, clock):
    clock.advance(10)
    tasks.kick_off_friendly(live.friendly.pk)
    assert Match.objects.get().kicked_off_at == live.kicked_off_at


def test_a_lost_task_is_queued_again_when_its_lease_ends(challenge, member, kick_off, monkeypatch):
    friendlies.play(challenge, member, 1)
    with monkeypatch.context() as crash:
        crash.setattr(friendlies, "kick_off", lambda friendly_id: None)
        kick_off()
    assert kick_off().kicked_off_at is None
    assert kick_off().kicked_off_at is not None


def test_each_browsers_first_word_goes_into_the_draw(challenge, owner, member, kick_off):
    friendlies.give_word(challenge, owner, 1, "first")
    friendlies.give_word(challenge, owner, 1, "second")
    friendlies.play(challenge, member, 1)
    friendlies.give_word(challenge, member, 1, "other")
    setup = kick_off().setup
    assert (setup["home_word"], setup["away_word"]) == ("first", "other")


def test_late_bad_and_strangers_words_are_refused(challenge, live, owner, outsider):
    with pytest.raises(OrdersClosed):
        friendlies.give_word(challenge, owner, 1, "late")
    with pytest.raises(BadOrder):
        friendlies.give_word(challenge, owner, 1, "x" * 65)
    with pytest.raises(friendlies.CannotPlay):
        friendlies.give_word(challenge, outsider, 1, "mine")


def test_a_rematch_waits_for_the_whistle(challenge, live, owner):
    with pytest.raises(friendlies.CannotPlay, match="final whistle"):
        friendlies.play(challenge, owner, 2)


def test_a_rematch_needs_both_and_swaps_grounds(challenge, live, owner, member, clock, kick_off):
    clock.advance(120)
    friendlies.play(challenge, member, 2)
    friendlies.play(challenge, member, 2)
    assert kick_off().kicked_off_at is None
    assert FriendlyProgramme(challenge.room_id).load().matches == [live]
    friendlies.play(challenge, owner, 2)
    rematch = kick_off()
    assert (reveal.status(rematch), rematch.home["name"]) == ("live", "Max")
    assert Friendly.objects.count() == 2


def test_an_old_accept_button_does_not_agree_to_a_rematch(challenge, live, owner, member, clock):
    clock.advance(120)
    friendlies.play(challenge, owner, 2)
    friendlies.play(challenge, member, 1)
    assert not challenge.friendlies.latest().accepted


def test_the_record_counts_a_friendly_only_after_its_whistle(live, owner, member, outsider, clock):
    assert records.meetings(member, owner) == []
    clock.advance(120)
    [line] = records.head_to_head(records.meetings(member, owner))
    score = reveal.score(live)
    assert (line.club, line.goals_for, line.goals_against) == (owner, score["away"], score["home"])
    assert records.meetings(member, outsider) == []


def test_friendlies_go_with_either_account(live, member):
    member.delete()
    assert not Match.objects.exists()


def test_only_unanswered_challenges_are_tidied_away(challenge, live, owner, clock):
    friendlies.send_challenge(owner)
    clock.advance(friendlies.UNANSWERED_KEPT.total_seconds() + 1)
    tasks.tidy()
    assert list(Challenge.objects.all()) == [challenge]


def test_a_match_that_was_never_offered_takes_nobodys_challenge(challenge, outsider):
    with pytest.raises(friendlies.CannotPlay):
        friendlies.play(challenge, outsider, 7)
    assert Challenge.objects.get().opponent is None


def test_accepting_a_challenge_that_was_just_deleted_is_refused(challenge, owner, member):
    friendlies.forget(owner)
    with pytest.raises(Gone, match="deleted"):
        friendlies.play(challenge, member, 1)
