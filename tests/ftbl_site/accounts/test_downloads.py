import json

from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.urls import reverse

from ftbl_site.accounts import downloads
from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.models import User
from ftbl_site.moderation import acting
from leagues.hosting import friendlies, joining
from leagues.models import Tenure
from tests.support.matches import open_calls, play_out, touchline_match
from tests.support.sessions import client_of
from tests.support.world import World

# Columns that refer to a person, and have no section of their own.
EXCUSED = {
    "accounts.User_muted.to_user": "who has muted him is their business",
    "leagues.Club.tenure": "the same rows as Club.manager",
    "leagues.PersonalResult.rival": "his rival's copy of a result of his own",
    "leagues.Trophy.tenure": "the same rows as Trophy.manager",
}
SECRET_COLUMNS = ("password", "token", "digest", "hash", "seed", "keys", "pending", "timeline")


def label(field):
    return f"{field.model._meta.label}.{field.name}"


def columns_left_out():
    """A tenure stands for its manager, so what refers to one refers to a person."""
    models = apps.get_models(include_auto_created=True)
    fields = (field for model in models for field in model._meta.concrete_fields)
    personal = {label(each) for each in fields if each.related_model in (User, Tenure)}
    given = {f"{s.model._meta.label}.{s.link.split('__')[0]}" for s in downloads.sections()}
    return personal - given


def download(user):
    return client_of(user).get(reverse("account_download"))


def test_every_column_that_refers_to_a_person_is_in_the_download():
    assert columns_left_out() == EXCUSED.keys(), "add a Section to its app's personal_data.py"


def test_that_check_notices_a_model_with_no_section(monkeypatch):
    others = [each for each in downloads.sections() if each.model is not LogEntry]
    monkeypatch.setattr(downloads, "sections", lambda: others)
    assert columns_left_out() - EXCUSED.keys() == {"admin.LogEntry.user"}


def test_no_section_gives_a_column_that_is_named_like_a_secret():
    columns = {name for section in downloads.sections() for name in section.columns}
    assert [name for name in columns if name.endswith(SECRET_COLUMNS)] == []


def test_it_is_a_file_of_what_he_has_done(host, owner, member):
    World(host, owner, member)
    answer = download(member)
    data = answer.json()
    assert answer["Content-Disposition"].startswith("attachment")
    assert (data["account"]["name"], data["chat_lines"][0]["text"]) == ("Max", "Come on!")
    assert [len(data[each]) for each in ("tenures", "challenges", "parties_joined")] == [2, 1, 1]
    assert data["results"]
    assert data["news"]


def test_it_holds_no_key_to_his_account_or_his_leagues(host):
    guest = new_guest()
    league, challenge = host.league(guest), friendlies.send_challenge(guest)
    browser = guest.recipients.create(transport="push", address="https://push.example/secret")
    keys = guest.guest_token, guest.password, guest.tenures.get().calendar_token, league.seed
    keys += league.invite_token, challenge.token, browser.address, browser.token
    text = download(guest).text
    assert [key for key in keys if key in text] == []


def test_he_learns_of_reports_and_measures_but_not_who_was_behind_them(
    host, owner, member, operator
):
    client_of(owner).post(reverse("report", args=["person", member.pk]), {"note": "From Olive"})
    acting.clear_chat(acting.Operator(operator, "Spam"), member)
    owner.muted.add(member)
    answer = download(member)
    assert answer.json()["reports_of_you"][0]["text"] == "Max"
    assert answer.json()["moderation_of_you"][0]["reason"] == "Spam"
    assert [name for name in ("Olive", "opal", '"reporter"') if name in answer.text] == []


def test_his_orders_are_his_alone(host, owner, member, outsider):
    league = host.league(owner, member, clubs=2)
    club = member.clubs.get()
    host.order(league, owner, 1)
    host.order(league, member, 2)
    host.play_round(league)
    joining.leave(league, member)
    joining.join(league, outsider, club.pk)
    host.order(league, outsider, 3)
    orders = [download(each).json()["orders"] for each in (owner, member, outsider)]
    assert [[order["mini_times"] for order in each] for each in orders] == [[1], [2], [3]]


def test_a_result_is_not_given_away_before_the_whistle(clock, owner, member):
    challenge = friendlies.send_challenge(owner)
    friendlies.play(challenge, member, 1)
    clock.advance(friendlies.COUNTDOWN)
    friendlies.kick_off(challenge.friendlies.get().pk)
    assert download(owner).json()["results"] == []
    clock.move_to(owner.results.get().ended_at)
    assert len(download(owner).json()["results"]) == 1


def test_his_calls_come_at_full_time(clock, owner, member):
    match = touchline_match(owner, member)
    open_calls(match, clock, 1)
    address = reverse("match_call", args=[match.pk, 1])
    assert client_of(owner).post(address, {"call": "press"}).status_code == 200
    assert download(owner).json()["calls"] == []
    play_out(match, clock)
    assert "press" in str(download(owner).json()["calls"])
    assert "press" not in str(download(member).json()["calls"])


def test_downloads_are_limited(owner, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"downloads": "1/hour"}
    assert [download(owner).status_code for _ in range(2)] == [200, 429]


def test_the_operator_can_fetch_it_for_a_banned_person(member, capsys):
    acting.ban(acting.Operator(None), member)
    call_command("personal_data", "max")
    assert json.loads(capsys.readouterr().out)["moderation_of_you"][0]["kind"] == "ban"
