"""After a league has played: its results, and what came of people's bids."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet
from django.urls import reverse

from ftbl_site.notices import outbox
from ftbl_site.notices.messages import Line, Message
from ftbl_site.notices.models import Recipient
from leagues.models import Fixture, League, News, Round
from leagues.notices import audience
from leagues.notices.kinds import BIDS, RESULTS


def tell_of_round(league: League, played: Round) -> None:
    """Part of settling it. A sitting is told whole, at its end; a Live league only at its last."""
    is_time = played.is_last or league.pace_rules.ends_sitting(league)
    if not (is_time and audience.has_notices(league)):
        return
    since = league.sitting_at or played.kicked_off_at
    rounds = played.season.rounds.filter(Q(kicked_off_at__gte=since) | Q(pk=played.pk))
    outbox.post(_results(league, rounds), f"results {played.pk}")
    outbox.post(_bids(league, rounds), f"bids {played.pk}")


def _results(league: League, rounds: QuerySet[Round]) -> dict[Recipient, Message]:
    of_people = Q(home_tenure__isnull=False) | Q(away_tenure__isnull=False)
    settled = Fixture.objects.settled().filter(of_people, round__in=rounds)
    fixtures = list(settled.select_related("home", "away").order_by("round__number", "slot"))
    messages = {}
    for recipient, club in audience.managers(league.clubs.all(), RESULTS).items():
        assert recipient.user
        if his := [each for each in fixtures if club.tenure_id in _tenures(each)]:
            messages[recipient] = _message(league, his, recipient.user.hides_scores)
    if fixtures and (channel := audience.channel(league, RESULTS)):
        messages[channel] = _message(league, fixtures, channel.hides_scores)
    return messages


def _tenures(fixture: Fixture) -> tuple[int | None, int | None]:
    return fixture.home_tenure_id, fixture.away_tenure_id


def _message(league: League, fixtures: Sequence[Fixture], hide_scores: bool) -> Message:
    lines = [
        Line(_result(each, hide_scores), f"{reverse('match', args=[each.match_id])}?replay")
        for each in fixtures
    ]
    return Message(f"{league.name}: {'ready to watch' if hide_scores else 'full time'}", lines)


def _result(fixture: Fixture, hide_score: bool) -> str:
    home, away = fixture.home, fixture.away
    if hide_score:
        return f"{home} v {away}"
    score = f"{home} {fixture.home_goals}\N{EN DASH}{fixture.away_goals} {away}"
    if side := fixture.tie_break_winner:
        return f"{score}; {getattr(fixture, side)} go through"
    return score


def _bids(league: League, rounds: QuerySet[Round]) -> dict[Recipient, Message]:
    answers = (News.Kind.BID_WON, News.Kind.BID_LOST)
    news = list(News.objects.filter(round__in=rounds, kind__in=answers).order_by("pk"))
    market, messages = reverse("club_market", args=[league.slug]), {}
    for recipient, club in audience.managers(league.clubs.all(), BIDS).items():
        if lines := [Line(item.text, market) for item in news if item.tenure_id == club.tenure_id]:
            messages[recipient] = Message(f"{league.name}: your bids", lines)
    return messages
