"""What the big screen says of the way in, and of who has come."""

from dataclasses import dataclass
from functools import cached_property

import segno
from django.http import HttpRequest
from django.urls import reverse

from ftbl_site.server import home_network
from leagues.models import Club, League, Party, Partygoer

ROOM_FOR_NAMES = {"large": 105, "medium": 205}  # letters, at the sizes in css/parties/screen.css


@dataclass
class Signpost:
    league: League
    request: HttpRequest

    @property
    def party(self) -> Party:
        return self.league.party

    @property
    def code_halves(self) -> tuple[str, str]:
        """Two short groups are easier to carry from the screen to the phone."""
        code = self.party.code
        return code[: len(code) // 2], code[len(code) // 2 :]

    @cached_property
    def host(self) -> str | None:
        """None if phones have no way to this server."""
        return home_network.host_for_others(self.request)

    @property
    def address(self) -> str:
        return f"{self.host}{reverse('party_code').rstrip('/')}"

    @property
    def link(self) -> str:
        path = reverse("party_join", args=[self.league.invite_token])
        return f"{self.request.scheme}://{self.host}{path}"

    @property
    def qr_code(self) -> str:
        """As a data address, black on white whatever the page is, with its quiet border."""
        return segno.make(self.link, micro=False).svg_data_uri(light="#fff", omitsize=True)

    @property
    def listens_only_here(self) -> bool:
        return home_network.listens_only_here()

    @property
    def port(self) -> str:
        return self.request.get_port()

    @cached_property
    def arrivals(self) -> list[tuple[Partygoer, Club | None]]:
        clubs = {club.manager_id: club for club in self.league.clubs.all()}
        return [(goer, clubs.get(goer.user_id)) for goer in self.party.goers.present()]

    @property
    def name_size(self) -> str:
        """The largest at which all the names fit, with five letters for a crest and its gaps."""
        letters = sum(len(goer.name) + 5 for goer, _ in self.arrivals)
        return next((size for size, room in ROOM_FOR_NAMES.items() if letters <= room), "small")

    @property
    def lead(self) -> Partygoer | None:
        return next(
            (goer for goer, _ in self.arrivals if goer.user_id == self.league.owner_id), None
        )
