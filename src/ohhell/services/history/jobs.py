"""The history's use cases as jobs for a worker. See `Services.job`."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from ohhell.core import fields
from ohhell.formats.import_choices import ImportChoices, combined, read_choices
from ohhell.formats.parsing import parse_json
from ohhell.services.club.people import People
from ohhell.services.container import Services
from ohhell.services.history.preview_views import ImportPreview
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
    return services.job(_on, "history", use_case, *arguments, **options)


def people_job(
    services: Services,
    use_case: Callable[Concatenate[People, P], T],
    *arguments: P.args,
    **options: P.kwargs,
) -> Callable[[], T]:
    return services.job(_on, "people", use_case, *arguments, **options)


def _on(
    services: Services,
    part: str,
    use_case: Callable[..., T],
    /,
    *arguments: object,
    **options: object,
) -> T:
    return use_case(getattr(services, part), *arguments, **options)


# The importer is large, and in the pocket a download of its own, so these load it on use.


def import_upload(
    history: History,
    name: str,
    data: bytes,
    *,
    scoring: str | None,
    names: str,
    choices: str | None,
    save: bool,
    replacing: bool,
) -> ImportReport:
    """`names` and `choices` are JSON. Only `choices` are remembered, as the preview sends them."""
    from ohhell.services.history.importing import import_file

    told = ImportChoices(scoring=scoring, names=dict(fields.table(parse_json(names), "names")))
    chosen = combined(read_choices(parse_json(choices or "{}")), told)
    return import_file(
        history, name, data, chosen, save=save, replacing=replacing, remembering=bool(choices)
    )


def preview_upload(
    history: History,
    name: str,
    data: bytes,
    *,
    choices: str | None,
    game: int,
    tab: int | None,
    row: int,
) -> ImportPreview:
    from ohhell.services.history.previewing import preview

    chosen = read_choices(parse_json(choices)) if choices else None
    return preview(history, name, data, chosen, game=game, tab=tab, row=row)
