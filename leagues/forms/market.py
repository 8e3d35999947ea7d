from collections.abc import Iterable

from django import forms
from django.db.models import Case, Q, When

from ftbl_site.names import search_key
from leagues.models.players import PlayerQuerySet
from leagues.rules.players import POSITIONS, SKILLS


class FeeForm(forms.Form):
    fee = forms.IntegerField(error_messages={"invalid": "Give a whole number of pounds."})


class SearchForm(forms.Form):
    ORDERS = {
        "": ("-skill", "asking_price"),
        "price": ("asking_price",),
        "age": ("age", "-skill"),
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

    def search(self, players: PlayerQuerySet, cash: int, bid_for: Iterable[int]) -> PlayerQuerySet:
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
        within_reach = Q(asking_price__lte=max(cash, 0)) | Q(pk__in=bid_for)
        reach = Case(When(within_reach, then=0), default=1)
        return players.order_by(reach, *self.ORDERS[wanted.get("order", "")], "pk")
