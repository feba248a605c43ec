"""/api/events: the state whenever it changes, and every announcement."""

import asyncio
import contextlib

from fastapi import WebSocket, WebSocketDisconnect

from .stage import Stage

STATE_EVERY = 0.1
"""Seconds between looks at the state. An announcement does not wait for this."""


async def follow(socket: WebSocket, stage: Stage) -> None:
    await socket.accept()
    sending = asyncio.create_task(_send_changes(socket, stage))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sending.cancel()
        # Starlette raises RuntimeError for a send that comes after the page has gone.
        with contextlib.suppress(asyncio.CancelledError, WebSocketDisconnect, RuntimeError):
            await sending


async def _send_changes(socket: WebSocket, stage: Stage) -> None:
    loop, news = asyncio.get_running_loop(), asyncio.Event()
    shown, last_id, catching_up = None, 0, True
    with stage.journal.ringing(lambda: loop.call_soon_threadsafe(news.set)):
        while True:
            news.clear()
            for call in stage.journal.after(last_id):
                await socket.send_json({"type": "announcement", "past": catching_up, **call.model_dump()})
                last_id = call.id
            catching_up = False
            state = await asyncio.to_thread(stage.state)
            if state != shown:
                await socket.send_json({"type": "state", **state.model_dump()})
                shown = state
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(STATE_EVERY):
                    await news.wait()
