import pytest

from tests.support.history import OwnServer


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    with OwnServer(tmp_path_factory.mktemp("history")) as server:
        server.lift_limits()
        yield server


@pytest.fixture
def server(running, monkeypatch):
    """With an empty history, which the commands share."""
    monkeypatch.setenv("OHHELL_DATA", str(running.folder))
    return running.empty()
