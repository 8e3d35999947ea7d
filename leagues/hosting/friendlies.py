"""One live match between two people, from a link, and as many rematches as they like."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from random import Random

from celery import signature
from django.db import transaction

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Gone, Refusal
from leagues.hosting.joining import NotAdmitted
from leagues.matchday import records
from leagues.matchday.orders import OrdersClosed, check_word
from leagues.matchday.queueing import lease_due
from leagues.models import Challenge, Friendly
from leagues.notices import friendlies as notices
from leagues.reports import scouting
from leagues.rules.friendly import KITS, friendly_setup
from leagues.rules.rule_sets import CALL_SECONDS, RULE_SETS
from matches import playing, reveal, rooms, spells
from matches.engine.formats import Rules
from matches.engine.setups import Format
from matches.engine.teams import Side
from matches.engine.weather import WEATHERS
from matches.models import Match, Room
from matches.seeds import new_seed

COUNTDOWN = timedelta(seconds=4)  # time to find the wheel
UNANSWERED_KEPT = timedelta(days=30)


class CannotPlay(Refusal):
    code = "cannot_play"


@transaction.atomic
def send_challenge(challenger: User, rules: str = Rules.STANDARD) -> Challenge:
    challenge = Challenge(challenger=challenger, rules=rules)
    challenge.room = Room.objects.create(public=False, path=challenge.get_absolute_url())
    challenge.save()
    challenge.room.members.add(challenger)
    _offer(challenge, 1, challenger)
    return challenge


@transaction.atomic
def play(challenge: Challenge, user: User, number: int, word: str = "") -> None:
    """Say yes to the match of this number. The first to do so offers it; the second starts it."""
    challenge = _lock(challenge)
    if challenge.opponent is None and user != challenge.challenger:
        if user.is_bot and not challenge.challenger.is_bot:
            raise NotAdmitted("A person must choose to play a bot. Send him a challenge instead.")
        challenge.opponent = user
        challenge.save(update_fields=["opponent"])
        challenge.room.members.add(user)
        notices.tell_of_acceptance(challenge, user)
    if user not in (challenge.challenger, challenge.opponent):
        raise CannotPlay("Somebody else took this challenge first. You can still watch.")
    latest = challenge.friendlies.latest()
    if not 1 <= number <= latest.number + 1:
        raise CannotPlay(f"This challenge has no match {number}.")
    if number == latest.number + 1:
        spells.seal_due([latest.match])
        if reveal.status(latest.match) is not reveal.Status.FINISHED:
            raise CannotPlay("A rematch can be offered after the final whistle.")
        _offer(challenge, number, user)
        notices.tell_of_rematch(challenge, number, user)
    elif number == latest.number and not latest.accepted and latest.offered_by != user:
        latest.accepted, latest.due_at = True, clock.now() + COUNTDOWN
        latest.save(update_fields=["accepted", "due_at"])
        _name_sides(latest)
        latest.match.save(update_fields=["home", "away"])
        give_word(challenge, user, number, word)
    rooms.announce(challenge.room_id)


def admit_watcher(challenge: Challenge, user: User) -> None:
    challenge.room.members.add(user)


@transaction.atomic
def give_word(challenge: Challenge, user: User, number: int, word: str) -> None:
    """The first word stands, so that a second device cannot replace the one a browser kept."""
    friendly = _lock(challenge).friendlies.latest()
    side = friendly.side_of(user.pk)
    if side is None:
        raise CannotPlay("Only the two managers have a part in the draw.")
    check_word(word)
    if friendly.number != number or friendly.match.kicked_off_at:
        raise OrdersClosed("Too late: that match has kicked off.")
    Friendly.objects.filter(pk=friendly.pk, **{f"{side}_word": ""}).update(**{f"{side}_word": word})


def queue_due_friendlies() -> None:
    for friendly in lease_due(Friendly.objects.all()):
        signature("leagues.tasks.kick_off_friendly", args=(friendly.pk,)).apply_async()


@transaction.atomic
def kick_off(friendly_id: int) -> None:
    """Start a friendly that is due. One with calls is due again at its end, for its result."""
    due = Friendly.objects.filter(pk=friendly_id, due_at__lte=clock.now())
    challenges = Challenge.objects.select_for_update(of=["self"], no_key=True)
    locked = challenges.filter(friendlies=friendly_id).first()
    friendly = due.select_related("match").first()
    if locked is None or friendly is None:
        return
    friendly.challenge = locked
    if friendly.match.kicked_off_at is None:
        _play(friendly)  # one match is quick enough to play under the lock
        rooms.announce(locked.room_id)
    spells.seal_due([friendly.match])
    _note_result(friendly)


def note_ends(matches: Iterable[Match]) -> None:
    """These matches' results are now certain. Any that is a friendly goes on the record."""
    waiting = Friendly.objects.filter(match__in=matches, due_at__isnull=False)
    for challenge in Challenge.objects.filter(friendlies__in=waiting):
        with suppress(Gone), transaction.atomic():
            for friendly in waiting.filter(challenge=_lock(challenge)).select_related("match"):
                _note_result(friendly)


