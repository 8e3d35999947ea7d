"""Small leagues side by side. The top two of each go into the cup, the next two into the plate."""

from collections.abc import Sequence
from math import ceil
from random import Random
from string import ascii_uppercase

from leagues.rules.cup import stage_name
from leagues.rules.shapes.base import Progress, Sequel, Source
from leagues.rules.shapes.knockout import CUP, PLATE
from leagues.rules.shapes.round_robin import RoundRobin

SMALLEST = 3  # clubs in a group, where there are several
COUNTS = (4, 2)  # so that their top twos fill a bracket with no byes
PLACES = ("Winners", "Runners-up", "Third", "Fourth")


def count_groups(clubs: int) -> int:
    return next((count for count in COUNTS if clubs >= SMALLEST * count), 1)


class Groups(RoundRobin):
    label = "Groups, then a cup"
    offer = "A few matches each, then the top two of each group play for the cup."
    table_label = "Groups"
    ends_in_cup = True

    def rounds(self, clubs: int, legs: int) -> int:
        return super().rounds(ceil(clubs / count_groups(clubs)), legs)

    def draw(self, strongest_first: Sequence[int], random: Random) -> Sequence[int | None]:
        """From pots by strength, so that each group gets one club from each."""
        size = count_groups(len(strongest_first))
        pots = [strongest_first[at : at + size] for at in range(0, len(strongest_first), size)]
        return [club for pot in pots for club in random.sample(pot, len(pot))]

    def groups(self, draw: Sequence[int | None]) -> list[list[int]]:
        (clubs,) = super().groups(draw)
        count = count_groups(len(clubs))
        return [clubs[group::count] for group in range(count)]

    def group_name(self, group: int, groups: int) -> str:
        return f"Group {ascii_uppercase[group]}" if groups > 1 else "Group table"

    def winner(self, progress: Progress) -> None:
        return None

    def sequels(self, clubs: int) -> list[Sequel]:
        sizes = [len(group) for group in self.groups(range(clubs))]
        brackets = Sequel(CUP, _crossed(sizes, 1)), Sequel(PLATE, _crossed(sizes, 3))
        return [each for each in brackets if len(each.places) > 1]

    def source_name(self, source: Source, clubs: int) -> str:
        group = self.group_name(source.part, count_groups(clubs))
        return f"{PLACES[source.number - 1]}, {group}"

    def outline(self, clubs: int) -> str:
        sizes = [len(group) for group in self.groups(range(clubs))]
        groups = f"{len(sizes)} groups" if sizes[1:] else "One group"
        each = " or ".join(map(str, sorted(set(sizes))))
        cup, *plate = self.sequels(clubs)
        then = f"{groups} of {each}, then the {stage_name(1, cup.rounds)}."
        next_best = "The next two" if max(sizes) > SMALLEST else "Those who come third"
        return f"{then} {next_best} play for the plate." if plate else then

    def round_name(self, number: int, rounds: int) -> str:
        return f"Group round {number}"

    def stage_name(self, number: int, rounds: int) -> str:
        return "Group stage"


def _crossed(sizes: Sequence[int], place: int) -> list[Source | None]:
    """Each group's club at `place` meets the one a place lower in the group beside it.

    Two clubs of one group are in different halves, so they can meet again only in the final.
    """
    groups = [*range(0, len(sizes), 2), *range(1, len(sizes), 2)]
    if max(sizes) <= place:
        return [Source(group, place) for group in groups if sizes[group] == place]
    places: list[Source | None] = []
    for group in groups:
        beside = min(group ^ 1, len(sizes) - 1)
        places += Source(group, place), Source(beside, place + 1) if sizes[beside] > place else None
    return places
