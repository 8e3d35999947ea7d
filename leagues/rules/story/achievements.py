"""Things that a manager does once and keeps. Their keys are stored, so none may change."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from leagues.rules.story import games
from leagues.rules.story.games import Contest, Game, Goal, current_run
from leagues.rules.story.races import Prize
from leagues.rules.story.reviews import Year


class Feat(NamedTuple):
    title: str
    task: str
    icon: str


FEATS = {
    "first_win": Feat("Off the mark", "Win a match.", "check"),
    "hat_trick": Feat("Match ball", "See one of your players score three in a match.", "ball"),
    "comeback": Feat("Never say die", "Win after being two goals down.", "up"),
    "rout": Feat("Five-star show", "Win by five goals.", "star"),
    "winning_run": Feat("On a roll", "Win six league matches in a row.", "flame"),
    "unbeaten_run": Feat("Hard to beat", "Go 15 league matches unbeaten.", "shield"),
    "giant_killer": Feat("Giant-killer", "Knock out a club from two divisions above.", "bolt"),
    "bragging_rights": Feat("Bragging rights", "Beat your rival home and away.", "flag"),
    "great_escape": Feat(
        "The great escape", "Stay up from the drop zone with five matches left.", "shield"
    ),
    "golden_boot": Feat("Golden Boot", "Have the division's top scorer.", "ball"),
    "best_manager": Feat("Miracle worker", "Be the manager of the season.", "star"),
    "promotion": Feat("Going up", "Win promotion.", "up"),
    "play_offs": Feat("The hard way", "Win the play-offs.", "bolt"),
    "title": Feat("Champions", "Win a division.", "trophy"),
    "cup": Feat("Up for the cup", "Win the cup.", "trophy"),
    "back_to_back": Feat("Back to back", "Win promotion two seasons running.", "flame"),
    "top_flight": Feat("The big time", "Win promotion to Division 1.", "up"),
    "double": Feat("The double", "Win a division and the cup in one season.", "crown"),
    "summit": Feat("All the way", "Win Division 1 after a season in Division 4.", "crown"),
    "home_grown": Feat("One of our own", "Give a youth signing 30 matches in a season.", "sprout"),
    "builder": Feat("Built to last", "End a season with a facility at its top level.", "ground"),
    "loyal": Feat("Part of the furniture", "Stay five seasons at one club.", "flag"),
    "new_job": Feat("New colours", "Finish a season at a second club in one league.", "flag"),
    "redemption": Feat("Point proved", "Win promotion after being sacked.", "flame"),
}


class Finish(NamedTuple):
    """How one of a manager's seasons ended."""

    season: int
    club: int
    division: int
    next_division: int
    sacked: bool  # from that job, then or later

    @property
    def promoted(self) -> bool:
        return self.next_division < self.division


class Harvest(NamedTuple):
    """What a finished season brought, apart from its results."""

    golden_boot: bool
    best_manager: bool
    graduate_matches: int  # the most by any of the club's own youth signings
    top_facility: bool


def in_a_match(played: Sequence[Game], goals: Sequence[Goal], above: int) -> Iterator[str]:
    """`played` is his season, up to this match. The opponent plays `above` divisions higher."""
    game, league = played[-1], games.in_league(played)
    done = {
        "first_win": game.won,
        "hat_trick": any(scored >= 3 for _, scored in games.scorers(goals)),
        "comeback": game.won and min(games.leads(goals)) <= -2,
        "rout": game.margin >= 5,
        "winning_run": current_run(league, games.winning) >= 6,
        "unbeaten_run": current_run(league, games.unbeaten) >= 15,
        "giant_killer": game.won and game.contest == Contest.CUP and above >= 2,
    }
    return (kind for kind, is_done in done.items() if is_done)


def in_a_season(
    year: Year, earlier: Sequence[Finish], club: int, harvest: Harvest
) -> Iterator[str]:
    """`earlier` are his other seasons in the league, in order."""
    cup, number = year.won_final(Contest.CUP), year.played[-1].season
    derbies = [game for game in year.of(Contest.LEAGUE) if game.opponent_id == year.rival]
    at_this_club = sum(each.club == club for each in earlier)
    done = {
        "bragging_rights": len(derbies) == 2 and all(game.won for game in derbies),
        "great_escape": year.held_with(5, Prize.SAFETY) is False and not year.relegated,
        "golden_boot": harvest.golden_boot,
        "best_manager": harvest.best_manager,
        "promotion": year.promoted,
        "play_offs": year.won_final(Contest.PLAY_OFF),
        "title": year.is_champion,
        "cup": cup,
        "back_to_back": year.promoted
        and any(each.promoted and each.season == number - 1 for each in earlier),
        "top_flight": year.promoted and year.next_division == 1,
        "double": year.is_champion and cup,
        "summit": year.is_champion
        and year.division == 1
        and any(each.division == 4 for each in earlier),
        "home_grown": harvest.graduate_matches >= 30,
        "builder": harvest.top_facility,
        "loyal": at_this_club + 1 >= 5,
        "new_job": at_this_club < len(earlier),
        "redemption": year.promoted and any(each.sacked and each.club != club for each in earlier),
    }
    return (kind for kind, is_done in done.items() if is_done)
