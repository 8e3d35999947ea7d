"""The operator's view of leagues.

Fields are listed one by one, so that a new secret stays off these pages until someone adds it.
Nothing is saved directly: every change goes through the same locked writes as the site's.
"""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from ftbl_site.refusals import Refusal
from ftbl_site.web.read_only_admin import ReadOnlyAdmin
from leagues.hosting import owning
from leagues.matchday import queueing
from leagues.models import Challenge, Club, League


class ManagedByActions(ReadOnlyAdmin):
    def has_manage_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("leagues.change_league")


class DeletedWithItsRoom:
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list every row inside, secret orders included, and ask leave for each."""
        return [f"{each}, with all its matches" for each in objs], {}, set(), []

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for each in queryset:
            self.delete_model(request, each)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        obj.room.delete()


class ClubInline(ReadOnlyAdmin, admin.TabularInline):  # type: ignore[type-arg]
    model = Club
    fields = ["name", "division", "manager", "joined_at"]
    readonly_fields = ["joined_at"]
    can_delete = False
    show_change_link = True

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return super().get_queryset(request).select_related("manager", "tenure", "league")


@admin.register(League)
class LeagueAdmin(ManagedByActions, DeletedWithItsRoom, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = [
        "name",
        "kind",
        "format",
        "pace",
        "stage",
        "paused",
        "owner",
        "managers",
        "failures",
    ]
    list_filter = [
        "kind",
        "format",
        "pace",
        "stage",
        "paused",
        "room__public",
        ("last_failure", admin.EmptyFieldListFilter),
    ]
    list_select_related = ["owner"]
    search_fields = ["name", "slug", "owner__name"]
    ordering = ["-pk"]
    fieldsets = [
        (None, {"fields": ["name", "slug", "owner", "created_at", "kind"]}),
        ("Rules", {"fields": ["format", "rules", "divisions", "legs", "level", "management"]}),
        ("Progress", {"fields": ["pace", "timetable", "stage", "round_number", "paused"]}),
        ("Failures", {"fields": ["failures", "last_failure"]}),
    ]
    inlines = [ClubInline]
    actions = ["pause", "resume", "renew_invite", "try_again"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[League]:
        leagues: QuerySet[League] = super().get_queryset(request)
        return leagues.annotate(people=Count("clubs__manager"))

    @admin.display(ordering="people")
    def managers(self, league: Any) -> int:
        return int(league.people)

    @admin.action(permissions=["manage"], description="Pause selected leagues")
    def pause(self, request: HttpRequest, leagues: QuerySet[League]) -> None:
        _act(self, request, leagues, "paused", lambda league: owning.set_paused(league, True))

    @admin.action(permissions=["manage"], description="Resume selected leagues")
    def resume(self, request: HttpRequest, leagues: QuerySet[League]) -> None:
        _act(self, request, leagues, "resumed", lambda league: owning.set_paused(league, False))

    @admin.action(permissions=["manage"], description="Renew selected leagues' invite links")
    def renew_invite(self, request: HttpRequest, leagues: QuerySet[League]) -> None:
        _act(self, request, leagues, "invite link renewed", owning.renew_invite)

    @admin.action(permissions=["manage"], description="Try selected failing leagues again now")
    def try_again(self, request: HttpRequest, leagues: QuerySet[League]) -> None:
        _act(self, request, leagues.filter(failures__gt=0), "to be tried again", queueing.retry)

    def delete_model(self, request: HttpRequest, obj: League) -> None:
        owning.delete(obj)


@admin.register(Club)
class ClubAdmin(ManagedByActions, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "league", "division", "manager"]
    fields = ["name", "league", "division", "manager", "joined_at"]
    readonly_fields = ["joined_at"]
    list_filter = [("manager", admin.EmptyFieldListFilter)]
    list_select_related = ["league", "manager"]
    search_fields = ["name", "league__name", "manager__name"]
    actions = ["remove_managers"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.action(permissions=["manage"], description="Hand selected clubs to robots")
    def remove_managers(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        _act(self, request, clubs, "handed to a robot", owning.dismiss_manager)


@admin.register(Challenge)
class ChallengeAdmin(ReadOnlyAdmin, DeletedWithItsRoom, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["id", "challenger", "opponent", "created_at"]
    fields = ["challenger", "opponent", "created_at"]
    list_select_related = ["challenger", "opponent"]
    view_on_site = False  # its address is its key


def _act(
    page: "admin.ModelAdmin[Any]",
    request: HttpRequest,
    rows: QuerySet[Any],
    done: str,
    write: Callable[[Any], None],
) -> None:
    for row in rows:
        try:
            write(row)
        except Refusal as refusal:
            messages.warning(request, f"{row}: {refusal}")
        else:
            page.log_change(request, row, done)
            messages.success(request, f"{row}: {done}.")
