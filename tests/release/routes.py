"""The requests that the server describes."""

import json
import re

from tests.release.clients import ok
from tests.release.lists import LIMIT, NEEDS

BOUNDS = {
    **dict.fromkeys(("maximum", "maxLength", "maxItems"), "at most"),
    **dict.fromkeys(("minimum", "minLength", "minItems"), "at least"),
}


def requests(server):
    """The parameters and the body of each route, and of each command, from /openapi.json."""
    document, found = ok(server.get("/openapi.json")), {}

    def choices(schema):
        if "$ref" in schema:
            return choices(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
        others = schema.get("anyOf") or schema.get("oneOf")
        return [each for other in others for each in choices(other)] if others else [schema]

    def takes(name, schema, required):
        facts = {f"takes {name}", *([NEEDS + name] if required else [])}
        if isinstance(schema.get("default"), str | int):
            facts.add(f"{name} = {json.dumps(schema['default'])}")
        for choice in choices(schema):
            kinds = filter(None, [choice.get("type"), *_values(choice)])
            facts |= {f"takes {name} as {kind}" for kind in kinds}
            for bound in BOUNDS.keys() & choice.keys():
                facts.add(f"{LIMIT}{name} as {choice['type']} {BOUNDS[bound]} {choice[bound]:.0f}")
            for key, inner in choice.get("properties", {}).items():
                facts |= takes(
                    f"{name}.{key}", inner, required and key in choice.get("required", ())
                )
            if "items" in choice:
                facts |= takes(f"{name}[]", choice["items"], required) - {f"{NEEDS}{name}[]"}
        return facts

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {re.sub(r'{[a-z_]*}', '*', path)}"
            found[route] = set()
            for each in operation.get("parameters", ()):
                if each["in"] != "path":
                    found[route] |= takes(each["name"].lower(), each["schema"], each["required"])
            sent = operation.get("requestBody", {})
            body = sent.get("content", {}).get("application/json", {}).get("schema")
            if route.endswith("/commands"):
                for command in choices(body):
                    facts = {each for each in takes("body", command, True) if ".type" not in each}
                    for name in _values(*choices(command["properties"]["type"])):
                        found[f"{route} {name}"] = facts
            elif body:
                found[route] |= takes("body", body, sent.get("required"))
    return found


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])
