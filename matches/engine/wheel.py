"""A match on the wheel: one spin a mini-time."""

from typing import Any

from matches.engine.draws import Draws
from matches.engine.events import Colour, Event, Goal, Timeline, leader
from matches.engine.sectors import SECTORS, captains_wheel, count_sectors, lay_out
from matches.engine.setups import WheelSetup
from matches.engine.teams import Side

SCORES_ON: dict[Colour, Side] = {"black": Side.HOME, "red": Side.AWAY}


class WheelMatch:
    def __init__(self, setup: WheelSetup, draws: Draws) -> None:
        self.setup = setup
        self.draws = draws
        self.counts = count_sectors(setup.home_rating, setup.away_rating, setup.passive)
        self.sectors, self.cards = lay_out(self.counts, draws)
        self.timeline = Timeline()

    def play(self) -> list[Event]:
        self._kick_off()
        for left in reversed(range(self.setup.mini_times)):
            self._spin(mini_times_left=left, sudden_death=False)
        return self._finish()

    def _kick_off(self, **details: Any) -> None:
        self.timeline.add(
            "kick_off",
            self.setup.tunables.kick_off_ms,
            sectors=self.sectors,
            cards=self.cards,
            captain=self.counts.captain,
            mini_times=self.setup.mini_times,
            **details,
        )

    def _finish(self) -> list[Event]:
        while self.setup.knockout and not leader(self.timeline.score):
            self._spin(mini_times_left=0, sudden_death=True)
        self.timeline.add("full_time", 0, winner=leader(self.timeline.score))
        return self.timeline.events

    def _spin(self, **stage: int) -> None:
        sector = self.draws.below(SECTORS)
        colour = self.sectors[sector]["colour"]
        owner = self.counts.captain.get("owner") if colour == "yellow" else None
        goal = self._goal(Side(str(owner)) if owner else SCORES_ON.get(colour))
        duration = self.setup.tunables.spin_ms
        self.timeline.add("spin", duration, goal, sector=sector, colour=colour, **stage)
        if colour == "yellow" and not owner:
            self._captains_spin(**stage)

    def _captains_spin(self, **stage: int) -> None:
        colours = captains_wheel(self.counts.captain_black)
        sector = self.draws.below(SECTORS)
        self.timeline.add(
            "captain_spin",
            self.setup.tunables.captain_ms,
            self._goal(SCORES_ON[colours[sector]]),
            sector=sector,
            colour=colours[sector],
            colours=colours,
            **stage,
        )

    def _goal(self, side: Side | None) -> Goal | None:
        """The scorer is one of the three forwards, with a ticket for each point of strength."""
        if side is None:
            return None
        tickets = []
        for forward in self.setup.team(side).forwards:
            tickets += [forward] * forward.strength
        scorer = self.draws.choice(tickets)
        return Goal(side=side.value, number=scorer.number, name=scorer.name)
