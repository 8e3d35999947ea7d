"""What a footballer looks like. His name decides it, and his age changes it a little.

The parts are named as in `static/img/faces.svg`.
"""

from random import Random
from typing import NamedTuple

SKINS = ("#fbdcc6", "#f3c9a5", "#e8b48b", "#d49a6a", "#b97c50", "#9a623c", "#7d4b2e", "#653d28")
FAIR_SKINS = SKINS[:3]
DARK_HAIR = ("#1d1a1c", "#2e211b", "#45291b")
FAIR_HAIR = ("#6b4226", "#94622f", "#c9983f", "#e3c36f", "#b4501e")
GREY = "#b9bcc2"

STRAIGHT_CUTS = ("crop", "parting", "quiff", "fringe", "spikes", "curtains", "long", "knot")
CURLY_CUTS = ("crop", "buzz", "curls", "afro", "high-top", "locs", "crest")
BEARDS = ("stubble", "stubble", "full", "goatee", "moustache")
HEADS = EYES = BROWS = NOSES = 4
MOUTHS = 5

LINED_FROM = 30
GREYING_A_YEAR = 0.07
NEVER = 99


class Face(NamedTuple):
    skin: str
    hair_colour: str
    head: int
    eyes: int
    brows: int
    nose: int
    mouth: int
    hair: str
    beard: str  # blank for none
    lined: bool


def face_of(name: str, age: int) -> Face:
    """Every draw is made whatever the age, so that he is the same man from year to year."""
    random = Random(f"face/{name}")
    skin = random.choice(SKINS + FAIR_SKINS)
    fair = skin in FAIR_SKINS
    colour = random.choice(DARK_HAIR + FAIR_HAIR if fair else DARK_HAIR)
    features = [random.randrange(count) for count in (HEADS, EYES, BROWS, NOSES, MOUTHS)]
    hair = random.choice(STRAIGHT_CUTS if random.random() < (0.8 if fair else 0.3) else CURLY_CUTS)
    beard, bearded_from = random.choice(BEARDS), random.choice((21, 23, 26, 29, NEVER, NEVER))
    receding_from = random.choice((27, 30, *[NEVER] * 6))
    greying_from = random.randint(28, 36)
    if age >= receding_from:
        hair = "receding" if age < receding_from + 4 else "bald"
    head, eyes, brows, nose, mouth = features
    return Face(
        skin=skin,
        hair_colour=_mixed(colour, GREY, GREYING_A_YEAR * max(0, age - greying_from)),
        head=head,
        eyes=eyes,
        brows=brows,
        nose=nose,
        mouth=mouth,
        hair=hair,
        beard=beard if age >= bearded_from else "",
        lined=age >= LINED_FROM,
    )


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * min(share, 1)) for a, b in pairs).hex()
