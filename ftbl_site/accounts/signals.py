from django.dispatch import Signal

# A guest has signed in, and what he has should pass to that account. It is sent with `guest` and
# `user` inside one transaction, before the guest is deleted. A receiver moves what its app holds,
# and returns a list of sentences to show him. One that must leave something with the guest
# returns a `LeftBehind` for it: then the guest is kept, and the user is given his link.
guest_merging = Signal()

# Sent with a `user` who was here on an earlier day, at his first request of this one.
came_back = Signal()


class LeftBehind(str):
    """A sentence that says what stays with the guest, and why."""
