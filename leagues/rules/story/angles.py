"""What was most worth saying about a match. `headlines` puts it into words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from leagues.rules.story import games
from leagues.rules.story.backstory import Backstory
from leagues.rules.story.games import Contest, Game, Goal, current_run
from leagues.rules.story.races import Prize, Race
from leagues.rules.table import WIN

RUN_IN = 5  # matches from the end, in which a lost prize or safety is news
LATE = 85  # minutes
ROUT = 4
LONG_RUN = 6
LONG_ODDS = 0.85  # expected points


@dataclass(frozen=True)
class Occasion:
    """A settled match, and all that was known when it ended."""

    club: str
    game: Game
    goals: Sequence[Goal] = ()
    earlier: Sequence[Game] = ()  # the season's matches before it, cup ties too
    before: Race | None = None  # None in a knock-out
    after: Race | None = None
    rivalry: str = ""  # "derby", "rival" or blank
    divisions_above: int = 0  # the opponent's, and negative if below
    record_win: int = 0  # the club's widest margin so far, or 0 in its first season
    backstory: Backstory = field(default_factory=Backstory)

    @property
    def outcome(self) -> str:
        return "won" if self.game.won else "lost" if self.game.lost else "drawn"


class Angle(NamedTuple):
    name: str
    figure: int = 0  # such as the length of a run


def angles(occasion: Occasion) -> list[Angle]:
    """All that are true of it, the most telling first. There is always one."""
    if occasion.game.contest == Contest.PLAY_OFF:
        final = "final" if occasion.game.is_final else "semi"
        return [Angle(f"play_off_{final}_{occasion.outcome}")]
    if occasion.game.contest == Contest.PLATE:
        return [Angle(f"plate_{'final' if occasion.game.is_final else 'tie'}_{occasion.outcome}")]
    if occasion.game.contest == Contest.CUP:
        return list(_cup(occasion))
    tellers = (
        _verdicts,
        _meetings,
        _manager,
        _feats,
        _runs_ended,
        _moves,
        _runs,
        _new_faces,
        _match,
    )
    return [angle for teller in tellers for angle in teller(occasion)]


def is_six_pointer(race: Race, opponent: int) -> bool:
    """In a season's second half, two clubs a win apart are both a win from the same open prize."""
    theirs = race.of(opponent)
    return (
        0 < 2 * race.left <= race.matches
        and abs(race.line.points - theirs.line.points) <= WIN
        and any(
            prize in theirs.open_prizes and max(race.gap(prize), theirs.gap(prize)) <= WIN
            for prize in race.open_prizes
        )
    )


def _cup(occasion: Occasion) -> Iterator[Angle]:
    game, above, outcome = occasion.game, occasion.divisions_above, occasion.outcome
    if game.is_final:
        yield Angle(f"cup_final_{outcome}")
    elif game.rounds_to_final == 1:
        yield Angle(f"cup_semi_{outcome}")
    if above > 0:
        yield Angle("giant_killing" if game.won else "lost_to_giants", above)
    elif above < 0 and game.lost:
        yield Angle("cup_shock", -above)
    if occasion.rivalry:
        yield Angle(f"{occasion.rivalry}_{outcome}")
    yield from _manager(occasion)
    yield Angle(f"cup_tie_{outcome}" if game.margin else f"tie_break_{outcome}")


def _verdicts(occasion: Occasion) -> Iterator[Angle]:
    """What this round settled for good."""
    before, after = occasion.before, occasion.after
    if not (before and after):
        return
    won = [prize for prize in before.open_prizes if after.has_won(prize)]
    lost = [prize for prize in before.open_prizes if after.has_lost(prize)]
    day = "_last_day" if after.is_over else ""
    for prize in (Prize.TITLE, Prize.PROMOTION):
        if prize in won:
            yield Angle(f"{prize}_won{day}", after.left)
    if Prize.SAFETY in lost:
        yield Angle(f"safety_lost{day}", after.left)
    if Prize.PROMOTION in lost and after.has_won(Prize.PLAY_OFFS):
        slipped = after.is_over and before.holds(Prize.PROMOTION)
        yield Angle("play_offs_only_last_day" if slipped else "play_offs_only")
    else:
        yield from _hopes_ended(before, after, lost)
    if Prize.PLAY_OFFS in won:
        yield Angle("play_offs_won")
    if Prize.SAFETY in won and after.left < RUN_IN and before.gap(Prize.SAFETY) <= 3 * WIN:
        yield Angle(f"safety_won{day}", after.left)


def _hopes_ended(before: Race, after: Race, lost: Sequence[Prize]) -> Iterator[Angle]:
    for prize in (Prize.PLAY_OFFS, Prize.PROMOTION, Prize.TITLE):
        # While a play-off place is open, so is promotion.
        second_chance = prize == Prize.PROMOTION and Prize.PLAY_OFFS in after.open_prizes
        if prize not in lost or second_chance:
            continue
        if after.is_over and before.holds(prize):
            yield Angle(f"{prize}_lost_last_day")
        elif after.left < RUN_IN and before.gap(prize) <= 2 * WIN:
            yield Angle(f"{prize}_missed" if after.is_over else f"{prize}_lost")


