import io
import json

import pytest
from django.core.management import CommandError, call_command

from ftbl_site.accounts import api_tokens, bots
from ftbl_site.accounts.models import User


def test_a_bot_keeps_its_mark_whatever_it_is_renamed(make_user):
    bot = make_user("Reader", is_bot=True)
    bot.name = "A name of thirty letters, full"
    bot.save(update_fields=["name"])
    bot.refresh_from_db()
    assert bot.name == "A name of thirty letters [bot]"


def create_bot(*arguments):
    out = io.StringIO()
    call_command("create_bot", *arguments, stdout=out, stderr=io.StringIO())
    return out.getvalue().strip()


def test_the_command_gives_a_token_that_works(db):
    made = json.loads(create_bot("Deep Press", "--json"))
    assert (made["name"], api_tokens.look_up(made["token"]).user_id) == (
        "Deep Press [bot]",
        made["id"],
    )


def test_without_json_it_prints_the_token_alone(db):
    assert api_tokens.look_up(create_bot("Reader")).user.is_bot


def test_it_replaces_a_token_only_when_asked(db):
    first = create_bot("Reader")
    with pytest.raises(CommandError, match="--renew"):
        create_bot("READER")
    assert api_tokens.look_up(first)
    assert api_tokens.look_up(create_bot("Reader", "--renew"))
    assert not api_tokens.look_up(first)


def test_it_leaves_a_persons_bot_alone(owner):
    bots.create("Reader", owner)
    with pytest.raises(CommandError, match="belongs to Olive"):
        create_bot("Reader", "--renew")


@pytest.mark.parametrize(("name", "cause"), [("x" * 25, "at most 24"), (" ", "can be seen")])
def test_a_bad_name_is_refused_with_its_cause(db, name, cause):
    with pytest.raises(CommandError, match=cause):
        create_bot(name)


def test_a_person_has_only_so_many(owner):
    for number in range(bots.MOST_BOTS):
        bots.create(f"Reader {number}", owner)
    with pytest.raises(bots.CannotMakeBot, match="Delete one first"):
        bots.create("One more", owner)


def test_a_ban_of_its_keeper_stops_a_bot(owner):
    token = bots.renew_token(bots.create("Reader", owner))
    assert api_tokens.look_up(token)
    User.objects.filter(pk=owner.pk).update(is_active=False)
    assert not api_tokens.look_up(token)


def test_it_goes_with_its_keeper_and_hands_its_club_back(host, owner, member):
    league = host.league(member, bots.create("Reader", owner), admits_bots=True)
    owner.delete()
    assert [club.manager for club in league.clubs.exclude(tenure=None)] == [member]
