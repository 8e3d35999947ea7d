from http import HTTPStatus
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from servestatic.middleware import AsyncServeStaticFileResponse, ServeStaticMiddleware

CONDITIONS = {b"if-modified-since", b"if-none-match", b"range"}


class StaticFilesMiddleware(ServeStaticMiddleware):
    """Compresses as it serves, since there is no build step to do it beforehand.

    A file is read whole first: Django gzips a stream chunk by chunk, and browsers stop at one.
    """

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = await super().__call__(request)
        if not isinstance(response, AsyncServeStaticFileResponse):
            return response
        if response.status_code != HTTPStatus.OK or request.method != "GET":
            return response
        content = b"".join([chunk async for chunk in response])
        whole = HttpResponse(content, headers=response.headers)
        del whole["ETag"]  # gzip weakens it past recognition, and Last-Modified serves as well
        compress = GZipMiddleware(lambda _: whole).process_response
        # In a thread, or a large file would hold up every socket.
        return await sync_to_async(compress, thread_sensitive=False)(request, whole)


class RepeatStaticFiles:
    """Gives a static file's first answer again, from memory and ahead of Django.

    The Game Field is fifty files, and a crowd that asks Django for each would stall the sockets.
    """

    def __init__(self, inner: Any) -> None:
        self.inner = inner
        self._answers: dict[tuple[str, bool], list[Any]] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        is_static = scope["method"] == "GET" and scope["path"].startswith(settings.STATIC_URL)
        if settings.DEBUG or not is_static or headers.keys() & CONDITIONS:
            await self.inner(scope, receive, send)
            return
        key = scope["path"], b"gzip" in headers.get(b"accept-encoding", b"")
        if (answer := self._answers.get(key)) is None:
            answer = await self._ask(scope, receive)
            if answer and answer[0]["status"] == HTTPStatus.OK and not answer[-1].get("more_body"):
                self._answers[key] = answer
        for message in answer:
            await send(dict(message))

    async def _ask(self, scope: Any, receive: Any) -> list[Any]:
        answer = []

        async def keep(message: Any) -> None:
            answer.append(message)

        await self.inner(scope, receive, keep)
        return answer
