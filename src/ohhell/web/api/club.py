"""Routes for people and seasons, which are the owner's."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ohhell.services.club.census import Everyone
from ohhell.services.club.directory import Who
from ohhell.services.club.people import People
from ohhell.services.club.seasons import SeasonList, SeasonStandings
from ohhell.services.history.jobs import history_job, people_job
from ohhell.services.history.service import History
from ohhell.storage.club.seasons import Season
from ohhell.web.callers import OWNER_ONLY, services_of
from ohhell.web.encoding import json_answer
from ohhell.web.slow import queued, queued_json, queues_of

SECONDS = 2

router = APIRouter(prefix="/api/history", tags=["people and seasons"], dependencies=OWNER_ONLY)


class NewName(BaseModel, strict=True, extra="forbid"):
    name: str


class MergeInto(BaseModel, strict=True, extra="forbid"):
    into: str = Field(description="A person's id.")


class HandOver(BaseModel, strict=True, extra="forbid"):
    games: list[str]
    to: str | None = Field(None, description="The id of the person that it was.")
    name: str | None = Field(None, description="Instead, a name for somebody new.")


class SeasonKeys(BaseModel, strict=True, extra="forbid"):
    """A new season needs a name and its days. In a change, what is left out stays as it is."""

    name: str | None = None
    first_day: str | None = None
    last_day: str | None = None
    zone: str | None = None
    least_games: int | None = None
    ranked_by: str | None = None
    bots: bool | None = None


async def _done(request: Request, job: Callable[[], None]) -> None:
    await queued(request, queues_of(request).history, job, SECONDS)


@router.get("/people", response_model=Everyone)
async def everyone(request: Request) -> Response:
    job = people_job(services_of(request), People.everyone)
    return await queued_json(request, queues_of(request).history, job, SECONDS)


@router.post("/people/{person_id}/name", status_code=204)
async def rename(person_id: str, body: NewName, request: Request) -> None:
    await _done(request, people_job(services_of(request), People.rename, person_id, body.name))


@router.post("/people/{person_id}/new-games", status_code=204)
async def take_for(person_id: str, body: NewName, request: Request) -> None:
    """In new games, take that name for this person."""
    await _done(request, people_job(services_of(request), People.take_for, body.name, person_id))


@router.post("/people/{person_id}/merge", status_code=204)
async def merge_people(person_id: str, body: MergeInto, request: Request) -> None:
    await _done(request, people_job(services_of(request), People.merge, person_id, body.into))


@router.delete("/people/{person_id}/merge", status_code=204)
def part_people(person_id: str, request: Request) -> None:
    services_of(request).people.part(person_id)


@router.post("/people/{person_id}/games", response_model=Who)
async def hand_over(person_id: str, body: HandOver, request: Request) -> Response:
    """Say that in these games, this person was somebody else."""
    job = people_job(
        services_of(request), People.hand_over, person_id, body.games, body.to, body.name
    )
    return await queued_json(request, queues_of(request).history, job, SECONDS)


@router.get("/seasons", response_model=SeasonList)
def seasons(request: Request) -> Response:
    return json_answer(services_of(request).seasons.all())


@router.post("/seasons", response_model=Season)
def add_season(body: SeasonKeys, request: Request) -> Response:
    return json_answer(services_of(request).seasons.save(body.model_dump(exclude_unset=True)))


@router.get("/seasons/{season_id}", response_model=SeasonStandings)
async def standings(season_id: str, request: Request) -> Response:
    job = history_job(services_of(request), History.standings, season_id)
    return await queued_json(request, queues_of(request).history, job, SECONDS)


@router.post("/seasons/{season_id}", response_model=Season)
def change_season(season_id: str, body: SeasonKeys, request: Request) -> Response:
    keys = body.model_dump(exclude_unset=True)
    return json_answer(services_of(request).seasons.save(keys, season_id))


@router.delete("/seasons/{season_id}", status_code=204)
def delete_season(season_id: str, request: Request) -> None:
    services_of(request).seasons.delete(season_id)
