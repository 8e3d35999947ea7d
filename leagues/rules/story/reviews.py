"""A finished season in a few paragraphs, and the line that it will be remembered by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from leagues.rules.story import games
from leagues.rules.story.backstory import Backstory, building, the_manager
from leagues.rules.story.games import Contest, Game, longest_run
from leagues.rules.story.races import Prize, Race
from leagues.rules.story.words import capital, count, listed, nth, number

OPENING = 6  # matches
SURPRISES = ("So much for the pundits.", "Nobody saw it coming.", "What a year it was.")
LET_DOWNS = ("The summer promised more.", "It was meant to be better.", "It never quite came off.")


@dataclass(frozen=True)
class Year:
    """One club's finished season."""

    club: str
    division: int
    next_division: int
    seeding: int
    played: Sequence[Game]
    races: Sequence[Race]  # after each of its league matches; none if it had no division's table
    eve: Race | None  # before its division's last day
    final: Race | None
    names: dict[int, str]
    rival: int | None = None
    top_scorer: tuple[str, int] | None = None
    backstory: Backstory = field(default_factory=Backstory)

    def of(self, contest: Contest) -> list[Game]:
        return [game for game in self.played if game.contest == contest]

    @property
    def promoted(self) -> bool:
        return self.next_division < self.division

    @property
    def relegated(self) -> bool:
        return self.next_division > self.division

    @property
    def is_champion(self) -> bool:
        return bool(self.final and self.final.place == 1)

    def won_final(self, contest: Contest) -> bool:
        return any(game.is_final and game.won for game in self.of(contest))

    def held_with(self, left: int, prize: Prize) -> bool | None:
        """Whether it held the prize's place with so many matches left. None if that is no news."""
        if len(self.races) <= 2 * left or prize not in self.races[0].cutoffs:
            return None
        return self.races[-1 - left].holds(prize)

    def slipped(self, prize: Prize) -> bool:
        """It began the last day in the prize's place, and ended it outside."""
        if not (self.eve and self.final and self.eve.has_shape):
            return False
        return self.eve.holds(prize) and not self.final.holds(prize)


class Ending(NamedTuple):
    mood: str  # champions, promoted, cup, survived, missed, relegated or plain
    title: str
    line: str

    @property
    def is_triumph(self) -> bool:
        return self.mood in ("champions", "promoted", "cup")


def ending(year: Year) -> Ending:
    up, cup = f"Division {year.next_division}", year.won_final(Contest.CUP)
    also = " They won the cup as well." if cup else ""
    if year.is_champion:
        going = f", and go up to {up}" if year.promoted else ""
        both = " and the cup" if cup else ""
        title = "The double" if cup else "Champions"
        return Ending("champions", title, f"{year.club} win the title{both}{going}.")
    if year.promoted:
        how = " through the play-offs" if year.of(Contest.PLAY_OFF) else ""
        return Ending("promoted", "Promoted", f"{year.club} go up to {up}{how}.{also}")
    if year.relegated:
        return Ending("relegated", "Relegated", f"{year.club} go down to {up}.{also}")
    if cup:
        return Ending("cup", "Cup winners", f"{year.club} lift the cup.")
    return _empty_handed(year)


def summary(year: Year) -> str:
    """What was expected, and how it was settled."""
    if not (year.final and year.races):
        return " ".join([*_group(year), *_cup(year), *_plate(year)])
    return " ".join([next(_opening(year, year.final)), *_finish(year, year.final)])


def paragraphs(year: Year) -> list[str]:
    story = year.backstory
    subjects = [
        chain(_group(year), _cup(year), _plate(year)),
        _people(year),
        building(story),
        the_manager(story),
    ]
    if year.final and year.races:
        subjects = [_opening(year, year.final), _middle(year), _finish(year, year.final), *subjects]
    return [told for subject in subjects if (told := " ".join(subject))]


def _empty_handed(year: Year) -> Ending:
    if ties := year.of(Contest.PLAY_OFF):
        stage = "final" if ties[-1].is_final else "semi-final"
        line = f"{ties[-1].opponent} end the dream in the play-off {stage}."
        return Ending("missed", "So near", line)
    if year.won_final(Contest.PLATE):
        return Ending("survived", "Plate winners", f"{year.club} make the most of a second chance.")
    if not year.final:
        if not (ties := year.of(Contest.CUP)):
            return Ending("plain", "Group stage", f"{year.club} did not reach the cup.")
        title = "Runners-up" if ties[-1].is_final else ties[-1].stage
        return Ending("plain", title, f"{year.club} go out of the cup to {ties[-1].opponent}.")
    for prize, name in (
        (Prize.PROMOTION, "Promotion"),
        (Prize.PLAY_OFFS, "A play-off place"),
        (Prize.TITLE, "The title"),
    ):
        if year.slipped(prize):
            return Ending("missed", "So near", f"{name} was lost on the last day.")
    if any(year.held_with(left, Prize.SAFETY) is False for left in range(1, 6)):
        return Ending("survived", "Staying up", f"{year.club} climb out of the drop zone in time.")
    return Ending("plain", nth(year.final.place), _in_a_word(year, year.final))


