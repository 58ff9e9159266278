"""The socket, and the server on it."""

import asyncio
import os
import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from aspectra.errors import SetupError
from aspectra.service.gate import PATIENCE_SECONDS, is_loopback

_SLOWEST_READER = 200_000  # bytes a second


def listen(host: str, port: int, token: str | None) -> socket.socket:
    if not token and not is_loopback(host):
        raise SetupError(
            f"Other machines could reach '{host}'. Set ASPECTRA_TOKEN to a long secret, "
            "or leave out --host."
        )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        raise SetupError(
            f"Cannot listen on {host}, port {port}: {cause}. Give another --port or --host."
        ) from None
    # asyncio sets this only on sockets of its own. Without it an answer's body waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: ASGIApp, listener: socket.socket, log: Callable[[str], None]) -> None:
    """Until SIGTERM or Ctrl-C, which is raised again once what was accepted is answered."""

    class Server(uvicorn.Server):
        async def main_loop(self) -> None:
            host, port = listener.getsockname()[:2]
            log(f"Listening on http://{f'[{host}]' if ':' in host else host}:{port}")
            await super().main_loop()
            log("Stopping, once the accepted requests are answered.")

    # Its own log is off: request lines and tracebacks could hold a review's words.
    config = uvicorn.Config(
        app, http=_ImpatientProtocol, ws="none", access_log=False, log_level="critical"
    )
    Server(config).run([listener])


class _ImpatientProtocol(H11Protocol):
    """Drops a client that stalls in its headers or does not take its answer.

    Uvicorn would wait for it for ever, even to shut down.
    """

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def on_response_complete(self) -> None:
        self._start_timer()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def _start_timer(self) -> None:
        self._stop_timer()
        seconds = PATIENCE_SECONDS + self.transport.get_write_buffer_size() / _SLOWEST_READER
        self._timer = self.loop.call_later(seconds, self._drop_if_stalled)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _drop_if_stalled(self) -> None:
        if self.cycle is None or self.cycle.response_complete or self.flow.write_paused:
            self.transport.abort()
