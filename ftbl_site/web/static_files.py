from http import HTTPStatus

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from servestatic.middleware import AsyncServeStaticFileResponse, ServeStaticMiddleware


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
