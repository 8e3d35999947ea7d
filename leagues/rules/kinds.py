"""What each kind of league allows. Code asks `league.allows`, never which kind it is."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True)
class Allowances:
    managers: bool = True  # or else robots run every club for good
    joining: bool = False  # others may take a club, and any manager may leave
    owner_tools: bool = False  # pausing, the pace, invites and removing people
    office: bool = False  # one manager runs it from an Office, and it goes when he does
    suggests_more: bool = False  # it is a first taste, whose end points to the other ways to play
    ends_with_people: bool = False  # a round is over when no person's match is left in it
    levels_up: bool = False  # a person's title makes the next season's robots harder
    # With club management: training, youth, facilities, loans, traits, form and unasked offers.
    building: bool = False
    party: bool = False  # friends join by a room code, and play it on phones round a big screen
    close_squads: bool = False  # its squads are one squad, made a little better or worse
    notices: bool = False  # its managers may be away when it plays, and can be told of it
    rates_robots: bool = False  # a match against a robot counts on the ladder
    pace: str = ""  # blank if its host chooses
    # Its second round waits this long after its founding, so that people a little behind get in.
    entry_time: timedelta = timedelta(0)

    @property
    def chat(self) -> bool:
        return not self.office


KINDS = {
    "hosted": Allowances(notices=True, joining=True, owner_tools=True, building=True),
    "quick": Allowances(
        joining=True,
        suggests_more=True,
        ends_with_people=True,
        levels_up=True,
        close_squads=True,
        rates_robots=True,
        pace="live",
        entry_time=timedelta(seconds=30),
    ),
    "party": Allowances(party=True, ends_with_people=True, pace="party"),
    "exhibition": Allowances(managers=False, pace="continuous"),
    "career": Allowances(office=True, building=True, pace="solo"),
}
