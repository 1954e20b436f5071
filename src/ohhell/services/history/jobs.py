"""The history's use cases as jobs for a worker. See `Services.job`."""

from collections.abc import Callable, Mapping
from typing import Concatenate, ParamSpec, TypeVar

from ohhell.services.container import Services
from ohhell.services.history.importing import read_files
from ohhell.services.history.results import ImportReport
from ohhell.services.history.service import History

P = ParamSpec("P")
T = TypeVar("T")


def history_job(
    services: Services,
    use_case: Callable[Concatenate[History, P], T],
    *arguments: P.args,
    **options: P.kwargs,
) -> Callable[[], T]:
    """`use_case` is a method of `History`, or a function that takes one first."""
    return services.job(_on_history, use_case, *arguments, **options)


def _on_history(
    services: Services, use_case: Callable[..., T], /, *arguments: object, **options: object
) -> T:
    return use_case(services.history, *arguments, **options)


def import_upload(
    history: History,
    name: str,
    data: bytes,
    *,
    scoring: str | None,
    corrections: Mapping[str, str],
    save: bool,
    replacing: bool,
) -> ImportReport:
    """Reading and saving in one job, so that no record has to leave the worker."""
    read = read_files([(name, data)], scoring=scoring, corrections=corrections)
    return read.report(history.add(read.records, replacing=replacing, save=save))
