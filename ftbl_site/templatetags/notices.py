from django import template

from ftbl_site.notices.transports import MAIL, PUSH

register = template.Library()


@register.simple_tag
def offers_notices() -> bool:
    """Whether the site has any way to reach a person."""
    return PUSH.is_offered() or MAIL.is_offered()
