from random import Random

import pytest

from leagues.rules.schedule import round_robin
from leagues.rules.story import billing
from leagues.rules.story.angles import Occasion, angles
from leagues.rules.story.backstory import Backstory, Graduate, Job, Transfer
from leagues.rules.story.games import Contest, Goal
from leagues.rules.story.headlines import headline
from leagues.rules.story.phrases import PHRASES
from leagues.rules.story.races import Prize, Race
from leagues.rules.table import table
from tests.support.stories import CUTOFFS, THEM, US, game, games, goals, race

MID_SEASON = games("WDL")
CUP_TIE = {"contest": Contest.CUP, "rounds_to_final": 3}


def told(match, **known):
    return headline(Occasion("Bury", match, **{"earlier": MID_SEASON} | known))


@pytest.mark.parametrize(
    ("match", "known", "angle"),
    [
        (game(1, 0), {"rivalry": "derby"}, "derby_won"),
        (game(0, 1), {"earlier": games("LWDWDWD")}, "unbeaten_run_ended"),
        (game(1, 0), {"earlier": games("LDLDL")}, "winless_run_ended"),
        (game(1, 0), {"earlier": games("LWW")}, "winning_run"),
        (game(3, 2), {"goals": goals("TTUUU")}, "comeback_won"),
        (game(2, 2), {"goals": goals("UUTT")}, "collapse"),
        (game(3, 0), {"goals": [Goal(True, "Al Ng")] * 3}, "hat_trick"),
        (game(1, 0), {"goals": [Goal(True, "Al Ng", 89)]}, "late_won"),
        (game(2, 1), {"goals": [*goals("UU"), Goal(False, "Ed Yu", 89)]}, "won"),
        (game(5, 0), {"record_win": 4}, "record_win"),
        (game(5, 0), {"record_win": 5}, "rout_won"),
        (game(1, 0, **CUP_TIE), {"divisions_above": 2}, "giant_killing"),
        (game(0, 1, **CUP_TIE), {"divisions_above": -1}, "cup_shock"),
        (game(1, 1, won=True, **CUP_TIE), {}, "tie_break_won"),
        (game(1, 0, contest=Contest.CUP), {"divisions_above": 2}, "cup_final_won"),
        (game(1, 0, contest=Contest.PLATE), {}, "plate_final_won"),
        (game(0, 1, contest=Contest.PLAY_OFF), {}, "play_off_final_lost"),
        (game(1, 0, contest=Contest.PLAY_OFF, rounds_to_final=1), {}, "play_off_semi_won"),
    ],
)
def test_a_match_is_told_by_what_mattered_most(match, known, angle):
    assert told(match, **known).angle == angle


@pytest.mark.parametrize(
    ("backstory", "angle"),
    [
        (Backstory(jobs={7: Job("Sam", {9: "Hull"}, is_new=True)}), "new_manager_won"),
        (Backstory(jobs={7: Job("Sam", {THEM: "York"})}), "old_club_won"),
        (Backstory(signings=[Transfer("Al Ng", None, 1, round=15)]), "signing_scores"),
        (Backstory(signings=[Transfer("Al Ng", None, 1, round=2)]), "one_goal_won"),
        (Backstory(graduates=[Graduate("Al Ng", 18, 3)]), "graduate_scores"),
    ],
)
def test_a_headline_knows_who_is_new(backstory, angle):
    match = game(1, 0, round=20, tenure=7)
    assert told(match, goals=[Goal(True, "Al Ng")], backstory=backstory).angle == angle


def test_a_promotion_lost_on_the_last_day_says_so():
    before = race({3: 45, US: 38, 4: 37, 5: 20, THEM: 18, 6: 5}, left=1)
    after = race({3: 48, 4: 40, US: 38, THEM: 21, 5: 20, 6: 5}, left=0)
    last_day = told(game(0, 1), before=before, after=after)
    assert last_day.angle == "promotion_lost_last_day"
    assert "They finish 3rd, with 38 points." in last_day.text


def test_a_club_that_drops_into_the_play_offs_is_not_told_that_promotion_is_lost():
    cutoffs = CUTOFFS | {Prize.PLAY_OFFS: 4}
    before = race({3: 45, US: 38, 4: 37, 5: 20, THEM: 18, 6: 5}, 1, cutoffs)
    after = race({3: 48, 4: 40, US: 38, THEM: 21, 5: 20, 6: 5}, 0, cutoffs)
    assert told(game(0, 1), before=before, after=after).angle == "play_offs_only_last_day"


