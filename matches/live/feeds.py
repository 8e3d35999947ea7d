"""A programme as it unfolds: each message of the live protocol is made here, once."""

import asyncio
import json
from collections.abc import Callable
from datetime import datetime
from time import monotonic
from typing import NamedTuple

from ftbl_site import clock
from ftbl_site.moderation.site_notices import Shown
from matches import reveal
from matches.live import sealing
from matches.live.audience import Audience, Viewer
from matches.live.background import spawn
from matches.live.frames import Frame, compact_frame, text_frame
from matches.live.programmes import Programme, Showing
from matches.live.reactions import Gathering
from matches.models import Match
from matches.reveal import Json

QUIET_SECONDS = 8  # the longest silence; it outlasts a spin, so play needs no heartbeats
RECOUNT_SECONDS = 2  # the least time between heartbeats that only bring a new count


def encode(message: Json) -> str:
    return json.dumps(message, separators=(",", ":"))


class Playback:
    """One match, and the events of it that viewers have been sent."""

    def __init__(self, match: Match, now: datetime) -> None:
        self.match = match
        self.document = reveal.document(match, now)

    @property
    def seq(self) -> int:
        return len(self.document["events"])

    def continues_as(self, match: Match) -> bool:
        """Whether events alone take a viewer from this match to its newer copy."""
        return all(
            getattr(self.match, field) == getattr(match, field)
            for field in ("pk", "kicked_off_at", "title", "home", "away")
        )

    def advance(self, now: datetime) -> list[Json]:
        if due := reveal.events(self.match, now, after=self.seq):
            self.document["events"] += due
            self.document |= reveal.around(self.match, self.document["events"], now)
        return due


class NewBoard(NamedTuple):
    showing: Showing
    new: dict[int, Playback]
    leaving: list[Match]  # newer copies of those that leave the show with spells unsealed here
    board_version: int


class NewMarks(NamedTuple):
    marks: Json | None


Prepared = NewBoard | NewMarks


