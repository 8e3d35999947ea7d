"""A finished match's card."""

from ftbl_site.web.cards import ACCENT, MUTED, WIDTH, Card
from matches.reveal import Json

MIDDLE, APART = WIDTH / 2, 370


def match_card(match: Json) -> Card:
    """From its public document."""
    card, score, winner = Card(match["title"]), match["score"], match["events"][-1]["winner"]
    for side, x in ("home", MIDDLE - APART), ("away", MIDDLE + APART):
        card.shirt(match[side]["colours"], x, 260, 200)
        card.write(match[side]["name"], x, 410, 42, room=420)
        card.write(match[side].get("manager", ""), x, 462, 30, MUTED, room=420)
    card.write(f"{score['home']}\N{EN DASH}{score['away']}", MIDDLE, 260, 190, room=440)
    is_tie_break = winner and score["home"] == score["away"]
    verdict = f"{match[winner]['name']} go through" if is_tie_break else "Full time"
    card.write(verdict, MIDDLE, 515, 30, ACCENT, room=1000)
    return card
