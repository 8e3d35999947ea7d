"""Posting to an address that a user has supplied, which must not lead anywhere else."""

from collections.abc import Iterable
from datetime import timedelta
from http import HTTPStatus
from typing import Any

import httpx
from django.conf import settings
from django.utils.http import is_same_domain

from ftbl_site.notices.transports.base import Failure, Gone, Later, Transport
from ftbl_site.refusals import BadInput

PATIENCE = 10  # seconds
LONGEST_REASON = 80  # characters of the receiver's own answer


class HttpsTransport(Transport):
    service: str
    hosts: tuple[str, ...]  # one that begins with a dot stands for its subdomains too

    def check(self, address: str) -> httpx.URL:
        """The address as the client will read it, if it may be used. Or else `BadInput`."""
        url = parse(address)
        if not is_on(url, (*self.hosts, *settings.FTBL_NOTICE_HOSTS)):
            raise BadInput(f"This site does not send notices to {url.netloc.decode()[:100]}.")
        return url

    def post(self, address: str, **request: Any) -> None:
        try:
            url = self.check(address)  # again, since the operator may have changed his list
        except BadInput as refusal:
            raise Failure(str(refusal)) from None
        try:
            with httpx.stream("POST", url, timeout=PATIENCE, **request) as answer:
                if not answer.is_success:
                    raise self._failure(answer)
        except httpx.TimeoutException:
            raise Later(f"{self.service} did not answer in {PATIENCE} seconds.") from None
        except httpx.HTTPError as error:
            raise Later(f"{self.service} could not be reached: {type(error).__name__}.") from None

    def _failure(self, answer: httpx.Response) -> Failure:
        status = answer.status_code
        if answer.is_redirect:
            return Failure(f"{self.service} answered {status}, and redirects are not followed.")
        said = "".join(filter(str.isprintable, next(answer.iter_text(LONGEST_REASON), "")))
        words = f"{self.service} answered {status} {said}".strip()
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Gone(words)
        if status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS) or status >= 500:
            asked = answer.headers.get("Retry-After", "")[:6]
            return Later(words, timedelta(seconds=int(asked) if asked.isdecimal() else 0))
        return Failure(words)


def is_on(url: httpx.URL, hosts: Iterable[str]) -> bool:
    """A port other than 443 must be listed with its host."""
    return any(is_same_domain(url.netloc.decode(), each) for each in hosts)


def parse(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address.strip())
    except httpx.InvalidURL:
        raise BadInput("That is not a web address.") from None
    if url.scheme != "https" or url.userinfo:
        raise BadInput("The address must begin with https://, and hold no name or password.")
    return url
