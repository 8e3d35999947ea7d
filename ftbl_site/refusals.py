class Refusal(Exception):
    """A request that the game turns down. Its text is written for the person who made it.

    Programs go by its `code`, so that never changes. docs/api.md lists them.
    """

    status = 409
    code = "refused"


class BadInput(Refusal):
    status = 400
    code = "bad_input"


class Gone(Refusal):
    """What a write was for has been deleted since its view found it."""

    status = 404
    code = "not_found"