def _in_a_word(year: Year, final: Race) -> str:
    clubs, gained = len(final.table), year.seeding - final.place
    for prize, name in (Prize.PLAY_OFFS, "the play-offs"), (Prize.PROMOTION, "promotion"):
        if prize in final.cutoffs and 0 < final.gap(prize) <= 4:
            return capital(f"{count(final.gap(prize), 'point')} short of {name}.")
    if 4 * gained >= clubs:
        return "Far better than anybody expected."
    if -4 * gained >= clubs:
        return "This squad should have done better."
    if Prize.SAFETY in final.cutoffs and final.gap(Prize.SAFETY) <= 6:
        return "Safe, with little to spare."
    if final.place <= 3 and final.gap(Prize.TITLE):
        return capital(f"{count(final.gap(Prize.TITLE), 'point')} behind the champions.")
    is_promising = gained > 0 or 2 * final.place <= clubs
    return "Something to build on." if is_promising else "There is work to do."


def _opening(year: Year, final: Race) -> Iterator[str]:
    clubs, gained = len(final.table), year.seeding - final.place
    rated = f"rated {nth(year.seeding)} of {clubs}"
    ended = f"{nth(final.place)} with {count(final.line.points, 'point')}"
    turn = year.played[0].season
    if 4 * gained >= clubs:
        yield f"{SURPRISES[turn % len(SURPRISES)]} {year.club}, {rated}, finished {ended}."
    elif -4 * gained >= clubs and not ending(year).is_triumph:
        yield f"{LET_DOWNS[turn % len(LET_DOWNS)]} {year.club}, {rated}, finished {ended}."
    else:
        yield f"{year.club} were {rated} in the summer, and finished {ended}."
    league = year.of(Contest.LEAGUE)
    if len(league) < 2 * OPENING:
        return
    wins = sum(game.won for game in league[:OPENING])
    wait = next((index for index, game in enumerate(league) if game.won), 0)
    halfway = nth(year.races[len(league) // 2 - 1].place)
    if wins >= 4:
        start = f"They flew out of the blocks, winning {number(wins)} of the first six"
    elif wait >= 3:
        start = f"They had to wait until their {nth(wait + 1)} match for a win"
    else:
        start = (
            f"They took {count(year.races[OPENING - 1].line.points, 'point')} from the first six"
        )
    yield f"{start}, and at halfway they stood {halfway}."


def _middle(year: Year) -> Iterator[str]:
    league = year.of(Contest.LEAGUE)
    wins, unbeaten = longest_run(league, games.winning), longest_run(league, games.unbeaten)
    good = (wins, "league wins") if len(wins) >= 3 else ([], "")
    if len(unbeaten) >= max(7, 2 * len(wins)):
        good = unbeaten, "league matches unbeaten"
    barren = longest_run(league, games.winless)
    runs = [good, (barren if len(barren) >= 5 else [], "league matches without a win")]
    in_order = sorted((each for each in runs if each[0]), key=lambda each: each[0][0].round)
    for index, (run, name) in enumerate(in_order):
        opening = "Later," if index else "A run of"
        yield f"{opening} {number(len(run))} {name} {_effect(year, run)}."
    shaped = [race for race in year.races if race.has_shape]
    top = sum(race.place == 1 for race in year.races)
    down = sum(Prize.SAFETY in race.cutoffs and not race.holds(Prize.SAFETY) for race in year.races)
    if top >= 3:
        yield f"They led the table after {number(top)} of their {len(league)} matches."
    elif down >= 3:
        yield f"They were in the drop zone after {number(down)} of their {len(league)} matches."
    elif shaped and (best := min(race.place for race in shaped)) < year.races[-1].place - 2:
        yield f"They had been as high as {nth(best)}."


def _effect(year: Year, run: Sequence[Game]) -> str:
    """What a run of league matches did to the club's place."""
    first = year.of(Contest.LEAGUE).index(run[0])
    was, now = year.races[max(first - 1, 0)], year.races[first + len(run) - 1]
    if not (first and was.has_shape) or was.place == now.place:
        return f"left them {nth(now.place)}"
    verb = "lifted" if now.place < was.place else "dropped"
    return f"{verb} them from {nth(was.place)} to {nth(now.place)}"


def _finish(year: Year, final: Race) -> Iterator[str]:
    for prize, name in (Prize.PROMOTION, "Promotion"), (Prize.TITLE, "The title"):
        if final.has_won(prize):
            yield _settled(year, name, [race.has_won(prize) for race in year.races])
    if final.has_lost(Prize.SAFETY) and not year.slipped(Prize.SAFETY):
        yield _settled(year, "Relegation", [race.has_lost(Prize.SAFETY) for race in year.races])
    elif ending(year).mood == "survived":
        yield _settled(year, "Safety", [race.has_won(Prize.SAFETY) for race in year.races])
    for prize in final.cutoffs:
        if year.slipped(prize):
            yield _slip(year, final)
            break
    else:
        if not year.is_champion:
            lead = final.table[0].points - final.line.points
            by = f"{count(lead, 'point')} ahead of them" if lead else "level on points with them"
            yield f"{year.names[final.table[0].club]} took the title, {by}."
        elif lead := final.gap(Prize.TITLE):
            second = year.names[final.table[1].club]
            yield f"They finished {count(lead, 'point')} clear of {second}."
    if ties := year.of(Contest.PLAY_OFF):
        told = [f"{_tie(game)} in {_stage(game)}" for game in ties]
        yield f"In the play-offs they {', then '.join(told)}."


def _settled(year: Year, name: str, certain: Sequence[bool]) -> str:
    """`certain` says whether it was so after each of the club's league matches."""
    if True not in certain:
        return f"{name} was settled by other results, after their last match."
    index = certain.index(True)
    race, result = year.races[index], _result(year.of(Contest.LEAGUE)[index])
    if race.is_over:
        return f"{name} was settled on the last day, when they {result}."
    to_go = f", with {count(race.left, 'match', 'matches')} to go" if race.left else ""
    return f"{name} was certain once they had {result.replace('drew', 'drawn', 1)}{to_go}."


def _slip(year: Year, final: Race) -> str:
    eve = year.eve
    assert eve
    above = (line.club for line in final.table[: final.place - 1])
    passed = listed([year.names[club] for club in above if eve.of(club).place > eve.place])
    day = _result(year.of(Contest.LEAGUE)[-1]) if eve.left else "had no match"
    return f"They began the last day {nth(eve.place)}, {day}, and were overtaken by {passed}."


def _group(year: Year) -> Iterator[str]:
    if not year.final and (group := year.of(Contest.LEAGUE)):
        points = count(games.tally(group).points, "point")
        yield f"In their group they took {points} from {count(len(group), 'match', 'matches')}."


def _plate(year: Year) -> Iterator[str]:
    if plate := year.of(Contest.PLATE):
        yield f"In the plate they {_tie(plate[-1])} in {_stage(plate[-1])}."


def _cup(year: Year) -> Iterator[str]:
    if not (ties := year.of(Contest.CUP)):
        return
    *earlier, last = ties
    beaten = listed([game.opponent for game in earlier if game.won])
    if last.won:
        yield f"In the cup they saw off {beaten}." if beaten else "Then there was the cup."
        yield f"They {_tie(last)} in the final."
    elif beaten:
        yield f"In the cup they saw off {beaten}, then {_tie(last)} in {_stage(last)}."
    else:
        yield f"The cup was over at once: they {_tie(last)}."


def _people(year: Year) -> Iterator[str]:
    meetings = [game for game in year.of(Contest.LEAGUE) if game.opponent_id == year.rival]
    if len(meetings) == 2 and all(game.won for game in meetings):
        yield f"The fans will treasure the double over {meetings[0].opponent}."
    elif len(meetings) == 2 and all(game.lost for game in meetings):
        yield f"Losing twice to {meetings[0].opponent} will take some forgetting."
    elif meetings:
        told = [_result(game, named=False) for game in meetings]
        yield f"Against their rivals, {meetings[0].opponent}, they {listed(told)}."
    if year.top_scorer:
        (name, goals), total = year.top_scorer, sum(game.scored for game in year.played)
        yield f"{name} led the scoring, with {number(goals)} of {count(total, 'goal')} in all."


def _result(game: Game, named: bool = True) -> str:
    verb = "won" if game.won else "lost" if game.lost else "drew"
    return f"{verb} {game.score} {game.where if named else 'at home' if game.at_home else 'away'}"


def _tie(game: Game) -> str:
    if not game.margin:
        verb = "outlasted" if game.won else "were edged out by"
        return f"{verb} {game.opponent} after a {game.score} draw"
    if game.lost:
        return f"lost {game.score} to {game.opponent}"
    return f"beat {game.opponent} {game.score}"


def _stage(game: Game) -> str:
    """As in "lost in ...". The early rounds have numbers, and the last have names."""
    name = game.stage.lower().removesuffix("s")
    return name if name[-1].isdigit() else f"the {name}"
