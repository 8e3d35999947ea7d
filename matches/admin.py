"""The operator sees no more of a match than a viewer does, and cannot change one."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from ftbl_site.web.read_only_admin import ReadOnlyAdmin
from matches import reveal
from matches.models import ChatLine, Match


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "title", "format", "rules", "kicked_off_at", "status", "score"]
    list_filter = ["format", "rules"]
    search_fields = ["title"]
    fields = [
        "title",
        "format",
        "rules",
        "kicked_off_at",
        "status",
        "score",
        "commitment",
        "published_seed",
    ]
    actions = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A match goes with its league, never by itself: its round could not be settled."""
        page = request.resolver_match.view_name if request.resolver_match else ""
        own_page = page.startswith("admin:matches_match_")
        return not own_page and super().has_delete_permission(request, obj)

    def status(self, match: Match) -> str:
        return reveal.status(match)

    def score(self, match: Match) -> str:
        return "{home}-{away}".format_map(reveal.score(match))

    def commitment(self, match: Match) -> Any:
        return reveal.summary(match)["commitment"]

    @admin.display(description="seed")
    def published_seed(self, match: Match) -> Any:
        return reveal.summary(match)["seed"] or "Secret until full time"


@admin.register(ChatLine)
class ChatLineAdmin(ReadOnlyAdmin, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["text", "author", "room", "created_at"]
    list_select_related = ["author", "room"]
    search_fields = ["text", "author__name"]
