import pytest


@pytest.fixture
def http(serve):
    return serve()
