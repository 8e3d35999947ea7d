"""What a host can choose from, straight from the registries."""

from django import template

from leagues.rules.formats import FORMATS
from leagues.rules.paces import hosts_paces

register = template.Library()
register.simple_tag(hosts_paces, name="paces")


@register.simple_tag
def formats() -> dict[str, object]:
    return dict(FORMATS)
