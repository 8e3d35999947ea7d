from ftbl_site import clock
from ftbl_site.accounts.downloads import Section
from matches import reveal
from matches.engine.teams import Side
from matches.models import ChatLine, LatestChoice, Match, Room

SECTIONS = (
    Section("rooms", Room.members.through, "user", fields=("room", "room__public")),
    Section("chat_lines", ChatLine, "author"),
    Section("latest_choices", LatestChoice, "user"),
    *(
        Section(
            "calls",
            Match,
            f"{side}_caller",
            fields=("id", "title", "kicked_off_at", f"decisions__{side}"),
            where=lambda: reveal.finished(clock.now()),
        )
        for side in Side
    ),
)
