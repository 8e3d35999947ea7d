from collections.abc import Iterable

from django import forms
from django.db.models import BooleanField, ExpressionWrapper, Q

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
        if name := wanted.get("name"):
            players = players.filter(Q(name__icontains=name) | Q(club__name__icontains=name))
        if position := wanted.get("position"):
            players = players.filter(position=position)
        if skill := wanted.get("skill"):
            players = players.filter(skill__gte=skill)
        too_dear = Q(asking_price__gt=cash) & ~Q(pk__in=bid_for)
        return players.order_by(
            ExpressionWrapper(too_dear, BooleanField()), *self.ORDERS[wanted.get("order", "")], "pk"
        )
