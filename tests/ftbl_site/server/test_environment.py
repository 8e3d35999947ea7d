import pytest

from ftbl_site.server.environment import Environment

RATES = {"api": "1200/minute", "chat": "10/30 seconds"}


def test_a_rate_that_is_given_replaces_its_default_alone(monkeypatch):
    monkeypatch.setenv("LIMITS", "api=5/hour")
    assert Environment().rates("LIMITS", RATES) == RATES | {"api": "5/hour"}


@pytest.mark.parametrize(
    ("value", "read", "message"),
    [
        ("api=lots", lambda env: env.rates("SETTING", RATES), "api=lots is not a rate"),
        ("chta=1/hour", lambda env: env.rates("SETTING", RATES), "no limit called chta"),
        ("api", lambda env: env.rates("SETTING", RATES), "not understood"),
        ("many", lambda env: env.int("SETTING", 1), "not understood"),
        ("mysql://here/ftbl", lambda env: env.database("SETTING"), "must begin with postgres://"),
    ],
)
def test_a_mistake_stops_the_start_and_names_its_variable(monkeypatch, value, read, message):
    monkeypatch.setenv("SETTING", value)
    with pytest.raises(SystemExit, match=f"^SETTING.*{message}"):
        read(Environment())
