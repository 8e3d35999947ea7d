import pytest

from ftbl_site.refusals import BadInput
from leagues.forms import cleaned
from leagues.forms.competitions import ChampionshipForm
from leagues.forms.market import FeeForm


@pytest.mark.parametrize(
    ("form", "words"),
    [
        (FeeForm({"fee": "lots"}), "Give a whole number of pounds."),
        (FeeForm({}), "The fee is missing."),
        (ChampionshipForm({"season": "x"}), "Enter a whole number for the season."),
        (ChampionshipForm({"division": "0"}), "The division must be at least 1."),
    ],
)
def test_a_form_without_a_page_is_refused_in_a_sentence(form, words):
    with pytest.raises(BadInput) as refusal:
        cleaned(form)
    assert str(refusal.value) == words
