"""What a host can choose from, straight from the registries."""

from django import template

from leagues.rules.formats import FORMATS
from leagues.rules.paces import hosts_paces
from leagues.rules.rule_sets import RULE_SETS
from leagues.rules.shapes import OFFERED

register = template.Library()
register.simple_tag(hosts_paces, name="paces")


@register.simple_tag
def formats() -> dict[str, object]:
    return dict(FORMATS)


@register.simple_tag
def rule_sets() -> dict[str, object]:
    return dict(RULE_SETS)


@register.simple_tag
def shapes() -> dict[str, object]:
    return dict(OFFERED)
