"""Every route and socket, tried by everybody. A new one fails here until it is given a rule."""

from enum import IntEnum

import pytest
from django.db import connection, transaction
from django.urls import reverse

from ftbl_site import routing
from ftbl_site.accounts import api_tokens, bots
from leagues.hosting import friendlies, joining, owning
from leagues.matchday.orders import open_fixture
from tests.support.api import OPERATIONS, call_route, give_token
from tests.support.routes import CARDS, routes
from tests.support.sessions import client_of
from tests.support.sockets import Closed
from tests.support.world import World


class Role(IntEnum):
    STRANGER = 0
    OUTSIDER = 1  # signed in, and nothing more
    MEMBER = 2  # let in to watch
    MANAGER = 3
    OWNER = 4


# The least that one must be. In a public league, everybody counts as a member.
RULES = {
    Role.STRANGER: """
        home watch rules my_clubs league_list league_new league_preview play_now career_new
        sign_up sign_in sign_out password_reset password_reset_confirm manager mute friendly_new
        continue league_invite club_calendar friendly friendly_play friendly_watch api_root
        api:api-root api:openapi-json api:openapi-view api:wheel api:upset_chance api:list_matches
        notices_confirm notices_unsubscribe
        party_new party_code party_join ladder ladder_week ladder_bots api:get_ladder
        api:list_leagues site_notice
    """,
    Role.OUTSIDER: """
        account_tokens token_revoke bot_new bot_revoke bot_delete
        api:get_account api:play api:accept_invite api:send_challenge api:get_challenge api:say_yes
        account account_delete password_change unmute
        notices notices_add_browser notices_add_mailbox notices_change notices_scores
        account_download
    """,
    Role.MEMBER: """
        league league_dugout league_managers league_join league_table league_fixtures league_cup
        league_history league_table_csv league_results_csv club player match match_check room_chat
        club_season league_play_offs league_card match_card
        api:get_league api:list_fixtures api:get_club api:list_players api:get_player
        api:join api:leave api:get_situation api:get_calls api:put_call
        api:get_match match_calls match_call friendly_panel league_leave
        screen league_predictions league_predict league_react
        report league_report
    """,
    Role.MANAGER: """
        league_order league_caught_up league_play_again league_rename club_lineup club_market
        club_build club_training club_works club_intake_sign club_intake_close club_loan
        club_rotation club_offer_answer player_offer
        api:play_again api:list_news api:get_order api:put_order api:get_lineup api:put_lineup
        api:get_standing_orders api:put_standing_orders api:get_dealings api:put_bid api:put_offer
        api:delete_bid api:put_sale api:delete_sale api:put_reply api:get_building api:put_training
        api:put_works api:put_loan api:sign_prospect api:close_intake
        club_finances club_diary club_plan club_news
        club_news_scores player_bid player_withdraw player_sell player_keep friendly_word
        party party_claim_lead party_take_over party_leave league_kit
    """,
    Role.OWNER: """
        league_start league_settings league_pace league_pause league_resume league_renew_invite
        league_remove_member league_hand_over league_delete_chat_line league_delete
        career_office career_progress career_play club_news_reveal league_call_time
        league_bots bot_token
        league_webhook league_webhook_test league_webhook_remove
        career_job career_record career_sackings career_play_offs
        party_start party_pause party_lock party_renew_code party_remove party_pass_lead
    """,
}
LEAST = {name: role for role, names in RULES.items() for name in names.split()}
OPERATORS_ONLY = """
    operator metrics operator_reports operator_decide operator_people operator_person operator_log
    operator_notice operator_notice_down
""".split()  # noqa: SIM905
LEAST |= dict.fromkeys(OPERATORS_ONLY, max(Role) + 1)
SOCKETS = {
    "ws/matches/<int:match_id>/": "/ws/matches/{match_id}/",
    "ws/leagues/<slug:slug>/": "/ws/leagues/{slug}/",
    "ws/leagues/<slug:slug>/data/": "/ws/leagues/{slug}/data/",
    "ws/friendlies/<slug:token>/": "/ws/friendlies/{friendly}/",
}
# The rest of the API is for anyone who may watch, and changes nothing.
NEED_NO_TOKEN = """
    api:wheel api:upset_chance api:list_matches api:get_match api:list_leagues api:get_league
    api:list_fixtures api:get_club api:list_players api:get_player api:get_ladder
"""
NEED_A_TOKEN = OPERATIONS.keys() - NEED_NO_TOKEN.split()
FORM = {"text": "Hello", "fee": "1", "name": "Rovers"}


