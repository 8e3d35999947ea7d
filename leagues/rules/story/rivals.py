"""Which club a club most wants to beat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# The old rivalries among the clubs of `england-2002`, the fiercest first.
_DERBIES = """Arsenal/Tottenham, Liverpool/Everton, Man United/Man City, Newcastle/Sunderland,
    Aston Villa/Birmingham, West Brom/Wolves, Southampton/Portsmouth, Blackburn/Burnley,
    Sheffield United/Sheffield Wednesday, Ipswich/Norwich, Nottingham Forest/Derby,
    West Ham/Millwall, Cardiff/Swansea, Bristol City/Bristol Rovers, Stoke/Port Vale,
    Crystal Palace/Brighton, Watford/Luton, Preston/Blackpool, Oxford/Swindon, Plymouth/Exeter,
    Hartlepool/Darlington, Chesterfield/Mansfield, Peterborough/Cambridge, Colchester/Southend,
    Bury/Rochdale, Wrexham/Shrewsbury, Hull/Scunthorpe, Lincoln/Boston, Exeter/Torquay,
    Chelsea/Fulham, Leeds/Bradford, Bradford/Huddersfield, Leicester/Coventry, Bolton/Wigan,
    Newcastle/Middlesbrough, Sunderland/Middlesbrough, Nottingham Forest/Notts County,
    Leicester/Nottingham Forest, Leicester/Derby, Grimsby/Scunthorpe, Grimsby/Hull, Grimsby/Lincoln,
    Lincoln/Scunthorpe, Hull/York, Barnsley/Rotherham, Rotherham/Sheffield United,
    Barnsley/Sheffield Wednesday, Leeds/Huddersfield, Fulham/Brentford, QPR/Brentford, Fulham/QPR,
    Chelsea/QPR, Arsenal/Chelsea, Chelsea/Tottenham, Tottenham/West Ham, Charlton/Millwall,
    Charlton/Crystal Palace, Crystal Palace/Millwall, Crystal Palace/Wimbledon, Gillingham/Millwall,
    Aston Villa/West Brom, Aston Villa/Coventry, Walsall/Wolves, Walsall/Shrewsbury,
    Crewe/Port Vale, Tranmere/Wrexham, Bolton/Bury, Bolton/Blackburn, Oldham/Rochdale,
    Oldham/Stockport, Stockport/Macclesfield, Northampton/Peterborough, Northampton/Rushden,
    Reading/Oxford, Reading/Swindon, Oxford/Wycombe, Plymouth/Torquay,
    Southend/Leyton Orient,
    Kidderminster/Cheltenham, Kidderminster/Shrewsbury, Bournemouth/Southampton,
    Notts County/Mansfield, Bristol City/Cardiff, Liverpool/Man United, Leeds/Man United"""
DERBIES = [tuple(pair.strip().split("/")) for pair in _DERBIES.split(",")]


class Entrant(NamedTuple):
    """A club in one season."""

    club: int
    division: int
    seeding: int
    place: int | None  # None until the season ends


class Rival(NamedTuple):
    club: int
    why: str


def neighbours(name: str) -> list[str]:
    return [pair[pair[0] == name] for pair in DERBIES if name in pair]


def rival(club: int, seasons: Mapping[int, Sequence[Entrant]], names: Mapping[int, str]) -> Rival:
    """In the last of these seasons. It is in the club's own division, so that the two meet.

    An old neighbour comes first. Any other rival is kept for as long as they share a division.
    Only what was known at a season's start decides, so a season's rival never changes.
    """
    near, chosen = neighbours(names[club]), None
    for number, entrants in sorted(seasons.items()):
        own = next(each for each in entrants if each.club == club)
        others = [each for each in entrants if each.division == own.division and each != own]
        by_name = {names[each.club]: each.club for each in others}
        derby = next((by_name[name] for name in near if name in by_name), None)
        if chosen and chosen.club in ([derby] if derby else by_name.values()):
            continue
        if derby:
            chosen = Rival(derby, "The old enemy.")
        else:
            chosen = _nearest(own, others, seasons.get(number - 1, []), number)
    assert chosen, "there is a season"
    return chosen


def _nearest(
    own: Entrant, others: Sequence[Entrant], last_season: Sequence[Entrant], number: int
) -> Rival:
    """The club that finished closest to it last season, or else is closest on paper."""
    was = {each.club: each for each in last_season}
    then = was.get(own.club)
    mates = [was[each.club] for each in others if then and was[each.club].division == then.division]
    if not (then and mates):
        equal = min(others, key=lambda each: (abs(each.seeding - own.seeding), each.seeding))
        return Rival(equal.club, f"There was nothing between them on paper in season {number}.")
    mate = min(mates, key=lambda each: (abs((each.place or 0) - (then.place or 0)), each.place))
    way = "up" if own.division < then.division else "down"
    did = f"went {way} together" if own.division != then.division else "finished close together"
    return Rival(mate.club, f"The two {did} in season {number - 1}.")
