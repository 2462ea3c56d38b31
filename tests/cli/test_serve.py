"""What `gaikou serve` refuses to start with. tests/server/test_processes.py runs it."""

import socket
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--host", "0.0.0.0"], "GAIKOU_TOKEN"),
        (["--host", ""], "GAIKOU_TOKEN"),
        (["--token", ""], "token is empty"),
        (["--workers", "2", "--store", "memory://"], "cannot share"),
        (["--store", "mysql://localhost"], "sqlite:///FILE"),
        (["--expire-after", "0"], "above 0"),
        (["--cors", "shop.example.com"], "not an origin"),
    ],
)
def test_a_mistake_stops_it(gaikou, arguments, cause):
    result = gaikou("serve", ".", "--port", "0", *arguments)
    assert result.status == 1 and cause in result.err and not Path("gaikou.db").exists()


def test_a_port_in_use_is_named(gaikou):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = gaikou("serve", ".", "--port", port)
    assert result.status == 1 and f"{port}: Address already in use" in result.err


def test_check_only_warns_of_a_variable_that_is_not_set(gaikou, edit):
    edit("actions: actions.py", "webhooks: {book: {url: '${NO_SUCH_URL}'}, seats: {url: 'https://shop.example.com'}}")
    result = gaikou("check", ".")
    assert result.status == 0 and "NO_SUCH_URL is not set" in result.out and "1 warning" in result.out