@pytest.fixture
def people(make_user):
    return {role: make_user(role.name.title()) if role else None for role in Role}


@pytest.fixture
def world(host, people, settings):
    settings.FTBL_MAIL = True
    world = World(host, people[Role.OWNER], people[Role.MANAGER])
    friendlies.admit_watcher(world.challenge, people[Role.MEMBER])
    joining.admit_watcher(world.league, people[Role.MEMBER])
    return world


def client_with_token(user, world, session=True):
    client = client_of(user if session else None)
    if user:
        give_token(client, user)
        if club := world.league.clubs.filter(manager=user).first():
            client.fixture_id = open_fixture(club).pk
    return client


def attempt(client, world, name, **changes):
    """The answers to a route's methods, and whether any wrote to the game. All is then undone."""
    # A manager orders for a fixture of his own.
    own = {"fixture_id": client.fixture_id} if hasattr(client, "fixture_id") else {}
    path, cookies = world.address(name, **own | changes), client.cookies.copy()
    queries = []

    def record(execute, sql, *rest):
        queries.append(sql)
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(record):
        if name in OPERATIONS:
            answers = [call_route(client, name, path)]
        else:
            answers = [client.get(path), client.post(path, FORM)]
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.update(cookies)
    writes = [sql for sql in queries if sql[:6] in ("INSERT", "UPDATE", "DELETE")]
    wrote = any('"leagues_' in sql or '"matches_' in sql for sql in writes)
    answers = [answer for answer in answers if answer.status_code != 405]
    assert answers, f"{name} takes none of the methods that were tried"
    return answers, wrote


def is_refusal(answer):
    to_sign_in = answer.get("Location", "").startswith(f"{reverse('sign_in')}?next=")
    return answer.status_code in (401, 403, 404) or to_sign_in


def hears_a_snapshot(socket):
    try:
        return socket.accepted and socket.receive()["type"] == "snapshot"
    except Closed:
        return False


def make_public(world):
    world.league.room.public = True
    world.league.room.save()


def test_every_route_and_socket_has_a_rule():
    assert set(routes()) == set(LEAST)
    assert {str(route.pattern) for route in routing.urlpatterns} == set(SOCKETS)


@pytest.mark.parametrize("public", [False, True], ids=["private", "public"])
def test_each_route_admits_whom_it_should_and_changes_nothing_for_others(world, people, public):
    if public:
        make_public(world)
    faults = []
    for role, user in people.items():
        client = client_with_token(user, world)
        for name in routes().keys() - CARDS:
            least = LEAST[name]
            if public and (least < Role.MEMBER or role >= Role.MEMBER):
                continue  # the same as in a private league
            if public and least is Role.MEMBER and name != "friendly_panel":
                least = Role.OUTSIDER if name in NEED_A_TOKEN else Role.STRANGER
            answers, wrote = attempt(client, world, name)
            refusals = [is_refusal(answer) for answer in answers]
            if any(refusals) if role >= least else wrote or not all(refusals):
                faults.append((role.name, name, [answer.status_code for answer in answers]))
    assert faults == []


def test_a_bot_is_a_manager_in_the_api_and_a_stranger_to_the_pages(world):
    bot = bots.create("Visitor")
    owning.set_admits_bots(world.league, True)
    joining.join(world.league, bot)
    client, faults = client_with_token(bot, world, session=False), []
    for name in routes():
        answers, wrote = attempt(client, world, name)
        refusals = [is_refusal(answer) for answer in answers]
        is_admitted = LEAST[name] <= (Role.MANAGER if name in OPERATIONS else Role.STRANGER)
        if any(refusals) if is_admitted else wrote or not all(refusals):
            faults.append((name, [answer.status_code for answer in answers]))
    assert faults == []


