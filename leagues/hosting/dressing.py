"""A manager chooses his club's kit and crest. No two in a division may look alike."""

from collections.abc import Sequence

from django.db import transaction

from ftbl_site import crests
from ftbl_site.refusals import BadInput, Refusal
from leagues import actors
from leagues.matchday.opening import show_badge
from leagues.models import Club, League
from leagues.rules import clubs as club_rules
from leagues.rules import kits
from leagues.rules.kits import Look
from matches import rooms


class Plain(BadInput):
    pass


class LooksAlike(Refusal):
    pass


@transaction.atomic
def choose_look(club: Club, look: Look) -> None:
    if look.is_plain:
        raise Plain("The trim would not show on that shirt. Pick two colours that differ more.")
    league = actors.lock_as_manager(club)
    club.refresh_from_db(fields=["colours", "division"])
    # Real clubs share colours, so he may keep those that his club has, under another crest.
    keeps_colours = kits.same_colours(look, club.look)
    for rival in set_rivals(club):
        if not keeps_colours and kits.same_colours(look, rival.look):
            raise LooksAlike(f"{rival} already wear those two colours. Change one of them.")
        if kits.same_crest(look, rival.look):
            raise LooksAlike(f"That would look like {rival}'s crest. Pick another pattern.")
    dress(club, look)
    rooms.announce(league.room_id)


def set_rivals(club: Club) -> list[Club]:
    """The clubs that it must not look like. An invented robot in a lobby gives way instead."""
    return [rival for rival in _rivals(club) if not _gives_way(club.league, rival)]


def dress(club: Club, look: Look) -> None:
    """With the league locked, and the look known to be free."""
    _wear(club, look)
    for rival in _rivals(club):
        if _gives_way(club.league, rival) and kits.look_alike(look, rival.look):
            _wear(rival, free_look(rival, _rivals(rival)))


def free_look(club: Club, others: Sequence[Club]) -> Look:
    """Colours that none of the others wears, and its own crest unless that is too like one."""
    random = club.league.random("kit", club.number)
    colours = club_rules.invent_colours(random, [other.colours for other in others])
    own_pattern, emblem = club.crest
    looks = [Look(colours, (each, emblem)) for each in (own_pattern, *range(len(crests.PATTERNS)))]
    free = (look for look in looks if not any(kits.same_crest(look, each.look) for each in others))
    return next(free, looks[0])


def _wear(club: Club, look: Look) -> None:
    club.colours, club.chosen_crest = list(look.colours), list(look.crest)
    club.save(update_fields=["colours", "chosen_crest"])
    show_badge(club)


def _rivals(club: Club) -> list[Club]:
    return list(club.league.clubs.filter(division=club.division).exclude(pk=club.pk))


def _gives_way(league: League, club: Club) -> bool:
    is_unseen = league.stage == League.Stage.LOBBY and league.invented_clubs
    return club.is_robot and (is_unseen or league.allows.party)
