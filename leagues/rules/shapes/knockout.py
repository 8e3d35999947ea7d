"""Neighbours in the bracket meet, and the loser is out."""

from collections.abc import Iterator, Sequence
from random import Random

from leagues.rules import cup
from leagues.rules.shapes.base import Pairings, Progress, Sequel, Shape, Source

CUP, PLATE, PLAY_OFFS = "cup", "plate", "play-offs"
FEWEST_FOR_A_PLATE = 4
PLAY_OFF_SEEDS = (0, 3, 1, 2)  # the highest of the four meets the lowest


class Knockout(Shape):
    knockout = True
    round_prefix: str

    def rounds(self, clubs: int, legs: int) -> int:
        return cup.rounds_for(clubs)

    def table_matches(self, clubs: int, legs: int) -> int:
        return 0

    def groups(self, draw: Sequence[int | None]) -> list[list[int]]:
        return []

    def pair(self, progress: Progress, random: Random) -> Iterator[Pairings]:
        pairs = cup.neighbours(columns(progress)[len(progress.rounds)])
        yield (
            self.grounds((first, second), progress, random)
            for first, second in pairs
            if first is not None and second is not None
        )

    def grounds(self, tie: tuple[int, int], progress: Progress, random: Random) -> tuple[int, int]:
        """Home, then away. Playing at home is an advantage, so it is tossed for."""
        home, away = random.sample(tie, 2)
        return home, away

    def winner(self, progress: Progress) -> int | None:
        return columns(progress)[-1][0]

    def round_name(self, number: int, rounds: int) -> str:
        return cup.round_name(number, rounds, self.round_prefix)

    def stage_name(self, number: int, rounds: int) -> str:
        return cup.stage_name(number, rounds).capitalize()


class Cup(Knockout):
    label = round_prefix = "Cup"
    offer = "Win or go out. Lose your first match, and you play on for the plate."
    table_label = "Standings"
    ends_in_cup = True

    def draw(self, strongest_first: Sequence[int], random: Random) -> Sequence[int | None]:
        """All by lot, the byes too. Those with byes meet one another, which the plate needs."""
        hat = random.sample(strongest_first, len(strongest_first))
        playing = 2 * cup.opening_ties(len(hat))
        return [*hat[:playing], *(place for club in hat[playing:] for place in (club, None))]

    def sequels(self, clubs: int) -> list[Sequel]:
        """The plate mirrors the cup, a round behind, with the losers of first matches.

        Where two clubs with byes meet in round 2, the loser joins the plate in its second round.
        """
        if clubs < FEWEST_FOR_A_PLATE:
            return []
        ties = cup.opening_ties(clubs)
        places: list[Source | None] = []
        for first, second in cup.neighbours(range(2 ** (cup.rounds_for(clubs) - 1))):
            if first < ties:
                places += Source(1, first), Source(1, second) if second < ties else None
            else:
                places += Source(2, first // 2), None
        return [Sequel(PLATE, places)]

    def qualifiers(self, progress: Progress) -> dict[Source, int]:
        """The losers so far, by round and by the tie's place in it."""
        bracket = columns(progress)
        return {
            Source(number, tie): loser
            for number in range(1, len(progress.rounds) + 1)
            for tie, pair in enumerate(cup.neighbours(bracket[number - 1]))
            for loser in pair
            if loser is not None and loser != bracket[number][tie]
        }

    def outline(self, clubs: int) -> str:
        byes = clubs - 2 * cup.opening_ties(clubs)
        if byes > 1:
            return f"{byes} clubs, drawn by lot, have a bye in the first round."
        return "One club, drawn by lot, has a bye in the first round." if byes else ""

    def source_name(self, source: Source, clubs: int) -> str:
        return f"Loser, {self.round_name(source.part, cup.rounds_for(clubs)).lower()}"


class Plate(Knockout):
    label = round_prefix = "Plate"


class PlayOffs(Knockout):
    label, round_prefix = "Play-offs", "Play-off"

    def grounds(self, tie: tuple[int, int], progress: Progress, random: Random) -> tuple[int, int]:
        """The club that finished higher has earned its own ground."""
        home, away = sorted(tie, key=lambda club: PLAY_OFF_SEEDS[progress.draw.index(club)])
        return home, away


def play_offs_among(places: Sequence[int]) -> Sequel:
    return Sequel(PLAY_OFFS, [Source(0, places[seed]) for seed in PLAY_OFF_SEEDS])


def columns(progress: Progress) -> list[list[int | None]]:
    """The bracket's clubs before each round and after the last; None until known."""
    winners: dict[frozenset[int | None], int | None] = {
        frozenset(tie[:2]): tie.winner for played in progress.rounds for tie in played
    }
    bracket = [list(progress.draw)]
    while len(bracket[-1]) > 1:
        has_byes = len(bracket) == 1
        bracket.append(
            [
                first if has_byes and second is None else winners.get(frozenset((first, second)))
                for first, second in cup.neighbours(bracket[-1])
            ]
        )
    return bracket
