"""Routes behind the set-up page: presets, options and saved house rules."""

import base64
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from ohhell.core.errors import InvalidRules
from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain
from ohhell.formats import files
from ohhell.formats.encoding import plain
from ohhell.formats.rules_toml import rules_toml
from ohhell.services import prints
from ohhell.services.rules.choices import rule_choices
from ohhell.web.api.bodies import RulesKeys
from ohhell.web.callers import OWNER_ONLY, limited, services_of, token_of
from ohhell.web.downloads import FILE, download
from ohhell.web.encoding import json_answer
from ohhell.web.slow import queued, queued_json, queues_of

MOST_SAVED_AT_ONCE = 20
"""Anyone may save rules, and reading all that there is room for would hold up the tables."""

router = APIRouter(prefix="/api/rules", tags=["rules"])


class RulesQuery(BaseModel, strict=True):
    rules: RulesKeys = "family"
    players: int = 4
    decks: int = Field(1, ge=1, le=2)


class NamedRules(BaseModel, strict=True):
    name: str
    rules: RulesKeys


class RulesFile(BaseModel, strict=True):
    base64: str = Field(description="The bytes of a TOML file.")


@router.get("", response_model=dict[str, Any])
async def choices(request: Request) -> Response:
    """Every preset, saved set of house rules, option, scoring and bot level."""
    services = services_of(request)
    if await run_in_threadpool(services.house_rules.count) > MOST_SAVED_AT_ONCE:
        return await queued_json(request, queues_of(request).quick, services.job(rule_choices))
    return json_answer(await run_in_threadpool(rule_choices, services))


@router.post("/check")
def check_rules(query: RulesQuery) -> dict[str, Any]:
    """What these rules come to for a table of this size, or why they cannot be played."""
    rules = Rules.from_dict(query.rules)
    return {
        "schedule": rules.hand_sizes(query.players, query.decks),
        "rules": rules.to_dict(),
        "words": plain(explain(rules, query.players, query.decks)),
        "toml": rules_toml(rules),
    }


@router.post("/sheet.pdf", dependencies=[limited("jobs")], response_class=Response, responses=FILE)
async def rules_sheet(query: RulesQuery, request: Request) -> Response:
    """These rules on one page, to print."""
    job = partial(prints.rules_sheet, Rules.from_dict(query.rules), query.players)
    pdf = await queued(request, queues_of(request).prints, job, prints.PAGE_SECONDS)
    return download(pdf, "rules.pdf")


@router.post("/read")
async def read_rules_file(file: RulesFile, request: Request) -> dict[str, Any]:
    """Every key of the rules that a TOML file states."""
    try:
        data = base64.b64decode(file.base64, validate=True)
    except ValueError:
        raise InvalidRules("The file is not in base64.") from None
    job = partial(Rules.from_toml, files.decode(data))
    return (await queued(request, queues_of(request).quick, job)).to_dict()


@router.post("/saved", status_code=204, response_class=Response)
def save_rules(body: NamedRules, request: Request) -> None:
    """Keep house rules under a name. Only the owner can replace others of that name."""
    services = services_of(request)
    owner = services.access.is_owner(token_of(request))
    services.house_rules.save(body.name, Rules.from_dict(body.rules), replace=owner)


@router.delete("/saved", dependencies=OWNER_ONLY, status_code=204, response_class=Response)
def delete_rules(name: str, request: Request) -> None:
    """Forget saved house rules. For the owner only."""
    services_of(request).house_rules.delete(name)
