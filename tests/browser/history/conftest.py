import pytest

from tests.support.browser import under_more
from tests.support.history import OwnServer


@pytest.fixture(scope="module")
def http_server(tmp_path_factory, quick_program):
    with OwnServer(tmp_path_factory.mktemp("history"), program=quick_program) as running:
        running.lift_limits()
        yield running


@pytest.fixture
def history(visit, server):
    """Opens the owner's History page."""
    if isinstance(server, OwnServer):
        server.empty()

    def opened(**options):
        page = visit(server.owner_link, **options)
        under_more(page, "History").click()
        return page

    return opened
