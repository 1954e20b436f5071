import pytest

from tests.release.lists import RELEASES


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder of a release's lists and samples."""
    return request.param


@pytest.fixture(scope="module", autouse=True)
def as_when_the_samples_were_made():
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("TZ", "UTC")
        environment.delenv("OHHELL_DATABASE", raising=False)
        yield
