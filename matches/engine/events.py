"""What a match is told in: numbered, timed events, ready for JSON.

    Wheel: kick_off, spin (captain_spin) ..., full_time
    Pitch: kick_off, attack ..., half_time, attack ..., (penalty ...), full_time

Under Touchline, each spell's spin or attacks come after a calls_open and a calls.

An event's offset is when its animation starts, and its duration is how long that may take.
Sides are "home" and "away". Steps name players by shirt number; the setup has the line-ups.
"""

from typing import Any, Literal, NotRequired, TypedDict

Colour = Literal["black", "red", "green", "blue", "yellow"]
Kind = Literal[
    "kick_off",
    "spin",
    "captain_spin",
    "attack",
    "half_time",
    "penalty",
    "full_time",
    "calls_open",
    "calls",
]
Zone = Literal["midfield", "defence", "shot"]
Outcome = Literal["lost", "cleared", "missed", "goal"]


class Score(TypedDict):
    home: int
    away: int


class Goal(TypedDict):
    side: str
    number: int
    name: str


class Sector(TypedDict):
    colour: Colour
    number: int | None  # The Captain has none. Goalkeepers are 1 and 22.


class Split(TypedDict):
    """The Captain's extra wheel."""

    black: int
    red: int


class Owner(TypedDict):
    """The side for which the Captain scores at once."""

    owner: str


class Step(TypedDict):
    """One roll of an attack."""

    zone: Zone
    player: int  # On the ball.
    opponent: int  # In his way: the goalkeeper, for a shot.
    roll: int
    bar: int  # The roll must be above it, or for a shot (the shooter's strength) below it.
    tackle: bool
    won: bool


class Event(TypedDict):
    seq: int
    type: Kind
    offset: int  # Milliseconds from kick-off.
    duration: int  # Milliseconds.
    score: Score  # After the event. A shoot-out does not change it.
    goal: Goal | None

    # kick_off, on the wheel
    sectors: NotRequired[list[Sector]]  # All 36, clockwise from the Captain.
    cards: NotRequired[list[int]]  # The three numbers displaced by the away goalkeepers.
    captain: NotRequired[Split | Owner]
    mini_times: NotRequired[int]

    # spin and captain_spin. A yellow spin has a goal only when the Captain has an owner.
    sector: NotRequired[int]  # An index into the sectors.
    colour: NotRequired[Colour]
    mini_times_left: NotRequired[int]
    sudden_death: NotRequired[bool]
    colours: NotRequired[list[Colour]]  # captain_spin only: the 36 sectors, black or red.

    # Every Pitch event. An attack's minute is the one in which it ends.
    minute: NotRequired[int]

    # attack: one toss, and the one to three steps that follow
    side: NotRequired[str]
    outcome: NotRequired[Outcome]
    steps: NotRequired[list[Step]]

    # penalty, with side
    player: NotRequired[int]
    scored: NotRequired[bool]
    taken: NotRequired[Score]  # Kicks taken so far.
    penalties: NotRequired[Score]  # Kicks scored so far. Also on full_time, after a shoot-out.

    # full_time, where a cup tie always has one, and calls
    winner: NotRequired[str | None]

    # Touchline. Each dict is by side.
    spells: NotRequired[int]  # kick_off
    spell: NotRequired[int]  # From 1. Sudden death and penalties have none.
    barred: NotRequired[dict[str, str | None]]  # calls_open and half_time
    calls: NotRequired[dict[str, str]]  # calls, and the spins or attacks that follow
    own: NotRequired[dict[str, bool]]  # calls: whether a person made it, rather than a plan
    scoring: NotRequired[dict[str, list[int]]]  # calls: the sectors that score, the Captain apart
    effect: NotRequired[Literal["scored", "cleared"] | None]  # What the winning call changed.
    changes: NotRequired[dict[str, Any]]  # calls, on the Pitch: new formation and substitutions
    teams: NotRequired[dict[str, Any]]  # With changes: the eleven that is now on the field.
    own_changes: NotRequired[dict[str, Any]]  # All that people have changed so far, if anything.


class Timeline:
    """Numbers and times events as they are added, and keeps the score."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.score = {"home": 0, "away": 0}
        self._offset = 0

    def add(self, kind: str, duration: int, goal: Goal | None = None, **details: Any) -> None:
        if goal:
            self.score[goal["side"]] += 1
        event: Any = {
            "seq": len(self.events) + 1,
            "type": kind,
            "offset": self._offset,
            "duration": duration,
            "score": self.score.copy(),
            "goal": goal,
            **details,
        }
        self.events.append(event)
        self._offset += duration


def leader(score: Score | dict[str, int]) -> str | None:
    if score["home"] == score["away"]:
        return None
    return "home" if score["home"] > score["away"] else "away"
