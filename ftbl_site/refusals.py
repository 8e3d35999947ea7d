class Refusal(Exception):
    """A request that the game turns down. Its text is written for the person who made it."""

    status = 409


class BadInput(Refusal):
    status = 400
