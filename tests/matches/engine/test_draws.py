import hashlib
import hmac

from matches.engine.draws import Draws, canonical, commitment


def test_the_commitment_is_the_sha256_of_the_seeds_bytes():
    assert commitment(b"abc").startswith("ba7816bf8f01cfea414140de5dae2223")


def test_canonical_json_has_sorted_keys_no_spaces_and_only_ascii():
    assert canonical({"b": [1, None], "a": "é"}) == b'{"a":"\\u00e9","b":[1,null]}'


def numbers_by_hand(blocks):
    digest = hashlib.sha256(b'{"a":1}').digest()
    stream = b"".join(hmac.digest(b"seed", digest + n.to_bytes(8), "sha256") for n in range(blocks))
    return [int.from_bytes(stream[at : at + 8]) for at in range(0, len(stream), 8)]


def test_draws_are_the_documented_hmac_stream():
    draws = Draws(b"seed", {"a": 1})
    assert [draws.below(36) for _ in range(12)] == [each % 36 for each in numbers_by_hand(3)]


def test_a_number_that_would_bias_the_draw_is_passed_over():
    bound = 2**63 + 1
    fair = [each for each in numbers_by_hand(5) if each < bound]
    draws = Draws(b"seed", {"a": 1})

    assert 0 < len(fair) < 20
    assert [draws.below(bound) for _ in fair] == fair
