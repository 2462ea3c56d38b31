import socket
import threading
import time
from contextlib import ExitStack

import httpx
import pytest
import uvicorn

from gaikou import create_app


@pytest.fixture
def listen():
    """Runs an app on loopback, on a thread, and returns a client for it."""
    with ExitStack() as stack:

        def start(app):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1))
            thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            while thread.is_alive() and not server.started:
                time.sleep(0.005)
            return stack.enter_context(httpx.Client(base_url=address, timeout=60, trust_env=False))

        yield start


@pytest.fixture
def serve(listen, restaurant):
    """Serves a bot, the restaurant by default, which is then the client's `bot`."""

    def start(bot=None, **options):
        bot = bot or restaurant()
        client = listen(create_app(bot, **options))
        client.bot = bot
        return client

    return start


@pytest.fixture
def http(serve):
    return serve()
