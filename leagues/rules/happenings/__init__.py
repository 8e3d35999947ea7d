"""What happens to a club, as a kind and its facts. It is put into words only when read.

News, ledger lines, the reasons why a skip stopped and a season's review all come from here.
A kind's name and its fields are stored, so neither may change; a new field needs a default.
Each subject has a module, which must be imported here so that `read` knows its kinds.
"""

from leagues.rules.happenings.base import Facts, Happening, Worded, read
from leagues.rules.happenings.board import (
    Appointed,
    BoardMet,
    BoardRelented,
    BoardWarned,
    JobOffered,
    Sacked,
)
from leagues.rules.happenings.building import Built
from leagues.rules.happenings.cups import TieDrawn
from leagues.rules.happenings.finances import DividendPaid, InDebt, SoldByBoard
from leagues.rules.happenings.market import BidFailed, Outbid, Signed, Sold
from leagues.rules.happenings.matches import Finished, Injured, Played
from leagues.rules.happenings.skips import DeciderAhead
from leagues.rules.happenings.squad import CalledUp, LeftTheYouth, Retired, SkillChanged

__all__ = [
    "Appointed",
    "BidFailed",
    "BoardMet",
    "BoardRelented",
    "BoardWarned",
    "Built",
    "CalledUp",
    "DeciderAhead",
    "DividendPaid",
    "Facts",
    "Finished",
    "Happening",
    "InDebt",
    "Injured",
    "JobOffered",
    "LeftTheYouth",
    "Outbid",
    "Played",
    "Retired",
    "Sacked",
    "Signed",
    "SkillChanged",
    "Sold",
    "SoldByBoard",
    "TieDrawn",
    "Worded",
    "read",
]
