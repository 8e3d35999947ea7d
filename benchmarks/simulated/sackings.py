"""Does the board sack a manager who does nothing, and keep a sound one?

python -m benchmarks.simulated.sackings [--careers 8] [--level 4] [--only nothing|sound]

Each career is a new one among 92 clubs, skipped for five seasons or until the sack. Their clubs are
spread evenly over the bottom division, from its strongest to its weakest. The sound manager has
tired players rested and builds his club, but makes no calls and gives no orders. He turns down
every job. A sacking is unfair if the points that his side deserved would have met the target.
"""

import argparse
from collections.abc import Sequence
from itertools import islice

from benchmarks.simulated.builders import ALL_ROUND, Habit, manage
from benchmarks.simulated.sandboxes import sandbox
from ftbl_site.accounts.models import User
from leagues.careers.opinions import Opinion, opinion
from leagues.hosting import careers
from leagues.models import Appraisal

SEASONS = 5
PLANS: dict[str, Sequence[Habit]] = {"nothing": (), "sound": ALL_ROUND}


def career(seed: int, club_name: str, level: int, habits: Sequence[Habit]) -> tuple[bool, bool]:
    """Prints its seasons. Returns whether it ended in the sack, and whether that was unfair."""
    with sandbox(seed):
        user = User.objects.create_user("manager", name="Manager")
        league = careers.start_career(user, "wheel", level, club_name)
        league.refresh_from_db()
        print(f"  {club_name}", flush=True)
        for club in islice(manage(league, habits), SEASONS):
            board = opinion(club)
            assert board
            assert board.appraisal
            print(f"    {describe(board, board.appraisal)}", flush=True)
            if board.appraisal.outcome == Appraisal.Outcome.SACKED:
                return True, board.showing.lead - board.showing.luck >= 0
    return False, False


def describe(board: Opinion, appraisal: Appraisal) -> str:
    entry, offers = board.entry, appraisal.offers.count()
    return (
        f"Division {entry.division}, place {entry.place:2}, target {entry.target:2}:"
        f" confidence {appraisal.confidence:3}, {offers} offers {appraisal.outcome}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=8, choices=range(1, 101), metavar="N")
    parser.add_argument("--level", type=int, default=4, choices=range(1, 8))
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--only", choices=PLANS)
    options = parser.parse_args()
    last, gaps = len(careers.STARTING_CLUBS) - 1, max(options.careers - 1, 1)
    clubs = [careers.STARTING_CLUBS[last * each // gaps].name for each in range(options.careers)]
    for plan in [options.only] if options.only else PLANS:
        ends = [
            career(seed, club, options.level, PLANS[plan])
            for seed, club in enumerate(clubs, options.first_seed)
        ]
        sacked, unfairly = map(sum, zip(*ends, strict=True))
        print(
            f"{plan.capitalize()}, level {options.level}: sacked within {SEASONS} seasons"
            f" in {sacked} of {len(ends)} careers, {unfairly} unfairly"
        )


if __name__ == "__main__":
    main()
