"""A person's calls and changes. Each is one conditional update, and nobody else is told of it."""

from datetime import datetime

from django.core.exceptions import PermissionDenied

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.refusals import BadInput, Gone, Refusal
from matches import reveal, spells
from matches.choices import Overtaken
from matches.engine import touchline
from matches.engine.formats import Rules
from matches.engine.setups import from_json
from matches.engine.teams import Side
from matches.models import Match
from matches.reveal import Json

# The keys of each part of a decision. A new call keeps the earlier changes, and the reverse.
SUBJECTS = {"call": {"call"}, "changes": {"formation", "substitutions"}}


class NotAllowed(Refusal):
    def __init__(self, code: str, words: str) -> None:
        super().__init__(words)
        self.code = code
        if code.startswith("unknown"):
            self.status = BadInput.status


class TooLate(NotAllowed):
    def __init__(self) -> None:
        super().__init__("late", "Too late: the calls for that spell had closed.")


def decide(
    match: Match, user: User, spell: int, said: Json, chosen_at: datetime | None = None
) -> None:
    """Store a call, or changes, or both. If this returns, they are played, or his later ones are.

    Changes replace all earlier changes for the spell, so empty ones withdraw them. `chosen_at`
    keeps a request that was held up on its way from undoing a newer one.
    """
    while not _try_to_decide(match, user, spell, said, chosen_at):
        # A seal, or another request of his, came between the reading and the update.
        try:
            match.refresh_from_db()
        except Match.DoesNotExist:
            raise Gone("This match has just been deleted.") from None


def own(match: Match, user_id: int | None) -> Json:
    """Someone's side and all that he has decided, sealed or not. It is for his eyes only."""
    side = match.side_of(user_id)
    return {"side": side, "decisions": match.decisions_of(side) if side else {}}


def dismiss(room_id: int, user: User) -> None:
    """His side follows its plan from now on. A call that was acknowledged is still played."""
    unsealed = Match.objects.filter(room=room_id, seal_at__isnull=False)
    for side in Side:
        unsealed.filter(**{f"{side}_caller": user}).update(**{f"{side}_caller": None})


def hand_over(guest: User, user: User) -> None:
    """Not in a match between the two: one person must never call for both sides."""
    for side in Side:
        his = Match.objects.filter(**{f"{side}_caller": guest})
        his.exclude(**{f"{side.other}_caller": user}).update(**{f"{side}_caller": user})


def _try_to_decide(
    match: Match, user: User, spell: int, said: Json, chosen_at: datetime | None
) -> bool:
    side = _side_of(match, user)
    if spell > match.sealed + 1:
        spells.seal_due([match])
    now = clock.now()
    earlier = match.decisions_of(side).get(str(spell), {})
    decision = _merged(earlier, said)
    if 1 <= spell <= match.sealed + match.awaits_seal(now):
        if decision == earlier:
            return True  # a repeat, whose first answer was lost
        raise TooLate
    _check(match, side, spell, _merged({}, said), now)
    before = getattr(match, f"{side}_pending")
    pending = {"decision": decision, "chosen_at": _in_order(before, said, chosen_at or now, now)}
    as_read = {"sealed": spell - 1, f"{side}_caller": user, f"{side}_pending": before}
    still_open = Match.objects.filter(pk=match.pk, seal_at__gt=now, **as_read)
    if stored := bool(still_open.update(**{f"{side}_pending": pending})):
        setattr(match, f"{side}_pending", pending)
    return stored


def _side_of(match: Match, user: User) -> Side:
    if match.rules != Rules.TOUCHLINE:
        raise NotAllowed("no_calls", "This match is played by the Standard rules, with no calls.")
    if match.kicked_off_at is None:
        raise NotAllowed("not_open", "This match has not kicked off.")
    if side := match.side_of(user.pk):
        return side
    raise PermissionDenied("Only the two managers make calls in this match.")


def _check(match: Match, side: Side, spell: int, decision: Json, now: datetime) -> None:
    """Only what has been shown is consulted, so that a refusal gives nothing away."""
    setup, shown = from_json(match.setup or {}), reveal.so_far(match, now)
    if objection := touchline.objection(setup, shown, side, spell, decision, match.engine):
        raise NotAllowed(*objection)
    if spell != match.sealed + 1 or match.seal_at is None:
        raise NotAllowed("not_open", "The calls for that spell have not opened yet.")


def _subjects(said: Json) -> list[str]:
    return [subject for subject, keys in SUBJECTS.items() if keys & said.keys()]


def _merged(earlier: Json, said: Json) -> Json:
    replaced = {key for subject in _subjects(said) for key in SUBJECTS[subject]}
    kept = {key: value for key, value in earlier.items() if key not in replaced}
    return kept | {key: value for key, value in said.items() if value}


def _in_order(pending: Json, said: Json, chosen_at: datetime, now: datetime) -> Json:
    """When each subject was last chosen, counting this choice."""
    # A tab that runs fast, or a clock that was set back, must not shut later choices out.
    latest, moment = pending.get("chosen_at", {}), reveal.timestamp(min(chosen_at, now))
    if any(moment < latest.get(each, "") <= reveal.timestamp(now) for each in _subjects(said)):
        raise Overtaken("You have made a newer choice, and that one stands.")
    return {**latest, **dict.fromkeys(_subjects(said), moment)}