def test_a_revoked_token_opens_nothing(world, people):
    client = client_with_token(people[Role.OWNER], world, session=False)
    people[Role.OWNER].api_tokens.all().delete()
    for name in routes():
        answers, wrote = attempt(client, world, name)
        if name in OPERATIONS:
            assert (answers[0].json()["code"], wrote) == ("bad_token", False), name
        elif LEAST[name] > Role.STRANGER:
            assert (all(map(is_refusal, answers)), wrote) == (True, False), name


def test_a_session_is_not_enough_where_a_token_is_needed(world, people):
    """The API checks no CSRF token, so another site's page could otherwise act for its visitor."""
    client = client_of(people[Role.OWNER])
    for name in NEED_A_TOKEN:
        (answer,), wrote = attempt(client, world, name)
        assert (answer.status_code, answer.json()["code"], wrote) == (401, "no_token", False), name


def test_an_unknown_query_field_is_refused_but_on_the_first_four_routes(world, people):
    client = client_with_token(people[Role.OWNER], world)
    for name in OPERATIONS.keys() - NEED_NO_TOKEN.split()[:4]:
        answer = call_route(client, name, f"{world.address(name)}?sesaon=1")
        assert answer.status_code == 422, name
        assert answer.json()["detail"][0]["loc"] == ["query", "sesaon"], name


def test_to_an_outsider_a_private_league_is_the_same_as_none(world, people):
    client = client_with_token(people[Role.OUTSIDER], world)
    for name in routes():
        if LEAST[name] >= Role.MEMBER and name not in OPERATORS_ONLY:
            answers, _ = attempt(client, world, name)
            assert {answer.status_code for answer in answers} == {404}, name
            assert not any(world.league.name in answer.text for answer in answers), name


def test_an_id_too_large_for_any_database_is_no_server_error(world, people):
    client = client_with_token(people[Role.OWNER], world)
    huge = {key: 10**30 for key in world.values if key.endswith("_id") or key == "number"}
    for name, arguments in routes().items():
        if huge.keys() & set(arguments):
            answers, _ = attempt(client, world, name, **huge)
            assert all(answer.status_code < 500 for answer in answers), name


def test_the_admin_is_closed_even_to_an_owner(people):
    client = client_of(people[Role.OWNER])
    for path in ("/admin/", "/admin/accounts/user/", "/admin/leagues/league/"):
        assert client.get(path).url.startswith("/admin/login/")


def test_private_sockets_open_to_members_and_public_ones_to_everybody(world, people, web):
    def admitted(path):
        opened = {
            role: web.connect(path.format(**world.values), user) for role, user in people.items()
        }
        return [role for role, socket in opened.items() if hears_a_snapshot(socket)]

    members = [Role.MEMBER, Role.MANAGER, Role.OWNER]
    assert [admitted(path) for path in SOCKETS.values()] == [members] * 4
    make_public(world)
    assert [admitted(path) for path in SOCKETS.values()] == [*[list(Role)] * 3, members]


def test_sockets_open_to_a_members_token_and_never_to_a_revoked_one(world, people, web):
    bot = bots.create("Visitor")
    joining.admit_watcher(world.league, bot)
    friendlies.admit_watcher(world.challenge, bot)
    holders = {"bot": bot, "outsider": people[Role.OUTSIDER], "revoked": people[Role.OWNER]}
    tokens = {role: api_tokens.issue(user, "Test") for role, user in holders.items()}
    people[Role.OWNER].api_tokens.all().delete()

    def admitted(path):
        path = path.format(**world.values)
        return [role for role in tokens if hears_a_snapshot(web.connect(path, token=tokens[role]))]

    assert [admitted(path) for path in SOCKETS.values()] == [["bot"]] * 4
    make_public(world)
    everybody = ["bot", "outsider"]
    assert [admitted(path) for path in SOCKETS.values()] == [*[everybody] * 3, ["bot"]]
