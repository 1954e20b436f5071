"""Every released name, argument, flag, route, request and field is still there."""

import pytest

from tests.release import commands, library, routes, tour
from tests.release.lists import RELEASES, breaks, read


def broken(name, today):
    return [
        f"{release.name}: {each}"
        for release in RELEASES
        for each in breaks(read(release / "lists" / f"{name}.json"), today)
    ]


@pytest.mark.parametrize("module", library.MODULES)
def test_the_librarys_names_and_their_arguments(module):
    assert broken(module, library.names(module)) == []


def test_the_keys_of_the_librarys_results():
    assert broken("results", library.results()) == []


def test_the_commands_and_their_flags():
    assert broken("flags", commands.flags()) == []


def test_the_fields_that_commands_print(data_folder):
    assert broken("outputs", commands.outputs(data_folder)) == []


def test_the_routes_and_the_requests_that_they_take(server):
    assert broken("requests", routes.requests(server)) == []


def test_the_statuses_and_the_fields_of_the_answers(data_folder):
    with tour.Listening(data_folder) as server:
        assert broken("answers", tour.answers(server)) == []
