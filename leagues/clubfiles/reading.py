"""From files to divisions, each strongest first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from leagues.clubfiles.lists import Listed, listed_clubs
from leagues.clubfiles.names import check_room, key
from leagues.clubfiles.results import holds_results, standings
from leagues.clubfiles.sheets import Sheet, Unreadable, quoted, read_sheet
from leagues.rules.presets import Divisions, Entrant
from leagues.rules.pyramid import MAX_DIVISIONS, MIN_CLUBS


@dataclass(frozen=True)
class Reading:
    divisions: Divisions
    notes: list[str]  # what was made of each file, for the preview


def read_clubs(files: Sequence[tuple[str, bytes]]) -> Reading:
    """Read named files. Each is one division, the top first, unless a column says otherwise."""
    if len(files) > MAX_DIVISIONS:
        raise Unreadable(f"A league has at most {MAX_DIVISIONS} divisions, so as many files.")
    divisions: dict[int, list[Listed]] = defaultdict(list)
    notes: list[str] = []
    seen: dict[str, Listed] = {}
    for position, (source, data) in enumerate(files, 1):
        clubs, note = _read(read_sheet(source, data))
        notes.append(note)
        for club in clubs:
            division = divisions[club.division or position]
            _check_new(club, seen.setdefault(key(club.name), club))
            check_room(club.row, club.name, len(division))
            division.append(club)
    _check_shape(divisions)
    return Reading([_ranked(divisions[number]) for number in sorted(divisions)], notes)


def _read(sheet: Sheet) -> tuple[list[Listed], str]:
    if holds_results(sheet):
        lines, played, passed_over = standings(sheet)
        clubs = [Listed(sheet.first_with(line.club), line.club) for line in lines]
        note = f"{len(clubs)} clubs, in the order of their table after {played} results"
        note += f"; {passed_over} unplayed or postponed passed over" if passed_over else ""
    else:
        clubs = listed_clubs(sheet)
        rated = any(club.rating is not None for club in clubs)
        note = f"{len(clubs)} clubs, " + ("by rating" if rated else "the first the strongest")
    if not clubs:
        raise Unreadable(f"{sheet.source} has no clubs in it.")
    if sheet.title:
        note += f"; lines before line {sheet.title[-1].line + 1} taken for a title"
    return clubs, f"{sheet.source}: {note}."


def _check_new(club: Listed, first: Listed) -> None:
    if first is not club:
        where = f"{first.row.source}, line {first.row.line}"
        raise club.row.fault(f"{quoted(club.name)} is there already ({where}).")


def _check_shape(divisions: dict[int, list[Listed]]) -> None:
    for expected, number in enumerate(sorted(divisions), 1):
        first = divisions[number][0]
        if number != expected:
            raise first.row.fault(f"this is division {number}, but there is no {expected}.")
        if len(divisions[number]) < MIN_CLUBS:
            raise first.row.fault(
                f"{quoted(first.name)} has nobody to play: a division needs {MIN_CLUBS} clubs."
            )


def _ranked(clubs: list[Listed]) -> list[Entrant]:
    unrated = [club for club in clubs if club.rating is None]
    if 0 < len(unrated) < len(clubs):
        raise unrated[0].row.fault(
            f"{quoted(unrated[0].name)} has no rating. Rate all of a division's clubs, or none."
        )
    ranked = sorted(clubs, key=lambda club: club.rating or 0, reverse=True)
    return [Entrant(club.name, club.rating) for club in ranked]
