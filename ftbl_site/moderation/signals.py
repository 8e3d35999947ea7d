"""What other apps must do to their own rows. Each is sent with the `person`, in a transaction."""

from django.dispatch import Signal

person_renamed = Signal()  # no copy of his old name should stay on show
clearing_chat = Signal()
unseating = Signal()  # he is banned, and his clubs and leagues should pass to others
