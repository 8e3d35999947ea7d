from urllib.parse import unquote

import pytest
from django.contrib.auth import get_user
from django.urls import reverse

from ftbl_site.accounts.models import User
from ftbl_site.web import limits

PASSWORD = "four-four-two"


def sign_up(client, name, password=PASSWORD):
    form = {"username": name, "password1": password, "password2": password}
    return client.post(reverse("sign_up"), form)


def test_signing_up_signs_in(client, db):
    sign_up(client, "Zoë")
    assert get_user(client).name == "Zoë"


@pytest.mark.parametrize(
    ("name", "password", "reason"),
    [
        ("OLIVE", PASSWORD, "Somebody has that name"),
        ("x" * 31, PASSWORD, "at most 30"),
        ("\ufdfa" * 20, PASSWORD, "at most 30"),
        ("<b>", PASSWORD, "only letters"),
        ("Sam", "short", "too short"),
        ("Sam", "password", "too common"),
    ],
)
def test_a_bad_sign_up_says_why(client, owner, name, password, reason):
    assert reason in sign_up(client, name, password).text
    assert User.objects.count() == 1


def test_a_name_stays_text(client, owner):
    client.force_login(owner)
    page = client.post(reverse("account"), {"name": "<img src=x>"}, follow=True).text
    assert "&lt;img src=x&gt;" in page
    assert "<img src=x" not in page


def test_the_account_page_lists_the_muted_and_unmutes_them(client, owner, member):
    client.force_login(owner)
    client.post(reverse("mute", args=[member.pk]))
    assert member.name in client.get(reverse("account")).text
    assert not member.muted.exists()
    client.post(reverse("unmute", args=[member.pk]))
    assert not owner.muted.exists()


def test_deleting_an_account_takes_its_password_and_the_league_plays_on(
    client, host, make_user, member
):
    owner = make_user("Olive", password=PASSWORD)
    league = host.league(owner, member)
    client.force_login(owner)
    assert "not your password" in client.post(reverse("account_delete"), {"password": "x"}).text
    client.post(reverse("account_delete"), {"password": PASSWORD})
    assert list(User.objects.all()) == [member]
    assert host.play_round(league).owner == member


def test_a_guest_deletes_his_account_without_a_password(client, db):
    client.post(reverse("play_now"))
    client.post(reverse("account_delete"))
    assert not User.objects.exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["ada", "ADA"])
def test_a_name_taken_while_the_password_is_hashed_is_refused(client, make_user, monkeypatch, name):
    monkeypatch.setattr(
        limits, "spend", lambda limit, key: limit == "sign_ups" and make_user("Ada")
    )
    assert "Somebody has that name" in sign_up(client, name).text


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/rules/", "/rules/"), ("//other.example/", "/account/")]
)
def test_a_form_on_another_page_leads_back_there_but_never_to_another_site(
    client, owner, member, wanted, reached
):
    client.force_login(owner)
    for address in reverse("account"), reverse("unmute", args=[member.pk]):
        assert client.post(address, {"name": "Olive", "next": wanted}).url == reached


def test_signing_up_leads_back_to_where_it_was_offered(client, db):
    form = {"username": "Sam", "password1": PASSWORD, "password2": PASSWORD}
    assert client.post(reverse("sign_up", query={"next": "/rules/"}), form).url == "/rules/"


def test_a_form_that_asks_only_for_a_name_leaves_the_e_mail_address(client, make_user, settings):
    settings.FTBL_MAIL = True
    client.force_login(make_user(email="sam@ftbl.example"))
    client.post(reverse("account"), {"name": "Samuel"})
    assert User.objects.values_list("name", "email").get() == ("Samuel", "sam@ftbl.example")


@pytest.mark.parametrize("name", ["Émile", "E\u0301MILE", "émi\u200ble"])
def test_a_name_is_taken_however_it_is_typed(client, make_user, name):
    make_user("émile")
    assert "Somebody has that name" in sign_up(client, name).text


@pytest.mark.parametrize("name", ["श्रीनिवास", "สมศักดิ์", "田中"])
def test_a_name_in_any_script_signs_up(client, db, name):
    sign_up(client, name)
    assert get_user(client).username == name


@pytest.mark.parametrize(
    ("name", "cause"), [("\u200b", "can be seen"), ("\u202eevilO", "direction"), ("x" * 31, "30")]
)
def test_a_bad_shown_name_says_why(client, owner, name, cause):
    client.force_login(owner)
    assert (
        cause in client.post(reverse("account"), {"name": name}).context["form"].errors["name"][0]
    )
    assert get_user(client).name == "Olive"


def test_the_sign_in_name_is_shown_after_the_other_has_changed(client, owner):
    client.force_login(owner)
    page = client.post(reverse("account"), {"name": "The Boss"}, follow=True).text
    assert "You sign in as <b>olive</b>" in page


def test_every_way_to_sign_in_from_an_invite_leads_back_to_it(client, host, owner, settings):
    settings.FTBL_MAIL = True
    invite = reverse("league_invite", args=[host.lobby(owner).invite_token])
    routes = "sign_in", "sign_up", "password_reset"
    sign_in, signing_up, reset = (reverse(each, query={"next": invite}) for each in routes)
    for page, link in (
        (invite, sign_in),
        (sign_in, signing_up),
        (signing_up, sign_in),
        (sign_in, reset),
    ):
        assert f'href="{unquote(link)}"' in unquote(client.get(page).text)
    assert client.post(reset, {"email": "sam@ftbl.example"}).url == sign_in
