import secrets


def new_token() -> str:
    """The secret part of a link: an invite, a challenge, a calendar or a guest's own."""
    return secrets.token_urlsafe(12)
