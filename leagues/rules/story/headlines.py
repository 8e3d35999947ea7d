"""A match's headline, and the few sentences under it."""

from collections import Counter
from typing import NamedTuple

from leagues.rules.names import surname
from leagues.rules.story import games
from leagues.rules.story.angles import Angle, Occasion, angles
from leagues.rules.story.games import Game
from leagues.rules.story.phrases import PHRASES
from leagues.rules.story.races import Prize, Race
from leagues.rules.story.words import capital, count, listed, nth, number
from leagues.rules.table import WIN

ASIDES = 2
NEAR = 3 * WIN  # a cutoff that is further off than this is not worth a mention
# These angles' titles leave something out, so their aside is told as well.
EXPLAINED = (
    "giant_killing",
    "lost_to_giants",
    "cup_shock",
    "winless_run_ended",
    "old_club",
    "under_warning",
)
TRIUMPHS = ("title_won", "promotion_won", "cup_final_won", "play_off_final_won")

# How a club stands to a cutoff: on its good side, on its bad side, and level on points with it.
_GAPS = {
    Prize.TITLE: ("{} clear", "{} off the top", "level on points at the top"),
    Prize.PROMOTION: (
        "{} inside the promotion places",
        "{} off the promotion places",
        "level on points at the edge of the promotion places",
    ),
    Prize.PLAY_OFFS: (
        "{} inside the play-off places",
        "{} off the play-offs",
        "level on points at the edge of the play-offs",
    ),
    Prize.SAFETY: (
        "{} clear of the drop zone",
        "{} from safety",
        "level on points at the edge of the drop zone",
    ),
}


class Headline(NamedTuple):
    game: Game
    angle: str
    title: str
    text: str
    hero: str  # who scored most in a match that was not lost; blank if nobody did

    @property
    def weight(self) -> int:
        return PHRASES[self.angle].weight

    @property
    def is_triumph(self) -> bool:
        return self.angle.startswith(TRIUMPHS)


def headline(occasion: Occasion) -> Headline:
    game, scorers = occasion.game, games.scorers(occasion.goals)
    lead, *others = angles(occasion)
    titles = PHRASES[lead.name].titles
    # In turn, so that two matches running never share their words.
    title = titles[(game.season + len(occasion.earlier)) % len(titles)]
    told = [lead, *others] if lead.name.startswith(EXPLAINED) else others
    asides = [_fill(PHRASES[each.name].aside, occasion, each) for each in told]
    sentences = [_scorers(occasion), *[each for each in asides if each][:ASIDES]]
    if occasion.before and occasion.after:
        sentences.append(_table(occasion.before, occasion.after))
    return Headline(
        game,
        lead.name,
        _fill(title, occasion, lead),
        " ".join(filter(None, sentences)),
        hero=scorers[0][0] if scorers and not game.lost else "",
    )


def _fill(phrase: str, occasion: Occasion, angle: Angle) -> str:
    game, scorers = occasion.game, games.scorers(occasion.goals)
    job = occasion.backstory.jobs.get(game.tenure)
    filled = phrase.format(
        us=occasion.club,
        them=game.opponent,
        manager=job.manager if job else "",
        where=game.where,
        score=game.score,
        hero=surname(scorers[0][0]) if scorers else "",
        last=surname(occasion.goals[-1].scorer) if occasion.goals else "",
        n=number(angle.figure),
        nth=nth(angle.figure),
        divisions=count(angle.figure, "division"),
    )
    return capital(filled) if phrase.startswith("{n}") else filled


def _scorers(occasion: Occasion) -> str:
    """Our own. If there were none, theirs."""
    goals = [goal for goal in occasion.goals if goal.ours == bool(occasion.game.scored)]
    scorers = Counter(goal.scorer for goal in goals).most_common()
    if not scorers:
        return ""
    whose = "" if occasion.game.scored else f" for {occasion.game.opponent}"
    if len(scorers) > 1:
        names = [surname(name) + (f" ({each})" if each > 1 else "") for name, each in scorers]
        return f"{listed(names)} scored{whose}."
    once = f" in the {nth(goals[0].minute)} minute" if goals[0].minute else ""
    how = {1: once, 2: " twice"}.get(len(goals), f" all {number(len(goals))}")
    return f"{goals[0].scorer} scored{how}{whose}."


def _table(before: Race, after: Race) -> str:
    place = nth(after.place)
    if after.is_over:
        return f"They finish {place}, with {count(after.line.points, 'point')}."
    if not after.has_shape:
        return ""
    moved = "Up to" if after.place < before.place else "Down to"
    parts = [f"{'Still' if after.place == before.place else moved} {place}"]
    near = [prize for prize in after.open_prizes if after.gap(prize) <= NEAR]
    if near:
        prize = min(near, key=after.gap)
        inside, outside, level = _GAPS[prize]
        gap = count(after.gap(prize), "point")
        parts.append(
            (inside if after.holds(prize) else outside).format(gap) if after.gap(prize) else level
        )
    if 0 < 4 * after.left <= after.matches:
        parts.append(f"with {number(after.left)} to play")
    return ", ".join(parts) + "."
