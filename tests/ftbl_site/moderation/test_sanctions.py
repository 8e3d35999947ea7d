from datetime import timedelta

import pytest
from django.urls import reverse

from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.merging import merge
from ftbl_site.accounts.models import User
from ftbl_site.accounts.sanctions import Silenced
from ftbl_site.moderation import acting
from ftbl_site.moderation.models import Action
from leagues.models import League
from tests.support.parties import Gathering
from tests.support.sessions import client_of

DAY = timedelta(days=1)


@pytest.fixture
def act(desk):
    def send(person, action, **fields):
        answer = desk.post(
            reverse("operator_person", args=[person.pk]), {"action": action} | fields
        )
        person.refresh_from_db()
        return answer

    return send


@pytest.fixture
def say(league, member):
    client, address = client_of(member), reverse("room_chat", args=[league.room_id])
    return lambda: client.post(address, {"text": "Hello"}, headers={"HX-Request": "true"})


def test_a_silenced_person_is_told_how_long_is_left(act, say, member, clock):
    act(member, "silence", hours=24)
    clock.advance(timedelta(hours=21))
    assert say().status_code == 403
    assert say().text.endswith("again in 3\xa0hours.")


def test_a_silence_ends_by_itself(act, say, member, clock):
    act(member, "silence", hours=1)
    clock.advance(3600)
    assert say().status_code == 204


def test_a_silence_can_be_lifted(act, say, member):
    act(member, "silence", hours=24)
    act(member, "lift_silence")
    assert say().status_code == 204
    assert Action.objects.first().kind == "lift_silence"


def test_a_silenced_person_still_plays(act, host, league, member):
    act(member, "silence", hours=24)
    assert host.order(league, member, 2).mini_times == 2


def test_a_silenced_person_cannot_rename_himself(act, member):
    act(member, "silence", hours=24)
    assert "has silenced you" in client_of(member).post(reverse("account"), {"name": "Rude"}).text
    assert not User.objects.filter(name="Rude")


def test_nor_his_club(act, league, member):
    act(member, "silence", hours=24)
    answer = client_of(member).post(reverse("league_rename", args=[league.slug]), {"name": "Rude"})
    assert answer.status_code == 403


def test_nor_found_a_public_league(act, host, member):
    act(member, "silence", hours=24)
    host.lobby(member, public=False)
    with pytest.raises(Silenced):
        host.lobby(member)


def test_nor_get_a_name_by_signing_up(act):
    guest = new_guest()
    act(guest, "silence", hours=24)
    fields = {"username": "Rude", "password1": "a long secret", "password2": "a long secret"}
    client_of(guest).post(reverse("sign_up"), fields)
    assert User.objects.get(username="Rude").name == guest.name


def test_a_guests_silence_follows_him_into_an_account(act, member):
    guest = new_guest()
    act(guest, "silence", hours=24)
    merge(guest, member)
    member.refresh_from_db()
    assert member.is_silenced


def test_a_ban_signs_him_out_and_lifting_it_signs_him_in_again(act, member):
    client = client_of(member)
    act(member, "ban")
    assert client.get(reverse("account")).status_code == 302
    act(member, "lift_ban")
    assert client.get(reverse("account")).status_code == 200


def test_a_banned_browser_gets_no_new_guest(act, say, member):
    act(member, "ban")
    assert (say().status_code, say().text) == (403, "The site's operator has banned this account.")
    assert not User.objects.filter(is_guest=True)


@pytest.mark.parametrize(("password", "is_told"), [("right", True), ("wrong", False)])
def test_only_the_right_password_learns_of_a_ban(act, client, make_user, password, is_told):
    act(make_user("Bo", password="right"), "ban")
    answer = client.post(reverse("sign_in"), {"username": "bo", "password": password})
    assert ("has banned" in answer.text) is is_told


def test_the_operator_cannot_lock_himself_out(act, operator):
    assert act(operator, "ban").status_code == 400
    assert operator.is_active


def test_the_log_offers_to_lift_only_what_is_in_force(by, desk, clock, owner, member):
    acting.silence(by, owner, DAY)
    acting.ban(by, member)
    clock.advance(DAY)
    page = desk.get("/operator/log/").text
    assert ("Lift the ban" in page, "Lift the silence" in page) == (True, False)


def test_a_double_tap_is_logged_once(act, member):
    for _ in range(2):
        act(member, "silence", hours=1, once="tap", csrfmiddlewaretoken="x")
    assert Action.objects.count() == 1


def test_all_of_one_persons_chat_can_be_removed(act, league, owner, member):
    for author in member, owner, member:
        league.room.chat.create(author=author, text="Hello")
    act(member, "clear_chat")
    assert [line.author for line in league.room.chat.all()] == [owner]


def test_a_banned_owners_league_can_pass_on_while_his_career_stays(
    act, host, league, owner, member
):
    career = host.league(owner, kind=League.Kind.CAREER, public=False)
    act(owner, "ban")
    act(owner, "unseat")
    league.refresh_from_db()
    assert (league.owner, owner.clubs.get().league) == (member, career)


def test_and_so_can_his_party(act, host, owner, member):
    party = Gathering(host)
    for user in owner, member:
        party.arrive(user.name, user=user)
    act(owner, "ban")
    act(owner, "unseat")
    party.league.refresh_from_db()
    assert party.league.owner == member
    assert not party.league.clubs.filter(name__startswith="Olive")


def test_only_a_banned_person_loses_his_clubs(act, league, member):
    assert act(member, "unseat").status_code == 400
    assert member.clubs.exists()


def test_people_are_found_whatever_their_case_and_accents(desk, make_user, member):
    emile = make_user("Émile")
    assert list(desk.get("/operator/people/?name=EMI").context["page"]) == [emile]


def test_with_no_search_the_silenced_and_banned_are_listed(by, desk, owner, member, outsider):
    acting.silence(by, owner, DAY)
    acting.ban(by, member)
    assert set(desk.get("/operator/people/").context["page"]) == {owner, member}
