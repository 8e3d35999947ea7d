"""The youth intake of a person's club: it arrives in summer, and he or his assistant chooses."""

from itertools import groupby

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site.refusals import Refusal
from leagues.club import projects, transfers
from leagues.club.books import Books
from leagues.models import Club, League, Player, Prospect, Round
from leagues.rules import ageing, squads, traits, youth
from leagues.rules.happenings.building import IntakeArrived, YouthSigned
from matches.engine.teams import Position


class NotOnOffer(Refusal):
    code = "not_on_offer"


def waiting(club: Club) -> QuerySet[Prospect]:
    return club.prospects.filter(player=None)


def growing(club: Club) -> QuerySet[Prospect]:
    """The graduates in its squad who have yet to reach their potential."""
    return Prospect.objects.filter(player__club=club, player__age__lt=youth.GROWN_AT)


def places_left(club: Club) -> int:
    """The places are fixed when the intake arrives, by how many it holds."""
    return max(waiting(club).count() - youth.TURNED_AWAY, 0)


@transaction.atomic
def sign(club: Club, prospect_id: int) -> None:
    league = projects.lock(club)
    prospect = club.prospects.filter(pk=prospect_id).first()
    if prospect is None:
        raise NotOnOffer("He is no longer in your intake.")
    if prospect.player_id:
        return
    if league.stage == League.Stage.KICK_OFF:
        # A kick-off that has to be repeated must find the same squad.
        raise NotOnOffer("The teams are taking the field. Sign him in a moment.")
    transfers.check_room(club)
    _enrol(club, prospect)
    if not places_left(club):
        waiting(club).delete()
    books = projects.open_books(league)
    _announce(books, prospect, by_assistant=False)
    books.save()


@transaction.atomic
def send_home(club: Club) -> None:
    """Sign no more of this intake."""
    projects.lock(club)
    waiting(club).delete()


def close_intakes(league: League, round: Round) -> None:
    """The assistant fills the places that are left, as far as the squad has need of them."""
    left = Prospect.objects.filter(club__league=league, player=None)
    signed = []
    for club, boys in groupby(left.select_related("club").order_by("club", "pk"), lambda p: p.club):
        signed += _choose_for(club, list(boys))
    left.delete()
    if signed:
        books = Books(league, round)
        for prospect in signed:
            _announce(books, prospect, by_assistant=True)
        books.save()


def invite(books: Books, club: Club) -> None:
    season = books.date[0] + 1
    random = books.league.random("intake", season, club.number)
    found = youth.intake(books.squads[club.pk], club.quality, club.academy, random)
    boys = [each.player for each in found]
    if books.league.distinct_surnames:
        boys = books.without_namesakes(club, boys)
    Prospect.objects.bulk_create(
        Prospect(
            club=club,
            season_number=season,
            name=boy.name,
            position=boy.position,
            trait=traits.draw(random),
            ability=boy.ability,
            potential=each.potential,
            lowest=each.lowest,
            highest=each.highest,
        )
        for boy, each in zip(boys, found, strict=True)
    )
    books.report(club, IntakeArrived(len(found), youth.PLACES[club.academy]))


def promise(league: League) -> dict[int, float]:
    """By player id, how far each young graduate had to grow, whichever club he is at now."""
    young = Prospect.objects.filter(club__league=league, player__age__lt=youth.GROWN_AT)
    rows = young.values_list("player", "ability", "potential")
    return {player: potential - ability for player, ability, potential in rows}


def _choose_for(club: Club, boys: list[Prospect]) -> list[Prospect]:
    """A better academy earns its boys room in the squad."""
    size = squads.USUAL_PLAYERS + youth.PLACES[club.academy] - youth.PLACES[0]
    chosen = []
    while len(boys) > youth.TURNED_AWAY and len(squad := club.players.footballers()) < size:
        boy = max(boys, key=lambda each: youth.appeal(squad, each.position, each.forecast))
        boys.remove(boy)
        _enrol(club, boy)
        chosen.append(boy)
    return chosen


def _enrol(club: Club, prospect: Prospect) -> None:
    prospect.player = Player.objects.create(
        league_id=club.league_id,
        club=club,
        name=prospect.name,
        number=squads.free_number(club.players.footballers(), Position(prospect.position)),
        position=prospect.position,
        age=ageing.YOUNGEST,
        ability=prospect.ability,
        skill=prospect.skill,
        trait=prospect.trait,
    )
    prospect.save(update_fields=["player"])


def _announce(books: Books, prospect: Prospect, by_assistant: bool) -> None:
    player = next(each for each in books.squads[prospect.club_id] if each.id == prospect.player_id)
    signed = YouthSigned(player.name, player.position, by_assistant)
    books.report(books.clubs[prospect.club_id], signed, player)
