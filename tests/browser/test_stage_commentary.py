import json
import re

from matches import playing, reveal
from matches.engine import touchline
from matches.engine.events import leader
from matches.models import Match
from tests.support.setups import pitch_setup, seed, team, wheel_setup
from tests.support.stage import finished_where, scorers

SETUPS = [
    wheel_setup(home_order=5, away_order=5, passive=6),
    wheel_setup(home_rating=350, passive=14),
    wheel_setup(home_rating=600, away_rating=210, passive=20),
    wheel_setup(knockout=True, passive=26),
    wheel_setup(passive=30),
    pitch_setup(away=team("Bury", strength=62)),
    pitch_setup(knockout=True),
    touchline.prepare(wheel_setup()),
    touchline.prepare(pitch_setup()),
]

# The scorer's lead, after the goal, at which each kind of line is true.
MARGINS = {
    **dict.fromkeys(["opener", "ahead", "turnaround", "shockLead", "lateLead", "brace"], (1,)),
    "cushion": (2,),
    "commandingBrace": range(2, 99),
    "rout": range(3, 99),
    "lifeline": (-1,),
    "consolation": range(-99, 0),
}

TELL = """async (documents) => {
  const { Commentator } = await import("/static/js/stage/commentator.js");
  const { PHRASES } = await import("/static/js/stage/phrases.js");
  const stories = JSON.parse(documents).map((match) => {
    const commentator = new Commentator(match);
    return match.events.map((event) => commentator.say(event).text);
  });
  return JSON.stringify([stories, PHRASES]);
}"""


def played(model, setup, number):
    match = Match(format=setup.format, home=model.home, away=model.away, seed=seed(number).hex())
    match.passive = getattr(setup, "passive", None)
    playing.work_out(match, setup)
    match.kicked_off_at = match.ends_at = model.kicked_off_at
    return reveal.document(match)


def pattern(phrase):
    return re.compile(re.sub(r"\\\{\w+\\\}", ".+", re.escape(phrase)))


def test_over_many_matches_every_kind_of_line_is_said_and_is_true_to_the_story(screen):
    model = finished_where()
    documents = [played(model, setup, number) for setup in SETUPS for number in range(40)]
    stories, phrases = json.loads(screen.open(model).page.evaluate(TELL, json.dumps(documents)))
    patterns = {kind: [*map(pattern, each)] for kind, each in phrases.items()}
    kinds = {
        line: {kind for kind, each in patterns.items() if any(p.fullmatch(line) for p in each)}
        for line in set().union(*stories)
    }
    assert set().union(*kinds.values()) == set(phrases)
    assert not [line for line in kinds if "undefined" in line or "{" in line]

    for match, story in zip(documents, stories, strict=True):
        goals, in_front = [], None
        for event, line in zip(match["events"], story, strict=True):
            goals += [event["goal"]] if event["goal"] else []
            third = bool(event["goal"]) and goals.count(event["goal"]) == 3
            if not event.get("sudden_death"):
                assert ("hatTrick" in kinds[line]) == third
            if kinds[line] & {"equaliser", "lateEqualiser"}:
                assert event["score"]["home"] == event["score"]["away"] > 0
            if "lastSpinWinner" in kinds[line]:
                assert event["goal"]["side"] == match["events"][-1]["winner"]
            if any(kind.endswith("Read") or kind.startswith("read") for kind in kinds[line]):
                assert event.get("winner") or event["effect"] == "cleared", line
            if "upset" in kinds[line]:
                assert match["events"][0]["odds"][event["winner"]] < 1 / 3
            if event["goal"]:
                side = event["goal"]["side"]
                margin = 2 * event["score"][side] - sum(event["score"].values())
                for kind in kinds[line] & MARGINS.keys():
                    assert margin in MARGINS[kind], line
                if kinds[line] & {"ahead", "turnaround"}:
                    assert (in_front == side) == ("ahead" in kinds[line]), line
            in_front = leader(event["score"]) or in_front


def test_the_wording_is_varied_and_the_same_on_every_load_and_in_the_replay(screen):
    setup = wheel_setup(home_order=4, away_order=4, passive=30)
    match = finished_where(lambda events: len(scorers(events)) == 2, setup)
    lines = screen.open(match).commentary
    assert len(set(lines)) == len(match.timeline)
    screen.open_paused(match)
    for event in match.timeline:
        screen.seek(event["offset"])
    assert screen.commentary == lines
