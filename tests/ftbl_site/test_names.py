import pytest

from ftbl_site.names import BadName, clean_name, name_key, search_key

ENGLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
PILE = "a" + "\u0301" * 50000 + "\u0316" * 50000


def clean(text):
    return clean_name(text, "A name", 30)


@pytest.mark.parametrize(
    "name",
    [
        "Nott'm Forest",
        "Nguyễn Thị Ánh",
        "浦和レッズ",
        "전북 현대",
        "علی\u200cرضا",  # noqa: RUF001
        "श्रीनिवास",
        "ကျော်လွှို့",
        "བསྒྲུབས",
        "1º de Maio",
        "⚽\ufe0f",
        "👩\u200d👩\u200d👧",
        ENGLAND,
    ],
)
def test_a_real_name_is_kept_as_typed(name):
    assert clean(name) == name


@pytest.mark.parametrize(
    "typed", [" Émile \t Zola\n", "E\u0301mile Zola", "\ufeffÉmi\u00adle\u00a0\u200b Zola\u200e"]
)
def test_what_comes_unseen_with_a_paste_is_dropped(typed):
    assert clean(typed) == "Émile Zola"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("x" * 31, "at most 30"),
        ("Bu\x00ry", "control"),
        ("Bu\x1bry", "control"),
        ("\u202eyruB", "direction"),
        ("Bury\ud800", "broken"),
        ("", "can be seen"),
        ("\u200b", "can be seen"),
        ("\u200d \ufe0f", "can be seen"),
        ("\u3164\u2800", "can be seen"),
        ("\u0301", "can be seen"),
        ("x" + "\u0316" * 6, "accents"),
        ("x" + "\u0316\u200d" * 6, "accents"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(typed, cause):
    with pytest.raises(BadName, match=f"^A name .*{cause}"):
        clean(typed)


def test_a_huge_name_is_refused_before_it_is_normalised(monkeypatch):
    monkeypatch.setattr("ftbl_site.names.unicodedata", None)
    with pytest.raises(BadName, match="at most 30"):
        clean(PILE)


def test_only_the_start_of_a_huge_text_is_compared():
    assert len(name_key(PILE)) <= 1000


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Émile", "émile"),
        ("Émile", "E\u0301mile"),
        ("Straße", "STRASSE"),
        ("İzmir", "izmir"),
        ("\uff22ury", "bury"),
        ("Bu\u200dry  Town\u200b", "Bury Town"),
        ("Nott\u2019m", "Nott'm"),
    ],
)
def test_two_ways_to_type_a_name_share_a_key(one, other):
    assert name_key(one) == name_key(other)


def test_an_accent_makes_another_name():
    assert name_key("Émile") != name_key("Emile")


@pytest.mark.parametrize("wanted", ["örnvik", "ornvik", "O\u0308RN"])
def test_a_search_ignores_case_and_accents(wanted):
    assert search_key(wanted) in search_key("IF Örnvik")
