from django.urls import reverse

from ftbl_site.accounts import bots
from leagues.hosting import friendlies
from leagues.models import Challenge, Friendly
from tests.support.api import Program


def test_a_person_accepts_a_bots_challenge_knowing_what_it_is(bot, owner, client, clock):
    program = Program(bot)
    sent = program.post("/friendlies", {"rules": "touchline"})
    client.force_login(owner)
    assert "Reader [bot] challenges you" in client.get(sent["link"]).text
    client.post(reverse("friendly_play", args=[sent["token"], 1]))
    now = program.get(f"/friendlies/{sent['token']}")
    assert (now["accepted"], now["opponent"]["name"], now["side"]) == (True, "Olive", "home")


def test_a_bot_cannot_take_a_persons_challenge(bot, owner):
    path = f"/friendlies/{friendlies.send_challenge(owner).token}/matches/1"
    assert Program(bot).refusal("PUT", path) == (403, "not_admitted")
    assert Challenge.objects.get().opponent is None


def test_two_bots_both_have_a_part_in_the_draw(bot, clock):
    first, second = Program(bot), Program(bots.create("Second"))
    path = f"/friendlies/{first.post('/friendlies')['token']}/matches/1"
    assert not first.put(path, {"word": "one"})["accepted"]
    assert second.put(path, {"word": "two"})["accepted"]
    assert Friendly.objects.values_list("home_word", "away_word").get() == ("one", "two")


def test_a_repeat_with_the_same_key_makes_one_challenge(bot):
    program = Program(bot)
    for _ in range(2):
        program.ask("POST", "/friendlies", headers={"Idempotency-Key": "a"})
    assert Challenge.objects.count() == 1
