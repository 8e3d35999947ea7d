import pytest
from django.urls import reverse

from tests.support.routes import routes
from tests.support.sessions import client_of
from tests.support.world import World

FIELDS = ("name", "username", "email", "password", "text", "word", "fee", "next", "club", "times")
PILE = "a" + "\u0301" * 50000 + "\u0316" * 50000


def multipart(client, charset, name):
    body = f'--b\r\nContent-Disposition: form-data; name="username"\r\n\r\n{name}\r\n--b--\r\n'
    kind = f"multipart/form-data; boundary=b; charset={charset}"
    return client.generic("POST", reverse("sign_in"), body.encode("latin-1"), kind)


@pytest.mark.parametrize(
    ("text", "cause"), [(PILE, "100,001 characters"), ("a\0b", "null")], ids=["huge", "nul"]
)
def test_every_route_refuses_what_no_form_could_want(host, owner, member, text, cause):
    world, client = World(host, owner, member), client_of(owner)
    for number, name in enumerate(routes()):
        answer = client.post(world.address(name), {FIELDS[number % len(FIELDS)]: text})
        assert (answer.status_code, cause in answer.text) == (400, True), name
        assert len(answer.content) < 20_000, name


def test_a_pasted_list_of_clubs_may_be_long(client, db):
    pasted = "A\nB\nC\nD" + "\n" * 5000
    assert client.post(reverse("league_preview"), {"pasted": pasted}).status_code == 200


@pytest.mark.parametrize("charset", ["utf-7", "hex", "punycode", "unicode_escape"])
def test_an_odd_character_set_is_refused(client, db, charset):
    answer = multipart(client, charset, "+2AA-")
    assert (answer.status_code, "Use UTF-8" in answer.text) == (400, True)


def test_an_old_clients_character_set_is_read(client, db):
    assert 'value="Émile"' in multipart(client, "ISO-8859-1", "Émile").text


def test_a_broken_session_cookie_is_the_same_as_none(client, db):
    answer = client.get("/", HTTP_COOKIE='sessionid="abcdefgh\\000ijkl"')
    assert (answer.status_code, answer.wsgi_request.COOKIES) == (200, {})


def test_a_nul_in_a_path_or_a_header_is_refused(admin_client):
    assert admin_client.get("/admin/accounts/user/%00/change/").status_code == 400
    assert admin_client.post(reverse("sign_in"), HTTP_USER_AGENT="a\0b").status_code == 400


def test_a_nul_in_a_query_is_ignored(admin_client, owner):
    assert owner.name in admin_client.get("/admin/accounts/user/?q=ol%00ive").text
