"""Ready-made pyramids, each division in its real finishing order."""

from typing import NamedTuple


class Entrant(NamedTuple):
    """A club that a league is founded with."""

    name: str
    rating: float | None = None  # on any scale: only the gaps within its division count
    colours: tuple[str, str] | None = None


Divisions = list[list[Entrant]]

KIT = {
    "amber": "#f5a623",
    "black": "#16181d",
    "blue": "#1d4fd7",
    "claret": "#7a1f3d",
    "green": "#12803c",
    "navy": "#14275c",
    "orange": "#f26a1b",
    "red": "#d3202f",
    "sky": "#79bdf0",
    "white": "#f5f5f2",
    "yellow": "#fadb14",
}

# Name, shirt, trim.
_ENGLAND_2002 = (
    """Man United red white, Arsenal red white, Newcastle black white, Chelsea blue white,
    Liverpool red yellow, Blackburn blue white, Everton blue white, Southampton red white,
    Man City sky white, Tottenham white navy, Middlesbrough red white, Charlton red white,
    Birmingham blue white, Fulham white black, Leeds white yellow, Aston Villa claret sky,
    Bolton white navy, West Ham claret sky, West Brom navy white, Sunderland red white""",
    """Portsmouth blue white, Leicester blue amber, Sheffield United red white,
    Reading blue white, Wolves amber black, Nottingham Forest red white, Ipswich blue white,
    Norwich yellow green, Millwall navy white, Wimbledon navy yellow, Gillingham blue black,
    Preston white navy, Watford yellow red, Crystal Palace red blue, Rotherham red white,
    Burnley claret sky, Walsall red black, Derby white black, Bradford claret amber,
    Coventry sky white, Stoke red white, Sheffield Wednesday blue white, Brighton blue white,
    Grimsby black white""",
    """Wigan blue white, Crewe red white, Bristol City red white, QPR blue white,
    Oldham blue red, Cardiff blue white, Tranmere white blue, Plymouth green white,
    Luton white orange, Swindon red white, Peterborough blue white, Colchester blue white,
    Blackpool orange white, Stockport blue white, Notts County black white, Brentford red white,
    Port Vale white black, Wycombe sky navy, Barnsley red white, Chesterfield blue white,
    Cheltenham red white, Huddersfield blue white, Mansfield amber blue,
    Northampton claret white""",
    """Rushden white red, Hartlepool blue white, Wrexham red white, Bournemouth red black,
    Scunthorpe claret sky, Lincoln red white, Bury white navy, Oxford yellow navy,
    Torquay yellow navy, York red navy, Kidderminster red white, Cambridge amber black,
    Hull amber black, Darlington white black, Boston amber black, Macclesfield blue white,
    Southend navy white, Leyton Orient red white, Rochdale blue black, Bristol Rovers blue white,
    Swansea white black, Carlisle blue red, Exeter red white, Shrewsbury blue amber""",
)


def _entrant(text: str) -> Entrant:
    name, shirt, trim = text.strip().rsplit(" ", 2)
    return Entrant(name, colours=(KIT[shirt], KIT[trim]))


PRESETS: dict[str, Divisions] = {
    "england-2002": [[_entrant(club) for club in tier.split(",")] for tier in _ENGLAND_2002]
}
