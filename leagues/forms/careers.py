from django import forms

from ftbl_site import crests
from leagues.forms.rules import RulesForm
from leagues.hosting.careers import PRESET, STARTING_CLUBS
from leagues.rules import pyramid
from leagues.rules.presets import PRESETS
from matches.engine.registry import format_choices
from matches.engine.setups import Format

PROSPECTS = (
    ("Favourites", "The board wants promotion, or something near it."),
    ("Contenders", "A good signing or two could take them up."),
    ("Outsiders", "Build this season, and climb the next."),
    ("Strugglers", "The longest road to the top."),
)


class CareerForm(RulesForm):
    format = forms.ChoiceField(choices=format_choices, initial=Format.WHEEL)
    level = forms.TypedChoiceField(
        label="Robots' level",
        choices=[(level, level) for level in pyramid.LEVELS],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect,
        help_text="1 is for beginners. Each level up makes robots stronger against you, and cup "
        "upsets rarer. Your starting cash is the same.",
    )
    club = forms.ChoiceField(
        choices=[(club.name, club.name) for club in STARTING_CLUBS], initial=STARTING_CLUBS[0].name
    )

    @property
    def prospects(self) -> list[tuple[str, str, list[dict[str, object]]]]:
        """The clubs in equal groups, from the strongest down."""
        first = sum(map(len, PRESETS[PRESET][:-1])) + 1  # as the league will number them
        badges: list[dict[str, object]] = [
            {"name": club.name, "colours": club.colours, "crest": crests.by_number(number)}
            for number, club in enumerate(STARTING_CLUBS, first)
        ]
        size = len(STARTING_CLUBS) // len(PROSPECTS)
        return [
            (name, outlook, badges[index * size : (index + 1) * size])
            for index, (name, outlook) in enumerate(PROSPECTS)
        ]


class JobForm(forms.Form):
    club = forms.IntegerField(min_value=1, max_value=2**31 - 1)
