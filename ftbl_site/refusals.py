class Refusal(Exception):
    """A request that the game turns down. Its text is written for the person who made it."""

    status = 409


class BadInput(Refusal):
    status = 400


class Gone(Refusal):
    """What a write was for has been deleted since its view found it."""

    status = 404
