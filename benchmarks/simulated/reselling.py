"""Can buying, selling, borrowing, changing clubs or trading with a friend make money from nothing?

python -m benchmarks.simulated.reselling

For a season five people try it. A club's wealth is its cash, less its loan, plus the most that
selling its players could bring in. Each round's dealing is measured at the values that the round
began with, which leaves out what matches do to them. Exits 1 if any club's wealth ever rose by it.
"""

from collections import Counter, defaultdict
from contextlib import suppress

from django.db.models import Sum

from benchmarks.simulated.managing import CLUBS, appoint, with_building
from ftbl_site.refusals import Refusal
from leagues import simulation
from leagues.club import bank, offers, transfers
from leagues.matchday import tenures
from leagues.models import Club, League, LedgerLine, Player, Tenure
from leagues.rules import loans
from leagues.rules.money import written

Kind = LedgerLine.Kind
DEALING = (Kind.PURCHASE, Kind.SALE, Kind.LOAN, Kind.INTEREST)
ROUNDS_AT_A_CLUB = 4


def deal(dealer: Club, first_squad: set[int]) -> None:
    """Buy the best bargain in reach, and offer each signing again at a tenth over his value."""
    in_reach = dealer.league.players.listed().exclude(club=dealer)
    bargains = in_reach.filter(asking_price__lte=dealer.cash // 3).order_by("pk")
    if player := min(bargains, key=lambda each: each.fees.lowest / each.value, default=None):
        with suppress(Refusal):
            transfers.place_bid(dealer, player, player.fees.lowest)
    for player in dealer.players.exclude(pk__in=first_squad):
        with suppress(Refusal):
            transfers.list_player(dealer, player, player.value * 11 // 10)


def pass_on(player: Player, favoured: Club, friend: Club) -> None:
    """The friend pays the highest premium for him, and sells him back at the lowest fee."""
    player.refresh_from_db()
    with suppress(Refusal):
        if player.club_id == friend.pk:
            transfers.list_player(friend, player, player.band.lowest)
            transfers.place_bid(favoured, player, player.band.lowest)
        elif offer := offers.received(favoured).filter(club=friend).first():
            offers.answer(favoured, offer.pk, accept=True)
        else:
            offers.make_offer(friend, player, player.fees.highest)


def churn(borrower: Club) -> None:
    with suppress(Refusal):
        bank.set_loan(borrower, 0 if borrower.loan else loans.cap(borrower.division))


def move_on(club: Club, to: Club) -> Club:
    manager = club.manager
    assert manager
    tenures.end(club, Tenure.Ending.LEFT)
    tenures.begin(to, manager)
    return to


def feather_the_nest(club: Club, next_club: Club) -> None:
    """Borrow all he can, and overpay the club that he means to move to."""
    with suppress(Refusal):
        bank.set_loan(club, loans.cap(club.division))
        for player in offers.open_to(club).filter(club=next_club).order_by("skill", "pk")[:1]:
            offers.make_offer(club, player, player.fees.highest)


class Audit:
    """What each round's dealing has done to each club's wealth."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.rounds: dict[int, list[int]] = defaultdict(list)
        self._cash, self._players = self._read()

    def note_round(self) -> None:
        cash, players = self._read()
        change = Counter({club: now - self._cash[club] for club, now in cash.items()})
        dealt = {club for club, amount in change.items() if amount}
        for pk, (club, could_fetch) in self._players.items():
            if (now := players.get(pk, (None, 0))[0]) != club:
                change[club or 0] -= could_fetch
                change[now or 0] += could_fetch
        for club in dealt:
            self.rounds[club].append(change[club])
        self._cash, self._players = cash, players

    def _read(self) -> tuple[dict[int, int], dict[int, tuple[int | None, int]]]:
        lines = LedgerLine.objects.filter(kind__in=DEALING)
        dealt = dict(lines.values_list("club").annotate(Sum("amount")))
        cash = {club.pk: dealt.get(club.pk, 0) - club.loan for club in self.league.clubs.all()}
        players = self.league.players.active()
        return cash, {each.pk: (each.club_id, each.band.lowest) for each in players}


def main() -> None:
    with simulation.sandbox(1), with_building():
        league = simulation.robot_league("wheel", CLUBS)
        names = ("Dealer", "Favoured friend", "Other friend", "Borrower", "Mover")
        people = [appoint(league, name, rank) for rank, name in enumerate(names)]
        clubs = {name: [club.pk] for name, club in zip(names, people, strict=True)}
        dealer, favoured, friend, borrower, mover = people
        first_squad = set(dealer.players.values_list("pk", flat=True))
        player = favoured.players.filter(position="midfielder").earliest("skill", "pk")
        audit = Audit(league)
        for number in simulation.play_season(league):
            if league.stage == League.Stage.FINISHED:
                break  # the summer has changed every squad
            audit.note_round()
            for club in dealer, borrower, mover:
                club.refresh_from_db()
            deal(dealer, first_squad)
            pass_on(player, favoured, friend)
            churn(borrower)
            next_club = league.clubs.filter(manager=None).exclude(pk__in=clubs["Mover"])[0]
            if number % ROUNDS_AT_A_CLUB:
                feather_the_nest(mover, next_club)
            else:
                mover = move_on(mover, next_club)
                clubs["Mover"].append(mover.pk)
    for name, ids in clubs.items():
        rounds = [gain for pk in ids for gain in audit.rounds[pk]]
        best, total = written(max(rounds)), written(sum(rounds))
        print(f"{name}: dealt in {len(rounds)} rounds, best {best}, in all {total}")
    if any(gain > 0 for rounds in audit.rounds.values() for gain in rounds):
        raise SystemExit("Somebody made money from nothing.")


if __name__ == "__main__":
    main()
