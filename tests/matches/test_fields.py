from matches.fields import SetupField


def test_the_dictionary_still_opens_a_setup_that_was_packed_with_it():
    stored = bytes.fromhex("78bb7304c608c3d283c32c526b01ff030d40")
    assert SetupField().from_db_value(stored) == {"format": "pitch", "rules": "touchline"}
