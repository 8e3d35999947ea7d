from leagues.hosting import joining
from leagues.reportable import PartyName
from leagues.rules.clubs import NAME_LENGTH
from tests.support.parties import Gathering


def test_a_longer_party_name_leaves_its_clubs_name_within_the_limit(host, owner):
    Gathering(host).arrive("Al", user=owner)
    joining.rename(owner.clubs.get(), "Al ".ljust(NAME_LENGTH, "x"))
    PartyName().rename(owner.party_visits.get().pk, "Alexander")
    assert owner.clubs.get().name == "Alexander ".ljust(NAME_LENGTH, "x")
