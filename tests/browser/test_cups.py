"""A cup in the Game Field, on a page that is never loaded again."""

from playwright.sync_api import expect

from leagues.models import Fixture, League
from tests.support.field import open_field, pass_deadline, stop_the_countdown

Stage = League.Stage


def test_the_bracket_follows_a_cup_from_live_scores_to_its_winner(site, visit, clock, host, owner):
    league = host.league(owner, clubs=4, shape="cup", public=False)
    stop_the_countdown(clock)
    page = open_field(visit(owner), site, league)
    cup = page.get_by_role("region", name="Cup: bracket")
    expect(cup.get_by_text("To be decided")).to_have_count(2)

    pass_deadline(page, league, clock, Stage.PLAYING)
    expect(cup.locator(".in-play b:not(:empty)")).to_have_count(4)

    league = pass_deadline(page, league, clock, Stage.ORDERS)
    own = Fixture.objects.in_round(league).of(owner.clubs.get()).get()
    expect(page.locator("#dugout")).to_contain_text(own.competition.name)
    expect(page.get_by_role("region", name="Plate: bracket").locator(".club")).to_have_count(2)

    league = pass_deadline(page, league, clock, Stage.FINISHED)
    expect(page.locator(".finale h2")).to_have_text(league.season.cup_winner.name)
    expect(cup.locator("section:last-child .through")).to_contain_text(
        league.season.cup_winner.name
    )
