from datetime import timedelta

from django import template

from ftbl_site.accounts import operators, sanctions
from ftbl_site.moderation import reporting, site_notices
from ftbl_site.moderation.subjects import KINDS
from ftbl_site.web import limits

register = template.Library()
register.filter("is_moderator", operators.is_moderator)
register.filter("silence_in_words", sanctions.silence_in_words)


@register.inclusion_tag("moderation/site_notice.html", takes_context=True)
def site_notice(context: template.Context, can_close: bool = True) -> dict[str, object]:
    """A page drawn without a request, as when the database is away, leaves it to the script.

    The big screen has nobody to close it, and shows nothing of whoever is signed in.
    """
    request = context.get("request")
    notice = site_notices.shown() if request else None
    read = request.COOKIES.get(site_notices.READ_COOKIE) if request and can_close else None
    is_unread = notice is not None and read != str(notice["id"])
    user = context.get("user") if can_close else None
    return {"notice": notice if is_unread else None, "can_close": can_close, "user": user}


@register.simple_tag(takes_context=True)
def waiting_reports(context: template.Context) -> int:
    return reporting.queue().count() if operators.is_moderator(context.get("user")) else 0


@register.filter
def subject_label(kind: str) -> str:
    return KINDS[kind].label


@register.filter
def spoken(length: timedelta) -> str:
    return limits.spoken(round(length.total_seconds()))
