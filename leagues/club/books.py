"""The clubs' paperwork for one round or one summer: gathered in memory, stored in one go."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from ftbl_site.bulk import insert_all, save_all
from leagues.club.rosters import Roster, by_club, read_roster
from leagues.models import Club, Fixture, League, LedgerLine, News, Player, Round
from leagues.rules import names, traits
from leagues.rules.happenings import Facts, Happening, Worded
from leagues.rules.players import Footballer
from leagues.rules.squads import free_number

_CONDITION = ["fitness", "form"]
_all_but_condition = itemgetter(
    *(index for index, name in enumerate(Footballer._fields) if name not in _CONDITION)
)


class _Line(NamedTuple):
    """A `LedgerLine` as plain values."""

    club_id: int
    season_number: int
    round_number: int
    kind: str
    facts: Facts | None
    amount: int
    balance: int


class Books:
    """Every change to cash goes through `pay`, so a ledger cannot part from its balance."""

    def __init__(
        self, league: League, round: Round | None = None, roster: Roster | None = None
    ) -> None:
        """A `roster` saves reading it again. It must have been read under the same lock."""
        self.league, self.round = league, round
        self.date = (round.season.number, round.number) if round else (1, 0)
        self.clubs, players = roster or read_roster(league)
        self._stored = {player.id: player for player in players}
        self.squads = by_club(players)  # free agents are under None
        self._squads_before = {pk: tuple(squad) for pk, squad in self.squads.items()}
        self._departures: dict[str, list[int]] = defaultdict(list)
        self._ledger: list[_Line] = []
        self._news: list[News] = []

    def pay(self, club: Club, kind: str, amount: int, note: Happening | str = "") -> None:
        club.cash += amount
        facts = _facts(note) if note else None
        self._ledger.append(_Line(club.id, *self.date, kind, facts, amount, club.cash))

    def report(self, club: Club, happening: Happening, player: Footballer | None = None) -> None:
        self.tell(club, happening.topic, happening, player)

    def tell(
        self,
        club: Club,
        kind: str,
        text: Happening | str,
        player: Footballer | None = None,
        fixture: Fixture | None = None,
    ) -> None:
        if self.round and not club.is_robot:
            news = News(club=club, tenure_id=club.tenure_id, round=self.round, kind=kind)
            news.facts, news.fixture = _facts(text), fixture
            news.player_id = player.id if player and player.id else None
            self._news.append(news)

    def enrol(self, club: Club | None, players: Iterable[Footballer]) -> None:
        club_id = club.pk if club else None
        players = [player._replace(club_id=club_id) for player in players]
        if self.league.distinct_surnames and not all(player.id for player in players):
            players = self.without_namesakes(club, players)
        if self.league.has_building and not all(player.id for player in players):
            random = self.league.random("traits", *self.date, players[0].name)
            players = [player._replace(trait=traits.draw(random)) for player in players]
        self.squads[club_id] += players

    def amend(self, player: Footballer, amended: Footballer) -> None:
        squad = self.squads[player.club_id]
        squad[squad.index(player)] = amended

    def move(self, player: Footballer, club: Club) -> None:
        # Moves are stored in any order, so a number that is freed in this round is not reused yet.
        before = self._squads_before.get(club.pk, ())
        number = free_number([*before, *self.squads[club.pk]], player.position)
        self.squads[player.club_id].remove(player)
        self.enrol(club, [player._replace(number=number, asking_price=None)])

    def release(self, player: Footballer, departure: str) -> None:
        self.squads[player.club_id].remove(player)
        self._departures[departure].append(player.id)

    def save(self) -> None:
        self._save_players()
        save_all(Club, self.clubs.values(), ["cash", "morale", "quality"])
        insert_all(LedgerLine, self._ledger, _Line._fields)
        insert_all(News, self._news)

    def without_namesakes(self, club: Club | None, new: list[Footballer]) -> list[Footballer]:
        """Commentary goes by surnames, so a newcomer shares none with those whom he may meet."""
        near = [pk for pk, each in self.clubs.items() if not club or each.division == club.division]
        taken = {names.surname(player.name) for pk in (None, *near) for player in self.squads[pk]}
        random = self.league.random("surnames", *self.date, club.number if club else 0)
        renamed = []
        for player in new:
            renamed.append(player._replace(name=names.unlike(player.name, taken, random)))
            taken.add(names.surname(renamed[-1].name))
        return renamed

    def _save_players(self) -> None:
        for departure, ids in self._departures.items():
            leavers = Player.objects.filter(pk__in=ids)
            leavers.update(departure=departure, club=None, asking_price=None)
        tired, changed, new = [], [], []
        for player in chain.from_iterable(self.squads.values()):
            if (stored := self._stored.get(player.id)) is None:
                new.append(Player(league_id=self.league.pk, **player._asdict() | {"id": None}))
            elif player is stored:
                continue
            elif _all_but_condition(player) == _all_but_condition(stored):
                tired.append(player)  # most have only tired, and two columns are quicker to store
            else:
                changed.append(player)
        save_all(Player, tired, _CONDITION)
        save_all(Player, changed, [field for field in Footballer._fields if field != "id"])
        insert_all(Player, new)


def _facts(what: Happening | str) -> Facts:
    return (Worded(what) if isinstance(what, str) else what).facts