def forget(user: User) -> None:
    """Friendlies carry their managers' names, so they go when either account does."""
    Room.objects.filter(challenge__in=Challenge.objects.of(user)).delete()


def remove_unanswered() -> None:
    stale = Challenge.objects.filter(opponent=None, created_at__lt=clock.now() - UNANSWERED_KEPT)
    Room.objects.filter(challenge__in=stale).delete()


def _play(friendly: Friendly) -> None:
    match, rule_set = friendly.match, RULE_SETS[friendly.challenge.rules]
    assert match.passive
    names = match.home["name"], match.away["name"]
    standard = friendly_setup(names, match.passive, (friendly.home_word, friendly.away_word))
    is_a_first = bool(scouting.new_to_calls(_people(friendly)))
    playing.work_out(match, rule_set.setup(standard, CALL_SECONDS[0], is_a_first, ((), ())))
    if rule_set.has_calls:
        match.home_caller_id, match.away_caller_id = _people(friendly)
    playing.kick_off([match])


def _note_result(friendly: Friendly) -> None:
    """Or, while calls can still change it, come back when the match should be over."""
    match = friendly.match
    if match.seal_at is None:
        records.note_results(friendly.challenge.room, [(match, *_people(friendly))])
    Friendly.objects.filter(pk=friendly.pk).update(
        due_at=match.seal_at and match.ends_at, leased_until=None, failures=0, last_failure=""
    )


def _people(friendly: Friendly) -> tuple[int | None, int | None]:
    """At home, and away."""
    challenger, opponent = friendly.challenge.challenger_id, friendly.challenge.opponent_id
    at_home = friendly.side_of(challenger) == Side.HOME
    return (challenger, opponent) if at_home else (opponent, challenger)


def _lock(challenge: Challenge) -> Challenge:
    if locked := Challenge.objects.select_for_update(no_key=True).filter(pk=challenge.pk).first():
        return locked
    raise Gone("This challenge has just been deleted.")


def _offer(challenge: Challenge, number: int, user: User) -> None:
    match = Match(
        room=challenge.room,
        format=Format.WHEEL,
        rules=challenge.rules,
        title="Friendly" if number == 1 else f"Friendly · match {number}",
        passive=Random(new_seed()).choice(WEATHERS),
    )
    friendly = Friendly(challenge=challenge, number=number, match=match, offered_by=user)
    _name_sides(friendly)
    playing.open_matches([match])
    friendly.save()


def _name_sides(friendly: Friendly) -> None:
    challenge = friendly.challenge
    side = friendly.side_of(challenge.challenger_id)
    assert side
    rival = challenge.opponent.name if challenge.opponent else "Your friend"
    setattr(friendly.match, side, {"name": challenge.challenger.name, "colours": KITS[0]})
    setattr(friendly.match, side.other, {"name": rival, "colours": KITS[1]})
