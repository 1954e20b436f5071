"""Every released name, argument, flag, route, request and field is still there."""

import pytest

from tests.release import commands, library, routes
from tests.release.lists import breaks, read


def listed(release, name):
    return read(release / "lists" / f"{name}.json")


@pytest.mark.parametrize("module", library.MODULES)
def test_the_librarys_names_and_their_arguments(release, module):
    assert breaks(listed(release, module), library.names(module)) == []


def test_the_keys_of_the_librarys_results(release):
    assert breaks(listed(release, "results"), library.results()) == []


def test_the_commands_and_their_flags(release):
    assert breaks(listed(release, "flags"), commands.flags()) == []


def test_the_fields_that_commands_print(release, data_folder):
    assert breaks(listed(release, "outputs"), commands.outputs(data_folder)) == []


def test_the_routes_and_the_requests_that_they_take(release, server):
    assert breaks(listed(release, "requests"), routes.requests(server)) == []


def test_the_statuses_and_the_fields_of_the_answers(release, data_folder):
    with routes.Listening(data_folder) as server:
        assert breaks(listed(release, "answers"), routes.answers(server)) == []
