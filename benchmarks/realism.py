"""Does it look like football? Robot seasons of england-2002, held against real English results.

    python -m benchmarks.realism [--seeds 3] [--seasons 20] [--rules standard|touchline]
                                 [--format wheel|pitch] [--keep FOLDER]
                                 [--plot docs/img/scorelines.svg]

Exits 1 if any division misses a band, over all its seasons or over their later half.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from matplotlib import rc_context
from matplotlib.figure import Figure

from leagues.rules.realism import figures
from leagues.rules.table import Score
from matches.engine.formats import Rules
from matches.engine.setups import Format
from tests.support.serving import FTBL


class Measure(NamedTuple):
    title: str
    style: str
    real: str  # 12,216 English league matches: four tiers, six seasons (footballcsv, CC0).
    pitch: tuple[float, float]
    wheel: tuple[float, float]


MEASURES = {
    "goals": Measure("Goals a match", ".2f", "2.61", (2.4, 2.9), (2.7, 3.3)),
    "home_wins": Measure("Home wins", ".1%", "44%", (0.40, 0.48), (0.36, 0.43)),
    "draws": Measure("Draws", ".1%", "27%", (0.22, 0.30), (0.20, 0.28)),
    "goalless": Measure("0-0", ".1%", "8%", (0, 0.13), (0, 0.10)),
    "thrashings": Measure("Won by four or more", ".1%", "4%", (0, 0.08), (0, 0.09)),
    "champion": Measure("Champion's points a match", ".2f", "2.10", (1.85, 2.45), (1.85, 2.45)),
    "bottom": Measure("Bottom club's points a match", ".2f", "0.74", (0.5, 1.0), (0.5, 1.0)),
}

# The commonest scores of the 2,036 English league matches of 2002-03 (footballcsv, CC0).
REAL_MATCHES = 2036
REAL_SCORES = {
    **{(1, 1): 255, (1, 0): 211, (2, 1): 186, (0, 1): 179, (2, 0): 161, (0, 0): 152},
    **{(1, 2): 142, (2, 2): 125, (3, 0): 86, (0, 2): 84, (3, 1): 73, (3, 2): 57},
    **{(1, 3): 48, (2, 3): 39, (4, 0): 35, (4, 1): 27, (0, 3): 25, (4, 2): 22},
}


class Championship(NamedTuple):
    season: int
    division: int
    scores: list[Score[Hashable]]


def simulate(
    format: Format, rules: str, seed: int, seasons: int, keep: Path | None
) -> list[Championship]:
    kept = keep and keep / f"{format}-{rules}-{seed}-{seasons}.json"
    if kept and kept.exists():
        return _championships(kept.read_bytes())
    options = f"--format {format} --preset england-2002 --seasons {seasons} --seed {seed} --json"
    output = subprocess.check_output([*FTBL, "simulate", "--rules", rules, *options.split()])
    if kept:
        kept.write_bytes(output)
    return _championships(output)


def _championships(output: bytes) -> list[Championship]:
    scores: dict[tuple[int, int], list[Score[Hashable]]] = defaultdict(list)
    for match in json.loads(output)["matches"]:
        if match["division"]:
            score = (match["home"], match["away"], match["home_goals"], match["away_goals"])
            scores[match["season"], match["division"]].append(score)
    return [Championship(*key, each) for key, each in scores.items()]


def report(format: Format, played: list[Championship], seasons: int) -> Iterator[str]:
    """A Markdown table: all seasons, then the later half in brackets. Misses are marked."""
    divisions = sorted({each.division for each in played})
    means = {
        (division, after): figures(
            [each.scores for each in played if each.division == division and each.season > after]
        )
        for division in divisions
        for after in (0, seasons // 2)
    }
    heads = [format.title(), "Real", "Band", *(f"Division {each}" for each in divisions)]
    yield _row(heads)
    yield _row(["---"] * len(heads))
    for name, measure in MEASURES.items():
        low, high = getattr(measure, format)
        shown = {
            key: f"{value:{measure.style}}" + ("" if low <= value <= high else " MISSED")
            for key, value in ((key, getattr(mean, name)) for key, mean in means.items())
        }
        cells = [f"{shown[each, 0]} ({shown[each, seasons // 2]})" for each in divisions]
        style = measure.style.replace(".1%", ".0%")
        band = f"{low:{style}} to {high:{style}}" if low else f"under {high:{style}}"
        yield _row([measure.title, measure.real, band, *cells])


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def plot(played: dict[Format, list[Championship]], file: Path) -> None:
    shares = {"England 2002-03": [count / REAL_MATCHES for count in REAL_SCORES.values()]}
    for format, championships in played.items():
        scores = Counter(score[2:] for each in championships for score in each.scores)
        shares[format.title()] = [scores[score] / scores.total() for score in REAL_SCORES]
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    axes = figure.subplots()
    colours = ("#8a94a0", "#d92638", "#12854f")
    for index, (name, heights) in enumerate(shares.items()):
        places = [place + (index - 1) * 0.27 for place in range(len(heights))]
        axes.bar(places, [100 * each for each in heights], 0.27, label=name, color=colours[index])
    axes.set_xticks(range(len(REAL_SCORES)), [f"{home}-{away}" for home, away in REAL_SCORES])
    axes.set_ylabel("% of matches")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    with rc_context({"svg.hashsalt": "ftbl"}):
        figure.savefig(file, metadata={"Date": None})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="leagues in each format")
    parser.add_argument("--seasons", type=int, default=20, help="seasons in each league")
    parser.add_argument("--rules", choices=list(Rules), default=Rules.STANDARD)
    parser.add_argument("--format", choices=list(Format), help="both, unless one is named")
    parser.add_argument("--plot", type=Path, help="draw the scorelines into this file")
    parser.add_argument("--keep", type=Path, help="a folder to save each run in, and resume from")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [
            (
                format,
                pool.submit(simulate, format, options.rules, seed, options.seasons, options.keep),
            )
            for seed in range(1, options.seeds + 1)
            for format in Format
            if options.format in (None, format)
        ]
    played: dict[Format, list[Championship]] = defaultdict(list)
    for format, run in runs:
        played[format] += run.result()
    tables = "\n\n".join("\n".join(report(*each, options.seasons)) for each in played.items())
    print(tables)
    if options.plot:
        plot(played, options.plot)
    return int("MISSED" in tables)


if __name__ == "__main__":
    sys.exit(main())
