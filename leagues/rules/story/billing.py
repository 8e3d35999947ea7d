"""What hangs on a match that has not been played."""

from collections.abc import Sequence
from typing import NamedTuple

from leagues.rules.story import games
from leagues.rules.story.angles import LONG_RUN, is_six_pointer
from leagues.rules.story.backstory import Job
from leagues.rules.story.games import Contest, Game, current_run
from leagues.rules.story.races import Prize, Race
from leagues.rules.story.words import capital, count, nth, number

_A_WIN_BRINGS = {
    Prize.TITLE: "Win, and you are champions.",
    Prize.PROMOTION: "Win, and you are promoted.",
    Prize.PLAY_OFFS: "Win, and you are sure of the play-offs at least.",
    Prize.SAFETY: "Win, and you are safe.",
}
_NAMES = {
    Prize.TITLE: "The title",
    Prize.PROMOTION: "Promotion",
    Prize.PLAY_OFFS: "A play-off place",
    Prize.SAFETY: "Survival",
}


class Billing(NamedTuple):
    label: str
    text: str


def league_billing(race: Race, opponent: int) -> Billing | None:
    label, still_open = "The last day" if race.is_eve_of_last_day else "Decider", race.open_prizes
    after_a_win, after_a_loss = (
        race.if_it_beats(opponent),
        race.of(opponent).if_it_beats(race.club).of(race.club),
    )
    if Prize.SAFETY in still_open and after_a_loss.has_lost(Prize.SAFETY):
        return Billing(label, "Lose, and you are relegated.")
    for prize in still_open:
        if after_a_win.has_won(prize) and race.left <= LONG_RUN:
            return Billing(label, _A_WIN_BRINGS[prize])
    if race.left == 1 and still_open:
        return Billing(label, f"{_NAMES[still_open[0]]} is still to be settled.")
    if is_six_pointer(race, opponent):
        theirs = race.of(opponent)
        gap = abs(race.line.points - theirs.line.points)
        apart = f"{count(gap, 'point')} apart" if gap else "level on points"
        return Billing("Six-pointer", f"{nth(race.place)} meets {nth(theirs.place)}, {apart}.")
    return None


def knockout_billing(contest: Contest, rounds_to_final: int, above: int) -> Billing | None:
    """The opponent plays `above` divisions higher."""
    if contest == Contest.PLAY_OFF:
        if rounds_to_final:
            return Billing("Play-offs", "Lose, and the season is over.")
        return Billing("Play-off final", "The winners are promoted.")
    if contest == Contest.PLATE:
        return None if rounds_to_final else Billing("Plate final", "One match for the plate.")
    if rounds_to_final <= 1:
        prize = "a place in the final" if rounds_to_final else "the cup"
        return Billing("The big one", f"One match for {prize}.")
    if above > 0:
        return Billing("Giants", f"They play {count(above, 'division')} above you.")
    if above < 0:
        return Billing("Banana skin", f"They play {count(-above, 'division')} below you.")
    return None


def rival_billing(rivalry: str, meetings: Sequence[Game]) -> Billing | None:
    if not rivalry:
        return None
    label = "Derby day" if rivalry == "derby" else "Grudge match"
    if not meetings:
        return Billing(label, "This is the one that the fans circled.")
    last = meetings[-1]
    outcome = "You won" if last.margin > 0 else "They won" if last.margin else "It was"
    return Billing(label, f"{outcome} {last.score} last time.")


def reunion_billing(job: Job | None, opponent: int) -> Billing | None:
    if job and opponent in job.earlier_clubs:
        return Billing("Reunion", "You used to manage them.")
    return None


def form_billing(played: Sequence[Game]) -> Billing | None:
    """`played` is the season's matches so far."""
    for label, test, shortest, words in (
        ("On a roll", games.winning, 3, "wins in a row"),
        ("On a run", games.unbeaten, LONG_RUN, "matches unbeaten"),
        ("Under pressure", games.winless, LONG_RUN - 1, "matches without a win"),
    ):
        if (run := current_run(played, test)) >= shortest:
            return Billing(label, capital(f"{number(run)} {words}."))
    return None
