// What the commentator can say. {team} is the side that the line is about, {rivals} the other.

export const HEADLINES = {
  goldenGoal: "Winner",
  hatTrick: "Hat-trick",
  lastSpinWinner: "Winner",
  lateEqualiser: "Equaliser",
  equaliser: "Equaliser",
};

const BEFORE = {
  kickOff: [
    "We are under way: {home} against {away}.",
    "{home} get us started, and {away} look up for it.",
    "The floodlights are on. {home} welcome {away}.",
    "{home} and {away} are out of the tunnel. Here we go.",
  ],
  favourites: [
    "Kick-off. {team} are {chance} to win, but nobody has told {rivals}.",
    "{team} start as favourites. {rivals} have nothing to lose.",
    "Under way, and it would be a surprise if {rivals} won this.",
  ],
  foulWeather: [
    "{weather} at kick-off. Goals will be hard to come by.",
    "{weather} greets {home} and {away}. One goal may be enough.",
  ],
  cupTie: [
    "Cup football: {home} or {away}, only one goes on.",
    "No draws tonight. {home} meet {away} in the cup.",
  ],
};

const GOALS = {
  opener: [
    "{player} opens the scoring for {team}!",
    "First blood to {team}, and it is {player}!",
    "{player} breaks the deadlock. {team} lead!",
    "There is the first! {player} tucks it away for {team}.",
  ],
  ahead: [
    "{player} puts {team} back in front!",
    "{team} lead again, through {player}!",
    "{player} restores the lead: {score}!",
  ],
  equaliser: [
    "{player} equalises for {team}! {score}.",
    "All square! {player} drags {team} level.",
    "{team} hit back, and {player} makes it {score}!",
    "Level! {rivals} switch off and {player} pounces.",
  ],
  turnaround: [
    "{player} turns it round! {team} were behind, and now they lead.",
    "What a recovery! {player} fires {team} ahead.",
  ],
  shockLead: [
    "{player} scores, and the underdogs lead!",
    "This was not in the script: {player} puts {team} ahead!",
    "{player} stuns {rivals}! {team} are in front.",
  ],
  cushion: [
    "{player} gives {team} breathing space. {score}.",
    "Two clear! {player} strikes for {team}.",
    "{player} doubles the lead for {team}!",
  ],
  rout: [
    "{player} adds another. {team} are running away with it.",
    "It is {score}, and this time it is {player}!",
    "{rivals} are in pieces. {player} helps himself.",
  ],
  brace: [
    "{player} again! That is his second, and it is {score}.",
    "Two for {player}, and {team} are in front!",
  ],
  commandingBrace: [
    "Two for {player}! {rivals} cannot live with him.",
    "{player} has his second, and {team} are in command at {score}.",
  ],
  hatTrick: [
    "A hat-trick for {player}! The match ball is his.",
    "{player}, {player}, {player}! A hat-trick for the {team} man.",
  ],
  lifeline: [
    "{player} pulls one back. {team} believe again!",
    "Game on! {player} makes it {score}.",
    "A lifeline for {team}, thrown by {player}!",
  ],
  consolation: [
    "{player} gets one back for {team}. {score}.",
    "Something for the {team} fans to cheer: {player} scores.",
  ],
  lateEqualiser: [
    "A late equaliser for {team}, from {player}!",
    "With time running out, {player} levels for {team}: {score}.",
  ],
  lateLead: [
    "{player}, so late! Is that the winner for {team}?",
    "Late drama! {player} puts {team} in front.",
  ],
  lastSpinWinner: [
    "{player} wins it for {team} on the very last spin!",
    "A late winner! {player} breaks {rivals} hearts.",
  ],
  goldenGoal: [
    "{player} settles it in sudden death! {team} go through.",
    "Sudden death, and {player} ends it for {team}!",
  ],
  captainsGoal: [
    "The Captain rules for {team}: {player} scores! {score}.",
    "The extra mini-time goes to {team}, and {player} makes it {score}!",
  ],
  captainsOwn: [
    "The Captain belongs to {team}, so {player} scores at once!",
    "Yellow, and no extra spin needed: {player} scores for {team}!",
  ],
};

const WHEEL = {
  captain: [
    "The Captain! One extra spin, with the wheel {black} black to {red} red.",
    "It is the Captain! Someone must score, and the sectors are {home} {black}, {away} {red}.",
  ],
  clearance: [
    "{rivals} come forward, but {player} heads it clear.",
    "{player} reads it and tidies up for {team}.",
    "A cross from {rivals}, and {player} hacks it away.",
    "{player} throws himself in the way. No goal.",
    "{rivals} probe, but {team} hold their line.",
    "Half a chance for {rivals}, until {player} slides in.",
    "{player} steps out, and the flag is up against {rivals}.",
    "Scrambled off the line by {player}!",
  ],
  save: [
    "What a save by {player} in the {team} goal!",
    "{player} gets down low to deny {rivals}.",
    "Fingertips from {player}! {rivals} cannot believe it.",
  ],
  heldOn: [
    "One last attack from {rivals}, and {player} stops it!",
    "{player} is there at the last. {team} hang on!",
  ],
  stillLevel: [
    "{player} keeps {team} in the cup. The next goal wins.",
    "Still {score}, thanks to {player}. We spin again.",
    "{rivals} are denied by {player}. Sudden death it is.",
  ],
};

