"""Calls to a running service."""

import json
import socket
import time
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple

JSON = {"Content-Type": "application/json"}
OPENING = b"POST /analyze HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


class Answer(NamedTuple):
    status: int
    body: dict
    headers: dict


def call(server, path, body=None, headers=None):
    """A dict is sent as JSON, bytes as they are, and an iterator in chunks."""
    body = json.dumps(body).encode() if isinstance(body, dict) else body
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, JSON | (headers or {}))
        response = connection.getresponse()
        return Answer(response.status, json.loads(response.read()), response.headers)


def health_when(server, condition, headers=None):
    deadline = time.monotonic() + 60
    while not condition(health := call(server, "/health", headers=headers).body):
        assert time.monotonic() < deadline, health
        time.sleep(0.02)
    return health


def stalled(server, sent):
    """A connection that sends this much, and then nothing."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall(sent)
    return connection
