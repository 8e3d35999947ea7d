import pytest

from ftbl_site.accounts.guests import has_made_up_name
from ftbl_site.moderation import acting, reporting
from ftbl_site.moderation.models import Action, Report
from leagues.hosting import joining
from leagues.models import Trophy
from matches import reveal
from matches.engine.verify import disagreements
from matches.models import ChatLine, Match
from tests.support.parties import Gathering


def log():
    return list(Action.objects.order_by("pk").values_list("kind", "operator_name", "person_name"))


def test_letting_a_line_stand_closes_all_its_reports(report, decide, line, owner):
    report(owner, "chat", line)
    report(None, "chat", line)
    decide(words="keep")
    assert not reporting.queue()
    assert ChatLine.objects.exists()
    assert log() == [("dismiss", "opal", "Max")]


def test_one_decision_removes_a_line_and_silences_its_author(report, decide, line, member):
    report(None, "chat", line)
    decide(words="remove", person="24")
    member.refresh_from_db()
    assert (ChatLine.objects.exists(), member.is_silenced) == (False, True)
    assert log() == [("remove", "opal", "Max"), ("silence", "opal", "Max")]


def test_the_author_of_a_deleted_line_can_still_be_banned(report, decide, line, member):
    report(None, "chat", line)
    line.delete()
    decide(person="ban")
    member.refresh_from_db()
    assert not member.is_active


def test_the_log_outlives_both_accounts(report, decide, line, member, operator, make_user, client):
    report(None, "chat", line)
    decide(words="remove", person="ban", reason="Abuse")
    member.delete()
    operator.delete()
    client.force_login(make_user("Next", is_staff=True, is_superuser=True))
    page = client.get("/operator/log/").text
    assert all(word in page for word in ("Banned", "Max", "By opal", "donkey", "Abuse"))


def test_the_second_of_two_operators_changes_nothing(report, decide, by, line):
    report(None, "chat", line)
    read_by_the_second = Report.objects.get()
    decide(words="keep")
    with pytest.raises(acting.CannotAct, match="decided already"):
        acting.decide(by, read_by_the_second, acting.Decision(removes=True))
    assert "decided already" in decide(words="remove").text
    assert ChatLine.objects.exists()


def test_a_decision_that_is_refused_leaves_all_as_it_was(report, decide, league, operator):
    report(None, "chat", league.room.chat.create(author=operator, text="Oops"))
    assert "is staff" in decide(words="remove", person="ban").text
    assert (ChatLine.objects.count(), reporting.queue().count(), log()) == (1, 1, [])


def test_a_bad_new_name_comes_back_with_what_was_typed(report, decide, member):
    report(None, "person", member)
    answer = decide(words="rename", new_name="x" * 31, reason="A long think")
    assert "at most 30 characters" in answer.text
    assert "A long think" in answer.text


def test_a_name_changed_since_its_report_is_left_alone(report, decide, member):
    report(None, "person", member)
    member.name = "Reformed"
    member.save()
    decide(words="remove")
    member.refresh_from_db()
    assert member.name == "Reformed"


def test_removing_a_persons_name_makes_one_up(report, decide, member):
    report(None, "person", member)
    decide(words="remove")
    member.refresh_from_db()
    assert has_made_up_name(member)
    assert (Action.objects.get().text, Action.objects.get().new_name) == ("Max", member.name)


def test_a_persons_old_name_leaves_his_club_and_scoreboards(report, decide, host, league, member):
    host.play_round(league)
    report(None, "person", member)
    decide(words="rename", new_name="Polite")
    badges = [badge for pair in Match.objects.values_list("home", "away") for badge in pair]
    assert {badge.get("manager") for badge in badges} == {None, "Olive", "Polite"}
    assert member.clubs.get().manager_name == "Polite"


def test_matches_still_verify_after_every_rename(report, decide, host, league, member):
    host.play_round(league)
    for kind, subject in ("person", member), ("club", member.clubs.get()), ("league", league):
        report(None, kind, subject)
        decide(words="remove")
    played = Match.objects.exclude(kicked_off_at=None)
    assert [kind for kind, *_ in log()] == ["rename"] * 3
    assert [disagreements(reveal.document(match)) for match in played] == [[], []]


def test_a_leagues_old_name_leaves_its_matches_and_honours(report, decide, host, owner, member):
    league = host.play_season(host.league(owner, member, clubs=2, legs=1, name="Rude"))
    report(None, "league", league)
    decide(words="rename", new_name="Polite")
    assert (Match.objects.get().title, Trophy.objects.get().league_name) == (
        "Polite · Round 1",
        "Polite",
    )


def test_a_club_cannot_be_given_a_rivals_name(report, decide, league, owner, member):
    report(None, "club", member.clubs.get())
    assert "already called" in decide(words="rename", new_name=owner.clubs.get().name).text


def test_whoever_named_a_club_and_left_answers_for_it(report, league, member):
    club = member.clubs.get()
    joining.leave(league, member)
    report(None, "club", club)
    assert Report.objects.get().accused == member


def test_a_party_name_goes_from_its_club_too(report, decide, host, owner, member):
    party = Gathering(host)
    party.arrive("Olive", user=owner)
    party.arrive("Rude", user=member)
    report(owner, "party", member.party_visits.get())
    decide(words="rename", new_name="Polite")
    club = member.clubs.get()
    assert [member.party_visits.get().name, club.manager_name, club.name.split()[0]] == [
        "Polite"
    ] * 3
