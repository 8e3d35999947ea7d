"""Static files: hashed and compressed into the data folder at start, and served ahead of Django."""

import hashlib
import logging
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command
from filelock import FileLock
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedManifestStaticFilesStorage

logger = logging.getLogger(__name__)

# Other packages bring these. No page uses them, and they would double the time to collect.
UNUSED = ["*.map", "redoc.*", "htm*x-4*", "*-4.js", "*-4.min.js"]
PATHSEND = "http.response.pathsend"


class Storage(CompressedManifestStaticFilesStorage):
    # A module is imported by its hashed name too, so one release never runs another's code.
    patterns = (
        ("*.css", (r"""(?P<matched>url\(["']?(?P<url>.*?)["']?\))""",)),
        (r"js[/\]*.js", ((r'(?P<matched>"(?P<url>\.\.?/[\w./-]+\.js)")', '"%(url)s"'),)),
    )
    # A new hash climbs at least one import in each pass. A cycle of imports never settles.
    max_post_process_passes = 20

    def read_manifest(self) -> Any:
        try:
            return super().read_manifest()
        except OSError:
            return None

    def reload(self) -> None:
        self.hashed_files, self.manifest_hash = self.load_manifest()  # type: ignore[assignment]

    def stored_name(self, name: str) -> str:
        """The plain name, where nothing has been collected."""
        return super().stored_name(name) if self.hashed_files else name


class Server(ServeStaticASGI):
    """Offers ServeStatic the ASGI `pathsend` extension, which Daphne and uvicorn lack.

    Without it each file gets a thread of its own, and a newcomer asks for seventy small ones.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not scope["path"].startswith(settings.STATIC_URL):
            await self.application(scope, receive, send)
            return

        async def send_whole(message: Any) -> None:
            if message["type"] == PATHSEND:
                read = Path.read_bytes if self.autorefresh else _read_once
                message = {"type": "http.response.body", "body": read(Path(message["path"]))}
            await send(message)

        await super().__call__(scope | {"extensions": {PATHSEND: {}}}, receive, send_whole)


_read_once = cache(Path.read_bytes)  # the collected files, a few megabytes in all


def in_front_of(application: Any) -> Server:
    """An ASGI application that answers for static files, and passes on all else."""
    if not settings.DEBUG:
        try:
            collect()
        except OSError as error:
            logger.warning("Static files go out unhashed and uncompressed: %s", error)
            staticfiles_storage.hashed_files = {}  # type: ignore[attr-defined]
        else:
            return _server(application, [settings.STATIC_ROOT])
    folders = {storage.location for _, storage in _sources()}
    return _server(application, sorted(folders), autorefresh=True, max_age=0)


def collect() -> None:
    """Only when a file has changed, and by one at a time of the processes that start together."""
    root, fingerprint = Path(settings.STATIC_ROOT), _fingerprint()
    root.mkdir(parents=True, exist_ok=True)
    done = root / f".collected-{fingerprint}"
    with FileLock(root.with_suffix(".lock")):
        if not done.exists():
            call_command(
                "collectstatic", clear=True, ignore_patterns=UNUSED, interactive=False, verbosity=0
            )
            done.touch()
        elif isinstance(staticfiles_storage, Storage):
            # Another process may have collected since this one read the manifest.
            staticfiles_storage.reload()


def _sources() -> Iterator[tuple[str, Any]]:
    for finder in finders.get_finders():
        yield from finder.list(UNUSED)


def _fingerprint() -> str:
    """Of contents, since going back to an older release makes no file newer."""
    digest = hashlib.sha256(version("ftbl").encode())
    for name, path in sorted((name, storage.path(name)) for name, storage in _sources()):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()[:16]


def _server(application: Any, folders: list[Any], **options: Any) -> Server:
    server = Server(
        application, allow_all_origins=False, add_headers_function=_forbid_sniffing, **options
    )
    for folder in folders:
        server.add_files(folder, settings.STATIC_URL)
    return server


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
