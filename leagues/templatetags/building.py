"""Traits, form, offers and waiting decisions, for any page that shows them."""

from typing import Any

from django import template
from django.utils.html import format_html

from leagues.club import academy, offers, training
from leagues.models import Club, Player, Prospect
from leagues.reports import building
from leagues.rules import form, traits, youth
from leagues.rules.players import SKILLS

register = template.Library()

FORM_TONES = {"Superb": "good", "Good": "good", "Poor": "warn"}


@register.simple_tag
def trait_badge(trait: str) -> str:
    if not trait:
        return ""
    return format_html(
        '<span class="badge" title="{}">{}</span>', traits.EFFECTS[trait], traits.NAMES[trait]
    )


@register.filter
def trait_effect(trait: str) -> str:
    return traits.EFFECTS[trait]


@register.simple_tag
def form_badge(percent: int) -> str:
    """Nothing for a player in steady form."""
    word = form.word(percent)
    if word not in FORM_TONES:
        return ""
    return format_html('<span class="badge {}">{} form</span>', FORM_TONES[word], word)


@register.inclusion_tag("club/potential.html")
def potential(prospect: Prospect, skill: int) -> dict[str, Any]:
    def across(stars: float) -> str:
        return f"{100 * stars / SKILLS[-1]:g}%"

    return {
        "words": f"{_stars(prospect.lowest)} to {_stars(prospect.highest)}",
        "age": youth.GROWN_AT,
        "now": across(skill),
        "start": across(prospect.lowest),
        "width": across(prospect.highest - prospect.lowest),
        "ticks": [across(each) for each in SKILLS[:-1]],
    }


@register.simple_tag
def growing(player: Player) -> Prospect | None:
    """His forecast, while he is a graduate who has yet to reach it."""
    return Prospect.objects.filter(player=player).first() if player.age < youth.GROWN_AT else None


@register.simple_tag
def offer_obstacle(buyer: Club, player: Player) -> str | None:
    assert player.club
    squad = player.club.players.footballers()
    him = next(each for each in squad if each.id == player.pk)
    return offers.obstacle(buyer, player.club, squad, him)


@register.inclusion_tag("club/offers_received.html", takes_context=True)
def offers_received(
    context: template.Context, club: Club, player: Player | None = None
) -> dict[str, Any]:
    bids = offers.received(club).filter(player=player) if player else offers.received(club)
    shown = [(bid, offers.proceeds(bid.club, bid.player, bid.fee)) for bid in bids]
    return {"offers": shown, "club": club, "csrf_token": context.get("csrf_token")}


@register.inclusion_tag("club/decisions_waiting.html")
def decisions_waiting(club: Club) -> dict[str, Any]:
    if not club.league.has_building:
        return {}
    return {
        "league": club.league,
        "places": academy.places_left(club),
        "open_for": youth.OPEN_FOR,
        "offers": offers.received(club).filter(accepted=False),
    }


@register.inclusion_tag("club/building_rows.html")
def building_rows(club: Club) -> dict[str, Any]:
    paused = club.training and not training.focus_in_force(club)
    return {"league": club.league, "club": club, "paused": paused}


@register.simple_tag
def facilities_built(club: Club) -> list[building.Works]:
    return [each for each in building.works(club, 0) if each.level]


def _stars(amount: float) -> str:
    return f"{int(amount)}{'½' if amount % 1 else ''}"
