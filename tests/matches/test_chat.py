import pytest
from django.urls import reverse

from matches import chat
from matches.models import ChatLine, Room

pytestmark = pytest.mark.django_db


@pytest.fixture
def room():
    return Room.objects.create()


def post(client, room, text):
    return client.post(reverse("room_chat", args=[room.pk]), {"text": text})


@pytest.mark.parametrize("text", ["<img src=x onerror=alert(1)>", "=1+1", "Atlético & Nott'm ⚽"])
def test_a_visitor_becomes_a_guest_and_his_words_stay_as_typed(client, room, text):
    assert post(client, room, text).status_code == 204
    assert [line["text"] for line in chat.latest(room.pk)] == [text]
    assert ChatLine.objects.get().author.is_guest


def test_a_line_loses_its_breaks_and_control_characters():
    assert chat.clean(" Come\r\n on\x00  Bury\x1b ") == "Come on Bury"


@pytest.mark.parametrize(("text", "cause"), [(" \n", "Write some"), ("x" * 201, "holds 200")])
def test_an_empty_or_long_line_is_refused_with_the_cause(client, room, text, cause):
    response = post(client, room, text)
    assert (response.status_code, cause in response.text) == (400, True)
    assert not ChatLine.objects.exists()


def test_talking_too_fast_is_refused(client, room, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"chat": "2/minute"}
    assert [post(client, room, "Goal").status_code for _ in range(3)] == [204, 204, 429]
    assert ChatLine.objects.count() == 2


def test_an_outsider_cannot_talk_in_a_private_room(client):
    assert post(client, Room.objects.create(public=False), "Hello").status_code == 404


def test_a_room_keeps_only_its_latest_lines(room, make_user, monkeypatch):
    monkeypatch.setattr(chat, "KEPT", 3)
    author = make_user()
    for text in "abcde":
        chat.say(room, author, text)
    assert sorted(room.chat.values_list("text", flat=True)) == ["c", "d", "e"]


def test_only_the_latest_thirty_lines_are_on_show(room, owner):
    for number in range(32):
        room.chat.create(author=owner, text=number)
    assert [int(line["text"]) for line in chat.latest(room.pk)] == list(range(2, 32))


@pytest.mark.parametrize(
    ("text", "cause"), [("\u200b\u3164", "Write some"), ("x" + "\u0316" * 99, "accents")]
)
def test_a_line_that_is_unseen_or_would_cover_others_is_refused(text, cause):
    with pytest.raises(chat.BadChatLine, match=cause):
        chat.clean(text)


def test_a_line_cannot_reverse_the_text_around_it():
    assert chat.clean("\u202eCome on") == "Come on"


def test_a_new_guest_is_told_which_author_he_is(client, room):
    assert int(post(client, room, "Hello")["Chat-Author"]) == ChatLine.objects.get().author_id
