import django

# Django must be set up before anything below imports a model.
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter  # noqa: E402

from ftbl_site.routing import sockets  # noqa: E402
from ftbl_site.server.handler import Pages  # noqa: E402
from ftbl_site.web.static_files import RepeatStaticFiles  # noqa: E402

pages = Pages()
application = ProtocolTypeRouter({"http": RepeatStaticFiles(pages), "websocket": sockets})
