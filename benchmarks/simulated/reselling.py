"""Can buying and reselling, alone or with a friend, make money from nothing?

python -m benchmarks.simulated.reselling

For a season one person resells everyone he can buy, while two friends pass a player to and fro at
the fees that favour one of them most. Exits 1 if anyone who bought and resold came out ahead.
"""

from collections import defaultdict
from contextlib import suppress

from benchmarks.simulated.managing import CLUBS, appoint
from ftbl_site.refusals import Refusal
from leagues import simulation
from leagues.club import transfers
from leagues.models import Club, LedgerLine, Player
from leagues.rules.money import written


def deal(dealer: Club, first_squad: set[int]) -> None:
    """Buy the best bargain in reach, and offer each signing again at a tenth over his value."""
    in_reach = dealer.league.players.listed().exclude(club=dealer)
    bargains = in_reach.filter(asking_price__lte=dealer.cash // 3).order_by("pk")
    if player := min(
        bargains, key=lambda each: (each.asking_price or 0) / each.value, default=None
    ):
        with suppress(Refusal):
            transfers.place_bid(dealer, player, player.asking_price or 0)
    for player in dealer.players.exclude(pk__in=first_squad):
        with suppress(Refusal):
            transfers.list_player(dealer, player, player.value * 11 // 10)


def pass_on(player: Player, favoured: Club, friend: Club) -> None:
    player.refresh_from_db()
    sells = player.club_id == favoured.pk
    seller, buyer = (favoured, friend) if sells else (friend, favoured)
    fee = player.band.highest if sells else player.band.lowest
    with suppress(Refusal):
        transfers.list_player(seller, player, fee)
        transfers.place_bid(buyer, player, fee)


def round_trips(club: Club) -> list[int]:
    """The gain on each pair of deals that took a player in and out, or out and in."""
    deals = defaultdict(list)
    kinds = (LedgerLine.Kind.PURCHASE, LedgerLine.Kind.SALE)
    for line in club.ledger.filter(kind__in=kinds).order_by("pk"):
        deals[tuple(line.note.split()[:2])].append(line.amount)
    return [
        sum(pair) for each in deals.values() for pair in zip(each[::2], each[1::2], strict=False)
    ]


def main() -> None:
    with simulation.sandbox(1):
        league = simulation.robot_league("wheel", CLUBS)
        names = ("Dealer", "Favoured friend", "Other friend")
        dealer, favoured, friend = clubs = [
            appoint(league, name, rank) for rank, name in enumerate(names)
        ]
        first_squad = set(dealer.players.values_list("pk", flat=True))
        player = favoured.players.filter(position="midfielder").earliest("skill", "pk")
        for _ in simulation.play_season(league):
            dealer.refresh_from_db()
            deal(dealer, first_squad)
            pass_on(player, favoured, friend)
        gains = {name: round_trips(club) for name, club in zip(names, clubs, strict=True)}
    for name, trips in gains.items():
        print(f"{name}: {len(trips)} trips, best {written(max(trips))}, all {written(sum(trips))}")
    if any(gain > 0 for trips in gains.values() for gain in trips):
        raise SystemExit("Somebody made money from nothing.")


if __name__ == "__main__":
    main()
