"""One of everything that a route can name. A route with a new argument finds its value here."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from ftbl_site.accounts import bots
from ftbl_site.accounts.guests import new_guest
from ftbl_site.moderation import reporting
from ftbl_site.moderation.subjects import KINDS
from leagues.hosting import friendlies
from leagues.matchday.orders import open_fixture
from leagues.models import Fixture, League, News, Partygoer
from tests.support.leagues import pyramid
from tests.support.parties import Gathering
from tests.support.routes import routes


class World:
    """A private league two rounds old, its owner's career, and the pair's friendly and party."""

    def __init__(self, host, owner, manager, **plan):
        self.league = host.league(
            owner, manager, clubs=pyramid(4, 4), management=True, public=False, **plan
        )
        host.play_round(self.league, 2)
        self.career = host.league(owner, kind=League.Kind.CAREER, format="pitch", public=False)
        self.challenge = friendlies.send_challenge(owner)
        friendlies.play(self.challenge, manager, 1)
        self.party = Gathering(host)
        for user in (owner, manager):
            self.party.arrive(user.name[: Partygoer.NAME_LENGTH], user=user)
        self.club, self.guest = self.league.clubs.get(manager=owner), new_guest()
        self.values = {
            "slug": self.league.slug,
            "room_id": self.league.room_id,
            "club_id": self.club.pk,
            "player_id": self.club.players.first().pk,
            "match_id": Fixture.objects.settled().first().match_id,
            "news_id": News.objects.filter(club=self.club).first().pk,
            "line_id": self.league.room.chat.create(author=manager, text="Come on!").pk,
            "user_id": manager.pk,
            "fixture_id": open_fixture(self.club).pk,
            "bot_id": bots.create("Reader", owner).pk,
            **dict.fromkeys(("token_id", "offer_id", "prospect_id"), 1),
            "number": 1,
            "spell": 1,
            "uidb64": urlsafe_base64_encode(b"%d" % self.guest.pk),
            "friendly": self.challenge.token,
            "party": self.party.league.slug,
        }
        line = self.values["line_id"]
        report = reporting.report(KINDS["chat"], line, KINDS["chat"].find(line), owner, "Rude")
        self.values |= {"kind": "chat", "subject_id": line, "report_id": report.pk}
        # By a route's name, or by its first word.
        self._special = {
            "career": {"slug": self.career.slug},
            "friendly": {"token": self.challenge.token},
            "league_invite": {"token": self.league.invite_token},
            "api:accept_invite": {"token": self.league.invite_token},
            "api:get_challenge": {"token": self.challenge.token},
            "api:say_yes": {"token": self.challenge.token},
            "party_join": {"token": self.party.league.invite_token},
            "club_calendar": {"token": self.club.calendar_token},
            "notices": {"token": owner.recipients.create(transport="mail", confirmed=False).token},
            "continue": {"token": self.guest.guest_token},
            "password_reset_confirm": {"token": default_token_generator.make_token(self.guest)},
        }

    def address(self, name, **changes):
        special = self._special.get(name) or self._special.get(name.split("_")[0], {})
        values = self.values | special | changes
        return reverse(name, kwargs={each: values[each] for each in routes()[name]})
