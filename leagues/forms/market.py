from collections.abc import Callable, Collection

from django import forms

from ftbl_site.names import search_key
from leagues.models.players import Player, PlayerQuerySet
from leagues.rules.players import POSITIONS, SKILLS


class FeeForm(forms.Form):
    fee = forms.IntegerField(error_messages={"invalid": "Give a whole number of pounds."})


class SearchForm(forms.Form):
    ORDERS: dict[str, Callable[[Player], tuple[int, ...]]] = {
        "": lambda player: (-player.skill, player.fees.lowest),
        "price": lambda player: (player.fees.lowest,),
        "age": lambda player: (player.age, -player.skill),
    }

    name = forms.CharField(
        label="Player or club", required=False, max_length=40, widget=forms.SearchInput
    )
    position = forms.ChoiceField(
        required=False, choices=[("", "Any"), *((each, each.title()) for each in POSITIONS)]
    )
    skill = forms.TypedChoiceField(
        required=False, coerce=int, choices=[("", "Any"), *((n, f"{n} and up") for n in SKILLS[1:])]
    )
    order = forms.ChoiceField(
        label="Show first",
        required=False,
        choices=[("", "The best"), ("price", "The cheapest"), ("age", "The youngest")],
    )

    def search(self, players: PlayerQuerySet, cash: int, bid_for: Collection[int]) -> list[Player]:
        """Those within reach come first. A field that is not understood narrows nothing."""
        self.is_valid()
        wanted = self.cleaned_data
        if key := search_key(wanted.get("name", "")):
            named = players.values_list("pk", "name", "club__name")
            found = [pk for pk, *names in named if any(key in search_key(n or "") for n in names)]
            players = players.filter(pk__in=found)
        if position := wanted.get("position"):
            players = players.filter(position=position)
        if skill := wanted.get("skill"):
            players = players.filter(skill__gte=skill)
        order = self.ORDERS[wanted.get("order", "")]

        def out_of_reach(player: Player) -> bool:
            return player.fees.lowest > cash and player.pk not in bid_for

        return sorted(players, key=lambda player: (out_of_reach(player), order(player), player.pk))
