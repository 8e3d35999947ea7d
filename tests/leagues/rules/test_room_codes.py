from itertools import product
from random import Random

import pytest
from django.conf import settings
from limits import parse

from leagues.parties.codes import LIFE
from leagues.rules import room_codes


def test_no_code_has_a_vowel_a_digit_or_a_letter_that_passes_for_another():
    random = Random(1)
    used = set("".join(room_codes.draw(random) for _ in range(200)))
    assert used == set(room_codes.LETTERS)
    assert used.isdisjoint("AEIOUY0123456789GLQV")


@pytest.mark.parametrize("code", ["BFCKRD", "SHTHDR", "DKKKPM", "RWNKRS", "XXXBCD"])
def test_consonants_that_spell_something_rude_are_drawn_again(code):
    class Rigged(Random):
        letters = iter(code + "BCDHMR")

        def choice(self, _):
            return next(self.letters)

    assert room_codes.draw(Rigged()) == "BCDHMR"


def test_one_address_has_under_one_chance_in_20000_of_guessing_a_code_in_its_life():
    rate = parse(settings.FTBL_LIMITS["network_codes"])
    tries = rate.amount * (LIFE.total_seconds() / rate.get_expiry() + 1)
    # Every rude run has at most four letters, so polite codes can be counted by their endings.
    ends = dict.fromkeys(
        filter(room_codes.is_polite, map("".join, product(room_codes.LETTERS, repeat=3))), 1
    )
    for _ in range(room_codes.LENGTH - 3):
        longer = {}
        for (end, count), letter in product(ends.items(), room_codes.LETTERS):
            if room_codes.is_polite(end + letter):
                longer[end[1:] + letter] = longer.get(end[1:] + letter, 0) + count
        ends = longer
    assert tries / sum(ends.values()) < 1 / 20_000
