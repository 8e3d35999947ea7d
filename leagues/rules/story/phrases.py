"""The headlines for each angle. Every one must be true whenever its angle is.

`us` and `them` are clubs. `hero` scored most for us, `last` scored the match's last goal, and
`n` is the angle's figure in words. Weight runs from 0 to 9, and picks a season's great days.
"""

from typing import NamedTuple


class Phrases(NamedTuple):
    weight: int
    titles: tuple[str, ...]
    aside: str = ""  # told under another angle's headline


def _of(weight: int, titles: str, aside: str = "") -> Phrases:
    return Phrases(weight, tuple(title.strip() for title in titles.split("|")), aside)


# fmt: off
PHRASES = {
    # Settled for good
    "title_won": _of(9, "Champions! | {us} are champions | The title belongs to {us}"),
    "title_won_last_day": _of(9, """Champions on the last day!
        | {us} take the title at the very last"""),
    "promotion_won": _of(9, "Going up! | {us} are promoted | Up, and nobody can stop them",
                         "Promotion is sealed with it."),
    "promotion_won_last_day": _of(9, "Promoted on the last day! | {us} go up at the very last",
                                  "Promotion is sealed with it."),
    "play_offs_won": _of(7, "{us} make sure of the play-offs | The play-offs at least for {us}"),
    "safety_won": _of(7, "{us} are safe | Staying up | {us} can breathe again"),
    "safety_won_last_day": _of(9, "Safe on the last day! | {us} survive at the very last"),
    "safety_lost": _of(9, "{us} are relegated | Down | No way back for {us}"),
    "safety_lost_last_day": _of(9, "Relegated on the last day | The last day sends {us} down"),
    "play_offs_only": _of(7, "It will have to be the play-offs | {us} must take the long way up"),
    "play_offs_only_last_day": _of(9, """Automatic promotion is lost on the last day
        | The last day drops {us} into the play-offs"""),
    "title_missed": _of(7, "No last-day twist, and no title | {us} fall just short of the title"),
    "promotion_missed": _of(7, "No last-day twist: {us} stay down | Just short of promotion"),
    "play_offs_missed": _of(6, "{us} just miss the play-offs | The play-offs go on without {us}"),
    "title_lost": _of(6, "The title is out of reach | No title for {us} this time"),
    "title_lost_last_day": _of(9, "The title is lost on the last day | Top until the very last"),
    "promotion_lost": _of(6, "Promotion is out of reach | The promotion dream is over for {us}"),
    "promotion_lost_last_day": _of(9, """Promotion is lost on the last day
        | Heartbreak: {us} miss out on the last day"""),
    "play_offs_lost": _of(6, "The play-offs are out of reach | No play-offs for {us}"),
    "play_offs_lost_last_day": _of(9, """A play-off place is lost on the last day
        | {us} fall out of the play-offs at the very last"""),
    # Play-offs
    "play_off_semi_won": _of(8, "One match from promotion | {us} reach the play-off final"),
    "play_off_semi_lost": _of(8, "{them} end the play-off dream | Play-off agony for {us}"),
    "play_off_final_won": _of(9, "Up through the play-offs! | {us} win the final, and go up"),
    "play_off_final_lost": _of(9, "One match short | {them} go up, and {us} are left behind"),
    # The cup
    "cup_final_won": _of(9, "{us} lift the cup! | The cup belongs to {us}"),
    "cup_final_lost": _of(8, "So near: {them} take the cup | Final heartbreak for {us}"),
    "cup_semi_won": _of(7, "{us} are in the cup final | Only the final is left for {us}"),
    "cup_semi_lost": _of(6, "{them} bar the way to the final | One step short of the final"),
    "giant_killing": _of(7, """Giant-killers! {us} knock out {them} | {us} topple {them}
        | Cup shock: {them} fall to {us}""", "{them} play {divisions} higher."),
    "lost_to_giants": _of(2, """No giant-killing this time | {them} pull rank
        | {them} end the cup dream""", "{them} play {divisions} higher."),
    "cup_shock": _of(5, """{us} are the cup's fallen giants | Red faces as {them} spring a shock
        | {them} humble {us}""", "{them} play {divisions} lower."),
    "cup_tie_won": _of(2, "{us} march on in the cup | {them} are out, {us} go on | Into the hat"),
    "cup_tie_lost": _of(2, "{them} knock {us} out | Out of the cup | The cup is over for {us}"),
    "tie_break_won": _of(4, "{us} hold their nerve | Through by a whisker"),
    "tie_break_lost": _of(3, "Out by a whisker | {them} hold their nerve"),
    "plate_final_won": _of(7, "{us} win the plate | Silverware after all for {us}"),
    "plate_final_lost": _of(4, "{them} take the plate | No consolation for {us}"),
    "plate_tie_won": _of(2, "{us} go on in the plate | {us} are not finished yet"),
    "plate_tie_lost": _of(1, "{them} knock {us} out of the plate | The end of the road for {us}"),
    # Who it was against
    "derby_won": _of(6, """Derby day belongs to {us} | {us} win the derby
        | Bragging rights for {us} | The neighbours are silenced""", "It was the derby, too."),
    "derby_drawn": _of(3, "Honours even in the derby | The derby settles nothing",
                       "It was the derby, too."),
    "derby_lost": _of(5, """Derby misery for {us} | {them} take the derby
        | The neighbours will not let {us} forget it""", "It was the derby, too."),
    "rival_won": _of(5, """{us} put their rivals in their place | Bragging rights for {us}
        | {us} win the grudge match""", "It was the grudge match, too."),
    "rival_drawn": _of(2, "The rivals cannot be parted | The grudge match settles nothing"),
    "rival_lost": _of(4, "{them} win the grudge match | Of all the clubs to lose to",
                      "It was the grudge match, too."),
    "six_pointer_won": _of(5, """{us} win the six-pointer | Worth double: {us} beat {them}
        | {us} deal {them} a blow | The big one goes to {us}""", "It was a six-pointer."),
    "six_pointer_drawn": _of(2, """Nobody blinks in the six-pointer | A point each, and no answers
        | {us} and {them} hold each other back""", "It was a six-pointer."),
    "six_pointer_lost": _of(4, """{them} take the six-pointer | A defeat that counts double
        | The big one goes to {them}""", "It was a six-pointer."),
    "beat_leaders": _of(5, "{us} bring down the leaders | Top of the table? Not against {us}",
                        "{them} began the day on top."),
    "against_the_odds": _of(3, """{us} defy the odds | {us} stun {them}
        | So much for the favourites"""),
    # The manager, and those whom he brought in
    "new_manager_won": _of(5, "A winning start for {manager} | {manager} arrives, and {us} win",
                           "It was {manager}'s first match in charge."),
    "new_manager_drawn": _of(3, "{manager} starts with a point | A draw to welcome {manager}",
                             "It was {manager}'s first match in charge."),
    "new_manager_lost": _of(3, "No honeymoon for {manager} | {manager} sees the size of the job",
                            "It was {manager}'s first match in charge."),
    "old_club_won": _of(6, "{manager} haunts {them} | {them} see what they are missing",
                        "{manager} used to manage {them}."),
    "old_club_drawn": _of(2, "{manager} and {them} part as friends | A reunion, and a point each",
                          "{manager} used to manage {them}."),
    "old_club_lost": _of(4, "{them} show {manager} no mercy | An unhappy reunion for {manager}",
                         "{manager} used to manage {them}."),
    "under_warning": _of(2, "The pressure grows on {manager} | The board is watching",
                         "{manager} is on a final warning."),
    "signing_scores": _of(3, """New man {hero} is on target | {hero} starts to repay his fee
        | {hero} makes himself at home"""),
    "graduate_scores": _of(3, """One of our own: {hero} is on target | Young {hero} shows the way
        | The academy's {hero} helps sink {them}"""),
    # Feats
    "record_win": _of(7, "A record win for {us} | {score}: one for the record books",
                      "It is the club's record win."),
    "hat_trick": _of(5, """{hero} hits {n} | The match ball goes to {hero}
        | {n} for {hero} as {them} are beaten | {them} have no answer to {hero}"""),
    "hat_trick_wasted": _of(4, "{n} for {hero}, and still no win"),
    "comeback_won": _of(6, "From {n} down to win it | What a comeback! | {us} rise from the dead",
                        "{us} were {n} down."),
    "comeback_drawn": _of(3, "{us} claw back {n} goals | {n} down, but not beaten",
                          "{us} were {n} down."),
    "collapse": _of(4, "{us} throw away a {n}-goal lead | {n} up, and it was not enough",
                    "{us} were {n} up."),
    "rout_won": _of(5, "{us} put {n} past {them} | {them} are swept away | {us} run riot"),
    "rout_lost": _of(4, "{them} put {n} past {us} | A day to forget | {us} are taken apart"),
    # Runs
    "unbeaten_run_ended": _of(4, "{them} end the run at {n} | Beaten at last, after {n} matches",
                              "It ends a run of {n} unbeaten."),
    "winning_run_ended": _of(3, "{them} stop the winning run at {n} | No more than {n} in a row",
                             "It ends a run of {n} wins."),
    "winless_run_ended": _of(4, """A win at last | The wait is over for {us}
        | {us} remember how to win""",
                             "They had gone {n} without a win."),
    "winning_run": _of(3, """{n} in a row for {us} | {us} make it {n} on the trot
        | That is {n} straight wins | {us} roll on: {n} wins running""",
        "That is {n} wins in a row."),
    "losing_run": _of(2, """{n} defeats in a row | The slump goes on: {n} straight losses
        | Beaten again, {n} times running""", "That is {n} defeats in a row."),
    "unbeaten_run": _of(3, "{us} are {n} unbeaten | {n} matches, and nobody has beaten them",
                        "They are {n} unbeaten."),
    "winless_run": _of(1, "{n} without a win | The wait for a win goes on",
                       "That is {n} without a win."),
    # The table
    "title_entered": _of(5, "{us} go top | Top of the table! | {us} hit the front"),
    "title_left": _of(3, "{us} are knocked off the top | Top spot slips away"),
    "promotion_entered": _of(3, """{us} climb into the promotion places
        | A promotion place, for now"""),
    "promotion_left": _of(2, """{us} slip out of the promotion places
        | Out of the promotion places, for now"""),
    "play_offs_entered": _of(2, """{us} climb into the play-off places
        | {us} join the play-off pack"""),
    "play_offs_left": _of(1, """{us} slip out of the play-off places
        | {us} lose ground in the play-off race"""),
    "safety_entered": _of(3, "{us} climb out of the drop zone | Heads above water"),
    "safety_left": _of(3, "{us} sink into the drop zone | Alarm bells for {us}"),
    "opening_won": _of(2, "{us} are up and running | A winning start"),
    "opening_drawn": _of(1, "A point to start with | {us} open with a draw"),
    "opening_lost": _of(1, "{them} spoil the opening day | A false start for {us}"),
    "last_day_won": _of(1, "{us} sign off with a win | A win to finish"),
    "last_day_drawn": _of(1, "{us} sign off with a draw | A point to finish"),
    "last_day_lost": _of(1, "{them} have the last word | A defeat to finish"),
    # The match itself
    "late_won": _of(4, "{last} wins it at the death | {last} leaves it late | Late, late {last}"),
    "late_lost": _of(3, "{last} breaks hearts at the death | Undone in the {nth} minute"),
    "late_leveller": _of(2, """{last} saves {us} at the death
        | A point snatched in the {nth} minute"""),
    "late_pegged": _of(2, "{last} denies {us} at the death | Two points gone in the {nth} minute"),
    "thriller_won": _of(3, "{us} edge a {n}-goal thriller | {n} goals, and the points go to {us}"),
    "thriller_drawn": _of(2, "{n} goals, and nothing between them | A {score} to remember"),
    "thriller_lost": _of(2, "{them} edge a {n}-goal thriller | A {n}-goal thriller gets away"),
    "turned_round_won": _of(2, """{us} come from behind | {us} turn it round against {them}
        | {them} strike first, {us} laugh last"""),
    "turned_round_lost": _of(1, """{them} turn it round | {us} lead, and lose
        | A bright start fades"""),
    "brace": _of(1, """{hero} at the double | Two for {hero} | {hero} strikes twice to sink {them}
        | A {hero} brace sees off {them}"""),
    "one_goal_won": _of(1, """{last} settles it | One is enough for {us} | {last} is the difference
        | {last} sinks {them}"""),
    "one_goal_lost": _of(0, """{last} sinks {us} | One goal undoes {us} | {them} edge it
        | A narrow defeat {where}"""),
    "levelled": _of(0, """{last} rescues a point | {us} hit back to draw
        | {last} earns {us} a share"""),
    "pegged_back": _of(0, "{them} peg {us} back | {last} denies {us} | A lead slips {where}"),
    "goalless": _of(0, "Stalemate {where} | No way through | {us} and {them} draw a blank"),
    "drawn": _of(0, "Honours even {where} | A point apiece"),
    "easily_won": _of(0, """{us} are too good for {them} | A good day's work {where}
        | {us} brush {them} aside | Job done for {us} | {us} win with something to spare"""),
    "easily_lost": _of(0, """{them} are too good for {us} | Well beaten {where}
        | Nothing for {us} against {them} | {us} are second best | {them} brush {us} aside"""),
    "won": _of(0, "{us} see off {them} | Three points {where} | {us} get the better of {them}"),
    "lost": _of(0, "Beaten {where} | {us} come up short | {them} take the points"),
}
# fmt: on