class Feed:
    """What all of one programme's viewers in this process are sent.

    Nothing here waits, so a newcomer's snapshot and the messages after it always join up.
    """

    _frame = staticmethod(compact_frame)

    def __init__(self, count_viewers: Callable[[], int]) -> None:
        self.audience = Audience()
        self.reactions = Gathering()
        self.version = -1  # of the room, when the programme was last loaded
        self._count_viewers = count_viewers
        self._playbacks: dict[int, Playback] = {}
        self._board: Json | None = None
        self._board_version = -1
        self._marks: Json | None = None
        self._chat: list[Json] = []
        self._site_notice: Shown | None = None
        self._snapshot: str | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._sealing: asyncio.Task[None] | None = None
        self._waiting: list[int] = []  # the matches that viewers have been told are held up
        self._counted = 0
        self._spoke_at = self._beat_at = monotonic()

    async def admit(self, viewer: Viewer) -> None:
        self.play()
        if not self.audience.viewers:
            self._counted = self._count_viewers()
        await self.audience.admit(viewer, self._snapshot_frame())

    def prepare(self, programme: Programme, board_version: int) -> Prepared:
        """Load what has changed, and catch up with new matches. It is slow, so for a thread."""
        if self._marks is not None and board_version == self._board_version:
            return NewMarks(programme.load_marks())
        showing = programme.load()
        now, known = clock.now(), self._playbacks
        new = {
            match.pk: Playback(match, now)
            for match in showing.matches
            if not (match.pk in known and known[match.pk].continues_as(match))
        }
        # A worker may have sealed and settled a match first. Its viewers are still owed the end.
        unsealed = {pk for pk, playback in known.items() if playback.match.seal_at}
        left = unsealed - {match.pk for match in showing.matches}
        leaving = list(Match.objects.filter(pk__in=left)) if left else []
        return NewBoard(showing, new, leaving, board_version)

    def show(self, prepared: Prepared, version: int) -> None:
        if isinstance(prepared, NewBoard):
            self._show_board(prepared, version)
            return
        before, self._marks = self._marks, prepared.marks
        self.version, self._snapshot = version, None
        if self._marks != before:
            self._tell(
                [self._frame(encode({"type": "marks", "version": version} | self._marked()))]
            )

    def tell_own(self, key: str, tab: str) -> None:
        self.audience.tell_own(key, self._frame(encode({"type": "own", "tab": tab})))

    def show_chat(self, lines: list[Json]) -> None:
        added = [line for line in lines if line not in self._chat]
        removed = [line["id"] for line in self._chat if line not in lines]
        if added or removed:
            self._chat, self._snapshot = lines, None
            self._tell([self._frame(encode({"type": "chat", "added": added, "removed": removed}))])

    def show_site_notice(self, notice: Shown | None) -> None:
        if notice != self._site_notice:
            self._site_notice, self._snapshot = notice, None
            self._tell([self._frame(encode({"type": "site_notice", "site_notice": notice}))])

    def show_reactions(self) -> None:
        if reactions := self.reactions.take(len(self.audience.viewers)):
            # Not by `_tell`: they must not put off the heartbeat, which shows a missed event.
            self.audience.tell([self._frame(encode({"type": "reactions", "reactions": reactions}))])

    def play(self) -> None:
        """Send the events that are due, and sleep until the next."""
        now = clock.now()
        frames = [
            self._frame(encode(self._event_message(match_id, event)))
            for match_id, playback in self._playbacks.items()
            for event in playback.advance(now)
        ]
        unsealed = self._unsealed(now)
        self._show_waiting([pk for pk in self._waiting if pk in unsealed])
        if frames:
            self._snapshot = None
            self._tell(frames)
        if unsealed and not self._sealing:
            self._sealing = spawn(self._seal(unsealed))
        self._sleep_until_next_event(now)

    def keep_alive(self) -> None:
        now = monotonic()
        recount = now - self._beat_at >= RECOUNT_SECONDS and self._count_viewers() != self._counted
        if recount or now - self._spoke_at >= QUIET_SECONDS:
            self.beat()

    def beat(self) -> None:
        self._beat_at, self._counted = monotonic(), self._count_viewers()
        seqs = {match_id: playback.seq for match_id, playback in self._playbacks.items()}
        self._tell([self._frame(encode(self._stamped("heartbeat") | {"seqs": seqs}))])

    def stop(self) -> None:
        for pending in self._timer, self._sealing:
            if pending:
                pending.cancel()

    async def _seal(self, match_ids: list[int]) -> None:
        for match in await sealing.sealed(match_ids, self._show_delay):
            playback = self._playbacks.get(match.pk)
            if playback and match.sealed > playback.match.sealed:
                playback.match = match
        self._sealing = None
        self.play()

    def _show_delay(self) -> None:
        self._show_waiting(self._unsealed(clock.now()))

    def _unsealed(self, now: datetime) -> list[int]:
        return [pk for pk, each in self._playbacks.items() if each.match.awaits_seal(now)]

    def _show_waiting(self, match_ids: list[int]) -> None:
        if match_ids != self._waiting:
            self._waiting, self._snapshot = match_ids, None
            self._tell([self._frame(encode({"type": "waiting", "matches": match_ids}))])

    def _show_board(self, prepared: NewBoard, version: int) -> None:
        showing, new, leaving, self._board_version = prepared
        for match in *showing.matches, *leaving:
            # A spell may have been sealed since this copy was read.
            if match.pk not in new and match.sealed >= self._playbacks[match.pk].match.sealed:
                self._playbacks[match.pk].match = match
        # A whistle goes out before the table that follows from it.
        self.play()
        before = self._playbacks
        self._playbacks = {each.pk: new.get(each.pk) or before[each.pk] for each in showing.matches}
        self._board, self._marks = showing.board, showing.marks
        self.version, self._snapshot = version, None
        if self.audience.viewers:
            self._tell(self._news(bool(new) or list(before) != list(self._playbacks)))
        self.play()

    def _sleep_until_next_event(self, now: datetime) -> None:
        if self._timer:
            self._timer.cancel()
        moments = [
            moment
            for playback in self._playbacks.values()
            if not playback.match.awaits_seal(now)
            and (moment := reveal.next_event_at(playback.match, after=playback.seq))
        ]
        if moments:
            # Loops round a delay to milliseconds, and waking early would mean waking twice.
            delay = (min(moments) - now).total_seconds() + 0.001
            self._timer = asyncio.get_running_loop().call_later(delay, self.play)

    def _tell(self, frames: list[Frame]) -> None:
        if frames:
            self._spoke_at = monotonic()
            self.audience.tell(frames)

    def _stamped(self, kind: str) -> Json:
        now = reveal.timestamp(clock.now())
        return {"type": kind, "now": now, "viewers": self._count_viewers()}

    def _snapshot_frame(self) -> Frame:
        # A crowd that arrives together shares all of the encoding but the time and the count.
        if self._snapshot is None:
            waiting = {"waiting": self._waiting} if self._waiting else {}
            shown = {"version": self.version, "chat": self._chat, **self._shown(), **waiting}
            notice = {"site_notice": self._site_notice} if self._site_notice else {}
            self._snapshot = encode(shown | notice)
        return self._frame(f"{encode(self._stamped('snapshot'))[:-1]},{self._snapshot[1:]}")

    def _documents(self) -> list[Json]:
        return [playback.document for playback in self._playbacks.values()]

    def _shown(self) -> Json:
        return {"matches": self._documents(), "board": self._board} | self._marked()

    def _marked(self) -> Json:
        return {} if self._marks is None else {"marks": self._marks}

    def _event_message(self, match_id: int, event: Json) -> Json:
        return {**event, "match": match_id}

    def _news(self, matches_changed: bool) -> list[Frame]:
        board = {"type": "board", "version": self.version, "board": self._board}
        messages = [board | self._marked()]
        if matches_changed:
            messages.insert(0, {"type": "matches", "matches": self._documents()})
        return [self._frame(encode(message)) for message in messages]


class PlainFeed(Feed):
    """For other people's programs: always text, however long."""

    _frame = staticmethod(text_frame)


class MatchFeed(PlainFeed):
    """The feed of one match: it has no board, and its events need not say whose they are."""

    def _shown(self) -> Json:
        return {"match": self._documents()[0]}

    def _event_message(self, match_id: int, event: Json) -> Json:
        return event

    def _news(self, matches_changed: bool) -> list[Frame]:
        return [self._snapshot_frame()] if matches_changed else []
