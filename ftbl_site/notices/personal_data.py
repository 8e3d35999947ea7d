from ftbl_site.accounts.downloads import Section
from ftbl_site.notices.models import Notice, Recipient

SECTIONS = (
    # A mailbox's label is its address. A browser's address would let anybody write to it.
    Section("notice_recipients", Recipient, "user", withheld=("address", "keys", "token")),
    # A message can hold the link that confirms a mailbox, which must be read in that mailbox.
    Section("notices", Notice, "recipient__user", withheld=("message",), also=("message__title",)),
)
