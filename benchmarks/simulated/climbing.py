"""How long does a good manager take to reach the top division?

python -m benchmarks.simulated.climbing [--format pitch] [--level 1] [--careers 6] [--seasons 10]

Each is a new career in england-2002, with its play-offs, played by `builders.ALL_ROUND`. He stays
with his club: the board cannot sack him, and he takes no other job.
"""

import argparse
from itertools import islice

from benchmarks.simulated.builders import ALL_ROUND, manage
from benchmarks.simulated.sandboxes import sandbox
from ftbl_site.accounts.models import User
from leagues.hosting import careers
from leagues.models import League
from leagues.rules import pyramid, squads

EVERY = 7  # of the starting clubs, so that a few careers take strong ones and weak ones alike


def climb(format: str, level: int, seed: int, seasons: int) -> int | None:
    """The number of his first season in the top division, if he gets there."""
    name = careers.STARTING_CLUBS[(seed + 1) * EVERY % len(careers.STARTING_CLUBS)].name
    with sandbox(seed):
        user = User.objects.create_user("manager", name="Manager")
        league = careers.start_career(user, format, level, name)
        League.objects.update(sackings=False)
        league.refresh_from_db()
        for season, club in enumerate(islice(manage(league, ALL_ROUND), seasons - 1), 1):
            entry = club.entries.get(season=league.season)
            print(
                f"{name}, season {season}: place {entry.place} in Division {entry.division},"
                f" then skill {squads.standard(club.players.footballers()):.2f},"
                f" £{(club.cash - club.loan) / 1000:,.0f}k net,"
                f" levels {club.ground}-{club.academy}-{club.treatment_room}",
                flush=True,
            )
            if club.division == 1:
                return season + 1
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["wheel", "pitch"], default="wheel")
    parser.add_argument("--level", type=int, choices=pyramid.LEVELS, default=1)
    parser.add_argument("--careers", type=int, default=6)
    parser.add_argument("--seasons", type=int, default=10)
    options = parser.parse_args()
    took = [
        climb(options.format, options.level, seed, options.seasons)
        for seed in range(options.careers)
    ]
    print("First season in the top division:", *(each or "none" for each in took))


if __name__ == "__main__":
    main()
