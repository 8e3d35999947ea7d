"""How money and players are written and drawn."""

from django import template
from django.utils.html import format_html

from leagues.models import Club, Fixture, News, Player
from leagues.reports.ledgers import rounded
from leagues.rules import names
from leagues.rules.condition import WORN_OUT
from leagues.rules.money import written
from leagues.rules.players import FULL_FITNESS, SKILLS, Footballer
from matches.engine.teams import Position

register = template.Library()
register.filter("money", written)
register.filter("short_money", rounded)
register.filter("opponent_of", Fixture.opponent_of)
register.filter("surname", names.surname)

INITIALS = dict(zip(Position, ("GK", "DEF", "MID", "ATT"), strict=True))
TONES: dict[str, str] = {
    News.Kind.INJURY: "bad",
    News.Kind.DEBT: "bad",
    News.Kind.BID_LOST: "warn",
    News.Kind.BID_WON: "good",
    News.Kind.SALE: "good",
}


@register.filter
def signed(points: float) -> str:
    return f"{points:+z.1f}"


@register.filter
def tone(kind: str) -> str:
    return TONES.get(kind, "")


@register.simple_tag
def position(name: Position) -> str:
    return format_html('<abbr class="position {0}" title="{0}">{1}</abbr>', name, INITIALS[name])


@register.simple_tag
def stars(skill: int) -> str:
    return format_html(
        '<span class="stars" role="img" aria-label="Skill {}">{}<i>{}</i></span>',
        skill,
        "★" * skill,
        "★" * (SKILLS[-1] - skill),
    )


@register.simple_tag
def fitness(level: int) -> str:
    """The bar spans only the range that playing and resting move through."""
    return format_html(
        '<meter class="fitness" aria-label="Fitness {0}" title="Fitness {0} of {1}" value="{0}" '
        'min="{2}" low="14.5" high="16.5" optimum="{1}" max="{1}"></meter>',
        level,
        FULL_FITNESS,
        WORN_OUT - 2,
    )


@register.inclusion_tag("club/shirt.html")
def shirt(player: Player | Footballer, club: Club | None) -> dict[str, object]:
    colours = club.colours if club else None
    if colours and player.position == Position.GOALKEEPER:
        colours = colours[::-1]
    return {"number": player.number or "", "colours": colours, "dark": _is_dark(colours)}


def _is_dark(colours: list[str] | None) -> bool:
    if colours is None:
        return True
    red, green, blue = bytes.fromhex(colours[0].removeprefix("#"))
    return 0.3 * red + 0.59 * green + 0.11 * blue < 135
