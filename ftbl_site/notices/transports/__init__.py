from ftbl_site.notices.transports.base import Transport
from ftbl_site.notices.transports.discord import Discord
from ftbl_site.notices.transports.mail import Mail
from ftbl_site.notices.transports.push import Push
from ftbl_site.notices.transports.slack import Slack

PUSH, MAIL, SLACK, DISCORD = Push(), Mail(), Slack(), Discord()

TRANSPORTS: dict[str, Transport] = {each.name: each for each in (PUSH, MAIL, SLACK, DISCORD)}