def test_two_clubs_fighting_for_one_place_play_a_six_pointer():
    before = race({3: 38, US: 25, THEM: 24, 4: 15, 5: 10, 6: 5}, left=6)
    after = race({3: 38, US: 28, THEM: 24, 4: 18, 5: 10, 6: 8}, left=5)
    assert told(game(1, 0), before=before, after=after).angle == "six_pointer_won"
    assert billing.league_billing(before, THEM).text == "2nd meets 3rd, one point apart."


def test_a_club_that_can_be_caught_on_goal_difference_has_won_nothing_yet():
    assert not race({US: 40, THEM: 37, 3: 9}, left=1).has_won(Prize.TITLE)
    assert race({US: 41, THEM: 37, 3: 9}, left=1).has_won(Prize.TITLE)


def test_like_matches_in_a_row_get_different_words():
    titles = {told(game(2, 0), earlier=games("LD" * 3)[:played]).title for played in (1, 2, 3)}
    assert len(titles) == 3


def test_braces_in_a_name_stay_as_they_are():
    match = game(1, 0, opponent="{us} {0}", **CUP_TIE)
    assert "{us} {0} play" in told(match, divisions_above=1).text


@pytest.mark.parametrize("angle", PHRASES)
def test_every_phrase_asks_only_for_what_is_known(angle):
    known = dict.fromkeys(("us", "them", "where", "score", "hero", "last", "manager"), "X")
    known |= dict.fromkeys(("n", "nth", "divisions"), "X")
    for phrase in (*PHRASES[angle].titles, PHRASES[angle].aside):
        assert "\n" not in phrase.format(**known)


def random_season(seed):
    """Each match of club 1's with the tables around it, and the final table."""
    random, size = Random(seed), 7 + seed % 2
    cutoffs = CUTOFFS | ({Prize.PLAY_OFFS: 4} if seed % 3 else {})
    scores, occasions, played = [], [], []

    def now():
        return Race(table(range(size), scores), US, 2 * (size - 1), cutoffs)

    after = now()
    for pairings in round_robin(size, 2):
        own = None
        for home, away in pairings:
            scores.append((home, away, random.randrange(4), random.randrange(3)))
            if US in (home, away):
                us, them = scores[-1][2:] if home == US else scores[-1][:1:-1]
                own = game(us, them, opponent_id=home + away - US)
        before, after = after, now()
        if own:
            order = random.sample("U" * own.scored + "T" * own.conceded, us + them)
            occasions.append(Occasion("Bury", own, goals(order), [*played], before, after))
            played.append(own)
    return [(occasion, after) for occasion in occasions]


@pytest.fixture(scope="module")
def random_seasons():
    return [each for seed in range(300) for each in random_season(seed)]


def test_nothing_is_called_certain_that_the_final_table_denies(random_seasons):
    claims = set()
    for occasion, final in random_seasons:
        assert headline(occasion).title
        for name, _ in angles(occasion):
            for prize in final.cutoffs:
                if name.startswith(f"{prize}_won"):
                    assert final.holds(prize)
                elif name.startswith((f"{prize}_lost", f"{prize}_missed")):
                    assert not final.holds(prize)
                else:
                    continue
                claims.add(name)
    assert len(claims) >= 16


def test_what_a_billing_promises_for_a_result_comes_true(random_seasons):
    promises = {
        "Win, and you are champions.": ("won", Prize.TITLE, True),
        "Win, and you are promoted.": ("won", Prize.PROMOTION, True),
        "Win, and you are safe.": ("won", Prize.SAFETY, True),
        "Lose, and you are relegated.": ("lost", Prize.SAFETY, False),
    }
    kept = set()
    for occasion, final in random_seasons:
        bill = billing.league_billing(occasion.before, occasion.game.opponent_id)
        if bill and bill.text in promises and promises[bill.text][0] == occasion.outcome:
            _, prize, held = promises[bill.text]
            assert final.holds(prize) == held
            kept.add(bill.text)
    assert kept == set(promises)
