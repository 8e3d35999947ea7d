"""The clubs' paperwork for one round or one summer: gathered in memory, stored in one go."""

from collections import defaultdict
from collections.abc import Iterable

from ftbl_site.bulk import save_all
from leagues.models import Club, Fixture, League, LedgerLine, News, Player, Round
from leagues.rules import names
from leagues.rules.happenings import Happening, Worded
from leagues.rules.players import Footballer
from leagues.rules.squads import free_number


class Books:
    """Every change to cash goes through `pay`, so a ledger cannot part from its balance."""

    def __init__(self, league: League, round: Round | None = None) -> None:
        self.league, self.round = league, round
        self.date = (round.season.number, round.number) if round else (1, 0)
        self.clubs = {club.pk: club for club in league.clubs.all()}
        self._stored = {player.id: player for player in league.players.active().footballers()}
        # Free agents are under None.
        self.squads: dict[int | None, list[Footballer]] = defaultdict(list)
        for player in self._stored.values():
            self.squads[player.club_id].append(player)
        self._departures: dict[str, list[int]] = defaultdict(list)
        self._ledger: list[LedgerLine] = []
        self._news: list[News] = []

    def pay(self, club: Club, kind: str, amount: int, note: Happening | str = "") -> None:
        club.cash += amount
        line = LedgerLine(club_id=club.pk, kind=kind, amount=amount, balance=club.cash)
        line.facts = _facts(note) if note else None
        line.season_number, line.round_number = self.date
        self._ledger.append(line)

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
            players = self._without_namesakes(club, players)
        self.squads[club_id] += players

    def amend(self, player: Footballer, amended: Footballer) -> None:
        squad = self.squads[player.club_id]
        squad[squad.index(player)] = amended

    def move(self, player: Footballer, club: Club) -> None:
        # Moves are stored in any order, so a number that is freed in this round is not reused yet.
        before = [each for each in self._stored.values() if each.club_id == club.pk]
        number = free_number(before + self.squads[club.pk], player.position)
        self.squads[player.club_id].remove(player)
        self.enrol(club, [player._replace(number=number, asking_price=None)])

    def release(self, player: Footballer, departure: str) -> None:
        self.squads[player.club_id].remove(player)
        self._departures[departure].append(player.id)

    def save(self) -> None:
        self._save_players()
        save_all(Club, self.clubs.values(), ["cash", "morale", "quality"])
        LedgerLine.objects.bulk_create(self._ledger)
        News.objects.bulk_create(self._news)

    def _without_namesakes(self, club: Club | None, new: list[Footballer]) -> list[Footballer]:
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
        for player in (player for squad in self.squads.values() for player in squad):
            if (stored := self._stored.get(player.id)) is None:
                new.append(Player(league_id=self.league.pk, **player._asdict() | {"id": None}))
            elif player is stored:
                continue
            elif player == stored._replace(fitness=player.fitness):
                tired.append(player)  # most have only tired, and one column is quicker to store
            else:
                changed.append(player)
        save_all(Player, tired, ["fitness"])
        save_all(Player, changed, [field for field in Footballer._fields if field != "id"])
        Player.objects.bulk_create(new)


def _facts(what: Happening | str) -> dict[str, object]:
    return (Worded(what) if isinstance(what, str) else what).facts