const TOUCHLINE = {
  pressRead: [
    "{rivals} want to keep the ball, and {team} are all over them.",
    "{team} saw it coming: the press catches {rivals} passing it about.",
    "{team} hunt in packs, and {rivals} cannot keep it.",
  ],
  keepRead: [
    "{rivals} lie in wait for the counter, but {team} will not give them the ball.",
    "{team} read the trap and keep the ball. {rivals} chase shadows.",
    "Patience from {team}. There is nothing for {rivals} to break on.",
  ],
  counterRead: [
    "{rivals} press high, and {team} are away behind them!",
    "{team} knew the press was coming. The counter is on!",
    "{rivals} pile forward, just as {team} hoped.",
  ],
  readAgain: [
    "{team} read them again: {call} beats {beaten}.",
    "Twice running! {team} second-guess {rivals} with {call}.",
  ],
  readOften: [
    "That is {run} calls in a row. {team} are inside their heads!",
    "{team} read {rivals} like a book: {run} calls running.",
  ],
  safeRead: [
    "{team} play it safe with {call}, and {rivals} walk into it.",
    "{call} could not lose for {team}, and it wins.",
  ],
  readBack: [
    "{team} turn the tables: {call} beats {beaten}!",
    "{rivals} got greedy, and {team} were waiting with {call}.",
  ],
  sameCall: [
    "{call} from both benches. They cancel out.",
    "The same idea on both sides: {call}.",
    "{call} meets {call}, and it is up to the ball.",
  ],
  chanceTaken: [
    "Made on the touchline! {player} takes the chance for {team}: {score}.",
    "The call pays off, and {player} makes it {score} for {team}!",
    "{team} read it, and {player} does the rest. {score}.",
  ],
  attackRead: [
    "{opponent} is exactly where the bench put him, and stops {player}.",
    "{player} would have been through, but {rivals} saw it coming.",
  ],
  goalDenied: [
    "That was a goal, but for the call! {player} clears for {team}.",
    "{team} were ready for it. {player} takes a goal off {rivals}.",
  ],
};

const PITCH = {
  lost: [
    "{player} gives it away in midfield.",
    "{opponent} cuts out the pass for {rivals}.",
    "{player} is crowded out by {opponent}.",
    "A heavy touch from {player}, and {rivals} have it.",
    "{opponent} picks {player}'s pocket.",
    "{team} cannot find a way past {opponent}.",
  ],
  cleared: [
    "{player} runs at the defence, but {opponent} clears.",
    "{opponent} heads it away for {rivals}.",
    "{team} work it forward, and {opponent} is equal to it.",
    "{player} is nearly through! {opponent} gets back.",
    "No nonsense from {opponent}.",
    "{player} looks for the gap, and {opponent} shuts it.",
    "Good spell for {team}, but {opponent} stands firm.",
    "{opponent} blocks, and {rivals} breathe again.",
  ],
  tackle: [
    "Crunching tackle by {opponent} on {player}!",
    "{opponent} and {player} go in together, and {opponent} has it.",
    "Perfectly timed by {opponent}. {player} is left on the grass.",
  ],
  saved: [
    "{player} shoots, and {opponent} saves!",
    "{opponent} tips {player}'s drive away!",
    "{player} is through, but {opponent} stands tall.",
    "Straight at {opponent} from {player}.",
  ],
  wide: [
    "{player} drags it wide.",
    "Inches past the post from {player}!",
    "{player} snatches at it. He should have scored.",
  ],
  post: ["{player} hits the post!", "Off the woodwork! {player} holds his head."],
  levelAtHalfTime: [
    "Half-time, and nothing in it at {score}.",
    "{score} at the break. All to play for.",
  ],
  aheadAtHalfTime: [
    "Half-time: {score}, and {team} will be the happier.",
    "{team} lead at the break. Work to do for {rivals}.",
  ],
  penaltyScored: [
    "{player} sends the keeper the wrong way. {score}.",
    "No nerves from {player}: {score}.",
    "{player} buries it for {team}. {score}.",
  ],
  savedPenalty: [
    "Saved! {player} is denied, and it stays {score}.",
    "The keeper guesses right against {player}! {score}.",
  ],
  widePenalty: ["{player} puts it wide! Still {score}."],
  postPenalty: ["{player} strikes the post! Still {score}."],
};

const AFTER = {
  win: [
    "Full time: {team} beat {rivals} {score}.",
    "That is that. {team} take it {score}.",
    "The whistle goes, and {team} have won {score}.",
  ],
  thrashing: [
    "Full time, mercifully for {rivals}. {team} win {score}.",
    "A night to remember for {team}: {score}.",
  ],
  comeback: [
    "{team} come from behind to win {score}!",
    "Full time. {rivals} led, but {team} take it {score}.",
  ],
  upset: [
    "An upset! Few fancied {team}, but they win {score}.",
    "Against the odds, {team} beat {rivals} {score}!",
  ],
  through: [
    "{team} win the tie {score}. {rivals} are out.",
    "The cup tie goes to {team}, {score}.",
  ],
  shootOut: [
    "{team} win {score} on penalties!",
    "Heartbreak for {rivals}: {team} take the shoot-out {score}.",
  ],
  draw: [
    "Full time, and honours are even at {score}.",
    "{home} and {away} cannot be parted: {score}.",
  ],
  goalless: [
    "It ends goalless. The defenders enjoyed it.",
    "Full time, and no way through for either side.",
  ],
};

export const PHRASES = { ...BEFORE, ...GOALS, ...WHEEL, ...TOUCHLINE, ...PITCH, ...AFTER };
