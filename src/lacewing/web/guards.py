"""What every request must pass before its body is read: who sent it, how large, and how many."""

import asyncio
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_UPLOAD_BYTES, _MOST_OTHER_BYTES = 40 * 10**6, 100_000
MOST_UPLOADS, _MOST_REQUESTS = 32, 200  # In progress at once.
COOKIE = "lacewing"
UPLOADS, SESSION = "/api/photos", "/api/session"
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_SILENCE = 30  # Seconds after which a body that has stopped coming gives up its place.
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_token(given: str, token: str) -> bool:
    """In constant time."""
    return secrets.compare_digest(given.encode(errors="replace"), token.encode())


class Guards:
    """Without a ``token`` it answers only to the names of this machine, and to ``host``."""

    def __init__(self, app: ASGIApp, token: str | None, host: str) -> None:
        self._app, self._token, self._hosts = app, token, {*_LOOPBACK, host}
        self._busy = {True: 0, False: 0}  # Uploads, and the rest.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuse a request, or pass it on."""
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        upload = scope["method"] == "POST" and scope["path"] == UPLOADS
        most = MOST_UPLOAD_BYTES if upload else _MOST_OTHER_BYTES

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        if refusal := self._refusal(scope, upload, most):
            await refusal(scope, receive, marked)
            return
        self._busy[upload] += 1
        try:
            await self._app(scope, _limited(receive, most), marked)
        finally:
            self._busy[upload] -= 1

    def _refusal(self, scope: Scope, upload: bool, most: int) -> Response | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._token and _name_of(host) not in self._hosts:
            return _refused(403, "This server answers only to localhost. Start it with --token.")
        if origin is not None and origin.lower().partition("://")[2] != host:
            return _refused(403, "Pages of other sites may not use this server.")
        if self._token and scope["path"].startswith("/api") and scope["path"] != SESSION:
            scheme, _, bearer = headers.get("authorization", "").partition(" ")
            given = bearer if scheme.lower() == "bearer" else Request(scope).cookies.get(COOKIE, "")
            if not is_token(given, self._token):
                return _refused(
                    401, "The token is missing or wrong.", {"WWW-Authenticate": "Bearer"}
                )
        if int(headers.get("content-length", 0)) > most:
            return _refused(413, _too_large(most))
        if self._busy[upload] >= (MOST_UPLOADS if upload else _MOST_REQUESTS):
            return _refused(429, "The server is busy. Try again in a moment.", {"Retry-After": "2"})
        return None


def _name_of(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _limited(receive: Receive, most: int) -> Receive:
    """A body that is sent in chunks states no length."""
    left = most

    async def limited() -> Message:
        nonlocal left
        if left < 0:  # The body has come, and the response is listening for a disconnection.
            return await receive()
        try:
            message = await asyncio.wait_for(receive(), _SILENCE)
        except TimeoutError as error:
            raise HTTPException(408, "The rest of the request did not arrive.") from error
        if (left := left - len(message.get("body", b""))) < 0:
            raise HTTPException(413, _too_large(most))
        left = left if message.get("more_body") else -1
        return message

    return limited


def _too_large(most: int) -> str:
    return f"The request is larger than the limit of {most / 10**6:g} MB."


def _refused(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)
