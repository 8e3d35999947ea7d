import django

# Django must be set up before anything below imports a model.
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter  # noqa: E402

from ftbl_site.routing import sockets  # noqa: E402
from ftbl_site.server import open_files  # noqa: E402
from ftbl_site.server.handler import Pages  # noqa: E402
from ftbl_site.web import static_files  # noqa: E402

# Here, so that `serve`, daphne and uvicorn all start alike.
open_files.raise_limit()
pages = Pages()
application = ProtocolTypeRouter({"http": static_files.in_front_of(pages), "websocket": sockets})
