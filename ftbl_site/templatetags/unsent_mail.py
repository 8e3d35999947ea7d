from django import template

from ftbl_site.accounts import reset_mails

register = template.Library()


@register.simple_tag
def unsent_mail_count() -> int:
    return reset_mails.unsent().count()
