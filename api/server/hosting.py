"""Listens on this machine's loopback address, and shows the page."""

import os
import socket
import sys
import threading
import webbrowser

import uvicorn
from fastapi import FastAPI

from .app import create_app
from .guard import MESSAGE_BYTES
from .stage import Stage

LOOPBACK = "127.0.0.1"
SHUTDOWN_SECONDS = 2
"""How long a stalled page may hold up Ctrl-C."""


def listen(port: int) -> socket.socket:
    """Raises `OSError`. Requests wait here until `serve` answers them."""
    listener = socket.create_server((LOOPBACK, port))
    # asyncio sets this only on sockets of its own making. Without it, an answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def show_in_browser(address: str) -> None:
    # With no desktop, Python would start a text browser in this terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def server_config(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="error",
        proxy_headers=False,
        ws_max_size=MESSAGE_BYTES,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )


def serve(stage: Stage, listener: socket.socket) -> None:
    """Blocks until the process is told to end."""
    uvicorn.Server(server_config(create_app(stage))).run([listener])
