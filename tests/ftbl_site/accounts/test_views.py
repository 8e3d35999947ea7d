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
