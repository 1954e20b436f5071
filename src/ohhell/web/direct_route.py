"""A short way to the busiest route. FastAPI takes a seventh of a move to sort its arguments."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter


class DirectRoute(APIRoute):
    """For an async endpoint that takes its path's parts as text, a `command` and the `request`.

    Any body but a sound one is left to FastAPI, to say what is wrong with it.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual = super().get_route_handler()
        commands = TypeAdapter(get_type_hints(self.endpoint, include_extras=True)["command"])

        async def handle(request: Request) -> Response:
            command = None
            if request.headers.get("content-type") == "application/json":
                with suppress(ValueError):
                    command = commands.validate_python(await request.json())
            if command is None:
                return await usual(request)
            answer: Response = await self.endpoint(
                **request.path_params, command=command, request=request
            )
            return answer

        return handle
