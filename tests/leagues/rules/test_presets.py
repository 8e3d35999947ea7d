from leagues.rules.presets import PRESETS

ENGLAND = [20, 24, 24, 24]


def test_the_preset_has_the_92_clubs_of_2002_03():
    divisions = PRESETS["england-2002"]
    assert [len(division) for division in divisions] == ENGLAND
    assert len({club.name for division in divisions for club in division}) == 92
