from django.core.asgi import get_asgi_application

# Django must be set up before anything below imports a model.
pages = get_asgi_application()

from channels.routing import ProtocolTypeRouter  # noqa: E402

from ftbl_site.routing import sockets  # noqa: E402
from ftbl_site.web.static_files import RepeatStaticFiles  # noqa: E402

application = ProtocolTypeRouter({"http": RepeatStaticFiles(pages), "websocket": sockets})