def _meetings(occasion: Occasion) -> Iterator[Angle]:
    if occasion.rivalry:
        yield Angle(f"{occasion.rivalry}_{occasion.outcome}")
    if occasion.before and is_six_pointer(occasion.before, occasion.game.opponent_id):
        yield Angle(f"six_pointer_{occasion.outcome}")


def _manager(occasion: Occasion) -> Iterator[Angle]:
    game, job = occasion.game, occasion.backstory.jobs.get(occasion.game.tenure)
    if job is None:
        return
    if job.is_new and all(each.tenure != game.tenure for each in occasion.earlier):
        yield Angle(f"new_manager_{occasion.outcome}")
    if game.opponent_id in job.earlier_clubs:
        yield Angle(f"old_club_{occasion.outcome}")
    if job.warned and current_run([*occasion.earlier, game], games.losing) == 2:
        yield Angle("under_warning")


def _new_faces(occasion: Occasion) -> Iterator[Angle]:
    if occasion.game.won and (scorers := games.scorers(occasion.goals)):
        if occasion.backstory.is_new_signing(scorers[0][0], occasion.game.round):
            yield Angle("signing_scores")
        elif occasion.backstory.is_academy_boy(scorers[0][0]):
            yield Angle("graduate_scores")


def _feats(occasion: Occasion) -> Iterator[Angle]:
    game, leads, scorers = occasion.game, games.leads(occasion.goals), games.scorers(occasion.goals)
    if 0 < occasion.record_win < game.margin:
        yield Angle("record_win")
    if scorers and scorers[0][1] >= 3:
        yield Angle("hat_trick" if game.won else "hat_trick_wasted", scorers[0][1])
    if min(leads) <= -2 and not game.lost:
        yield Angle(f"comeback_{occasion.outcome}", -min(leads))
    if max(leads) >= 2 and not game.won:
        yield Angle("collapse", max(leads))
    if abs(game.margin) >= ROUT:
        yield Angle(f"rout_{occasion.outcome}", max(game.scored, game.conceded))


def _runs_ended(occasion: Occasion) -> Iterator[Angle]:
    game, earlier = occasion.game, occasion.earlier
    if game.lost and (run := current_run(earlier, games.unbeaten)) >= LONG_RUN:
        yield Angle("unbeaten_run_ended", run)
    elif not game.won and (run := current_run(earlier, games.winning)) >= 4:
        yield Angle("winning_run_ended", run)
    elif game.won and (run := current_run(earlier, games.winless)) >= LONG_RUN - 1:
        yield Angle("winless_run_ended", run)


def _moves(occasion: Occasion) -> Iterator[Angle]:
    before, after, game = occasion.before, occasion.after, occasion.game
    if not (before and after and before.has_shape):
        return
    if not after.left:
        yield Angle(f"last_day_{occasion.outcome}")
        return
    for prize in before.cutoffs:
        if prize != Prize.TITLE and 4 * after.line.played < after.matches:
            continue  # early on, clubs cross the other cutoffs every week
        if game.won and after.holds(prize) and not before.holds(prize):
            yield Angle(f"{prize}_entered")
        elif not game.won and before.holds(prize) and not after.holds(prize):
            yield Angle(f"{prize}_left")
    if game.won and before.of(game.opponent_id).place == 1:
        yield Angle("beat_leaders")


def _runs(occasion: Occasion) -> Iterator[Angle]:
    played = [*occasion.earlier, occasion.game]
    if len(played) == 1:
        yield Angle(f"opening_{occasion.outcome}")
    for name, test, shortest, step in (
        ("winning_run", games.winning, 3, 1),
        ("losing_run", games.losing, 3, 1),
        ("unbeaten_run", games.unbeaten, 8, 2),
        ("winless_run", games.winless, LONG_RUN, 2),
    ):
        if (run := current_run(played, test)) >= shortest and not run % step:
            yield Angle(name, run)


def _match(occasion: Occasion) -> Iterator[Angle]:
    game, goals, outcome = occasion.game, occasion.goals, occasion.outcome
    last, scorers = goals[-1] if goals else None, games.scorers(goals)
    if last and (last.minute or 0) >= LATE and abs(game.margin) <= 1:
        if not game.margin:
            yield Angle("late_leveller" if last.ours else "late_pegged", last.minute or 0)
        elif last.ours == game.won:
            yield Angle(f"late_{outcome}", last.minute or 0)
    if game.won and game.expected is not None and game.expected < LONG_ODDS:
        yield Angle("against_the_odds")
    if game.scored + game.conceded >= 5 and abs(game.margin) <= 1:
        yield Angle(f"thriller_{outcome}", game.scored + game.conceded)
    if last and game.margin and goals[0].ours != game.won:
        yield Angle(f"turned_round_{outcome}")
    if game.won and scorers and scorers[0][1] == 2:
        yield Angle("brace")
    if last and game.scored + game.conceded == 1:
        yield Angle(f"one_goal_{outcome}")
    if last and not game.margin:
        yield Angle("levelled" if last.ours else "pegged_back")
    if abs(game.margin) > 1:
        yield Angle(f"easily_{outcome}")
    yield Angle(outcome if game.scored + game.conceded else "goalless")
