"""What every request passes first: who may ask, and how much they may send."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import urlsplit

import orjson
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aspectra.service.refusals import Refusal, internal_fault, overloaded

PATIENCE_SECONDS = 10
MAX_BODY_BYTES = 1_000_000
_MAX_HELD_BYTES = 64 * MAX_BODY_BYTES  # of all requests together
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def is_loopback(host: str) -> bool:
    """No name is looked up, since its owner could point it anywhere."""
    with suppress(ValueError):
        return host == "localhost" or ip_address(host).is_loopback
    return False


class Gate:
    """Reads a body whole before the routes see it, so that a slow client holds no worker."""

    def __init__(
        self, app: ASGIApp, token: str | None, json_paths: set[str], log: Callable[[str], None]
    ) -> None:
        self._app, self._token, self._json_paths, self._log = app, token, json_paths, log
        self._held_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        body = bytearray()

        async def replay() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        try:
            self._check_caller(request.headers)
            if request.method == "POST" and scope["path"] in self._json_paths:
                await self._read_json(request, body)
            await self._app(scope, replay, send)
        except ClientDisconnect:
            pass
        except Exception as error:
            refusal = error if isinstance(error, Refusal) else internal_fault(error)
            if refusal.for_log:
                self._log(refusal.for_log)
            status = refusal.status
            response = JSONResponse({"error": refusal.message}, status, _HEADERS.get(status))
            await response(scope, receive, send)
        finally:
            self._held_bytes -= len(body)

    def _check_caller(self, headers: Headers) -> None:
        if self._token:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            is_right = compare_digest(given.encode("latin-1"), self._token.encode())
            if scheme.lower() != "bearer" or not is_right:
                raise Refusal(401, "Send the service's token as 'Authorization: Bearer TOKEN'.")
        # A web page can point a name of its own at this machine, but cannot forge the header.
        elif not is_loopback(_host_name(headers)):
            raise Refusal(403, "Without ASPECTRA_TOKEN, only requests to localhost are served.")

    async def _read_json(self, request: Request, body: bytearray) -> None:
        # A browser sends the other types to any site without asking it first.
        media_type = request.headers.get("content-type", "").partition(";")[0]
        if media_type.strip().lower() != "application/json":
            raise Refusal(415, "Send JSON, with 'Content-Type: application/json'.")
        _check_size(int(request.headers.get("content-length", 0)))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    self._held_bytes += len(chunk)
                    _check_size(len(body))
                    if self._held_bytes > _MAX_HELD_BYTES:
                        raise overloaded()
        except TimeoutError:
            raise Refusal(408, f"The body took over {PATIENCE_SECONDS} seconds.") from None
        try:
            orjson.loads(body)  # unlike the routes' decoder, it refuses NaN and half characters
        except orjson.JSONDecodeError as error:
            raise Refusal(400, f"Not valid JSON in UTF-8: {error}.") from None


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise Refusal(413, f"The body is over {MAX_BODY_BYTES:,} bytes. Send smaller batches.")


def _host_name(headers: Headers) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{headers.get('host', '')}").hostname or ""
    return ""
