"""What the operator can do. Each write leaves its line in the log, in the same transaction."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.moderation import signals
from ftbl_site.moderation.models import Action, Report
from ftbl_site.moderation.reporting import Case
from ftbl_site.moderation.subjects import Kind, Name, Subject
from ftbl_site.prepared import prepared
from ftbl_site.refusals import Gone, Refusal

DECIDED = "That report has been decided already. The log says how."


class CannotAct(Refusal):
    pass


@dataclass(frozen=True)
class Operator:
    """Who is acting, and why. No user means the command line."""

    user: User | None
    reason: str = ""

    def log(self, kind: Action.Kind, person: User | None = None, **details: object) -> Action:
        return Action.objects.create(
            kind=kind,
            operator=self.user,
            operator_name=self.user.username if self.user else "",
            person=person,
            person_name=person.name if person else "",
            reason=self.reason,
            **details,
        )


@dataclass(frozen=True)
class Decision:
    """On a case: what becomes of the words, and of the person who answers for them."""

    removes: bool = False
    new_name: str = ""
    silence: timedelta | None = None
    bans: bool = False


@transaction.atomic
def decide(by: Operator, report: Report, decision: Decision) -> None:
    case, person = Case(report), report.accused
    # Closed first, so that of two operators who decide at once the second waits and is refused.
    if report.closed_at or not case.reports.update(closed_at=clock.now()):
        raise CannotAct(DECIDED)
    if (decision.silence or decision.bans) and person is None:
        raise CannotAct("No account answers for that, so there is nobody to silence or ban.")
    about = {"subject_kind": report.kind, "text": report.text}
    if case.still_stands and decision.new_name:
        assert isinstance(case.kind, Name)
        rename(by, case.kind, report.subject_id, decision.new_name)
    elif case.still_stands and decision.removes:
        remove(by, case.kind, report.subject_id)
    elif not (decision.silence or decision.bans):
        by.log(Action.Kind.DISMISS, person, **about)
    if person and decision.silence:
        silence(by, person, decision.silence, **about)
    if person and decision.bans:
        ban(by, person, **about)


@transaction.atomic
def remove(by: Operator, kind: Kind, subject_id: int) -> None:
    before = _find(kind, subject_id)
    kind.remove(subject_id)
    _log_change(by, kind, before, kind.find(subject_id))


@transaction.atomic
def rename(by: Operator, kind: Name, subject_id: int, name: str) -> None:
    before = _find(kind, subject_id)
    kind.rename(subject_id, name)
    _log_change(by, kind, before, kind.find(subject_id))


@transaction.atomic
def silence(by: Operator, person: User, length: timedelta, **about: str) -> None:
    """From now, in place of any silence that he is under."""
    person, until = _lock(person), clock.now() + length
    _check_is_not_staff(person)
    User.objects.filter(pk=person.pk).update(silenced_until=until)
    by.log(Action.Kind.SILENCE, person, until=until, **about)


@transaction.atomic
def lift_silence(by: Operator, person: User) -> None:
    person = _lock(person)
    if person.is_silenced:
        User.objects.filter(pk=person.pk).update(silenced_until=None)
        by.log(Action.Kind.LIFT_SILENCE, person)


@transaction.atomic
def ban(by: Operator, person: User, **about: str) -> None:
    """It destroys nothing, so lifting it gives back his sessions, tokens and clubs."""
    person = _lock(person)
    _check_is_not_staff(person)
    person.is_active = False
    person.save(update_fields=["is_active"])  # not `update`: receivers close his sockets
    by.log(Action.Kind.BAN, person, **about)


@transaction.atomic
def lift_ban(by: Operator, person: User) -> None:
    person = _lock(person)
    _check_is_not_staff(person)
    if not person.is_active:
        person.is_active = True
        person.save(update_fields=["is_active"])
        by.log(Action.Kind.LIFT_BAN, person)


@transaction.atomic
def clear_chat(by: Operator, person: User) -> None:
    signals.clearing_chat.send(User, person=person)
    by.log(Action.Kind.CLEAR_CHAT, person)


@transaction.atomic
def unseat(by: Operator, person: User) -> None:
    if person.is_active:
        raise CannotAct(f"{person} is not banned, and could take the clubs back.")
    signals.unseating.send(User, person=person)
    by.log(Action.Kind.UNSEAT, person)


def latest_ban() -> int | None:
    """Its id in the log. Web processes watch it, to know when to look for sockets to close."""
    return _latest_ban.first()


def _log_change(by: Operator, kind: Kind, before: Subject, after: Subject | None) -> None:
    by.log(
        Action.Kind.RENAME if after else Action.Kind.REMOVE,
        before.person,
        subject_kind=kind.name,
        text=before.text,
        new_name=after.text if after else "",
    )


def _find(kind: Kind, subject_id: int) -> Subject:
    if subject := kind.find(subject_id):
        return subject
    raise Gone(f"That {kind.label} has just been deleted.")


def _lock(person: User) -> User:
    if locked := User.objects.select_for_update(no_key=True).filter(pk=person.pk).first():
        return locked
    raise Gone("That account has just been deleted.")


def _check_is_not_staff(person: User) -> None:
    if person.is_staff:
        raise CannotAct(f"{person} is staff. Take that away in the admin first.")


@prepared
def _latest_ban() -> QuerySet[Action, int]:
    bans = Action.objects.filter(kind=Action.Kind.BAN)
    return bans.order_by("-pk").values_list("pk", flat=True)[:1]
