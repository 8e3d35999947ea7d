from ftbl_site.notices.kinds import register

SITTING = register("sitting", "When a sitting is an hour away and I have not ordered")
RESULTS = register("results", "My results, with a link to each replay")
BIDS = register("bids", "When a bid is won or lost")
FRIENDLIES = register("friendlies", "When I am challenged, or offered a rematch")
STARTED = register("started", "When my league starts")
