import os
import subprocess
import sys

from tests.support.server import Server

EXAMPLES = os.environ.get("OHHELL_EXAMPLES", "5")
SLOW_ROUTES = "|/api/odds/guide" if EXAMPLES == "5" else ""
"""An empty body asks for the whole guide, so only the long form tries it."""


def test_schemathesis_finds_no_server_error_and_no_answer_unlike_its_schema(tmp_path):
    """As the owner, who also has a seat, so that it gets past the doors."""
    with Server(tmp_path / "data") as server:
        server.lift_limits()
        token = server.owner["Authorization"].split()[1]
        as_device = {"Cookie": f"ohhell_device={token}"}
        table = {"name": "Ann", "chairs": 3, "start": True}
        table_id = server.post("/api/tables", table, headers=as_device).json()["id"]
        pad_id = server.post("/api/pads", {"players": ["Ann", "Ben"]}, headers=as_device).json()[
            "id"
        ]
        (tmp_path / "schemathesis.toml").write_text(
            f'[parameters]\ntable_id = "{table_id}"\npad_id = "{pad_id}"\ngame_id = "{pad_id}"\n'
            "[checks]\nenabled = false\n"
            "not_a_server_error.enabled = true\nresponse_schema_conformance.enabled = true\n"
            # Schemathesis 4.32 garbles a tuple that is not behind a `$ref`, and then refuses it.
            '[[operations]]\ninclude-path = "/api/pads/cut"\n'
            "checks.response_schema_conformance.enabled = false\n"
        )
        options = {
            "--header": f"Authorization: Bearer {token}",
            "--max-examples": EXAMPLES,
            "--phases": "fuzzing" if EXAMPLES == "5" else "coverage,fuzzing",
            "--seed": "1",
            "--request-timeout": "200",
            "--suppress-health-check": "all",
            # One would listen beyond loopback, and the other would throttle the rest.
            "--exclude-path-regex": "/api/server/(lan|limits)" + SLOW_ROUTES,
        }
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        run = subprocess.run(
            [*command, *(word for option in options.items() for word in option)],
            cwd=tmp_path,
            env={**os.environ, "NO_PROXY": "127.0.0.1"},
            capture_output=True,
            text=True,
        )
    print(run.stdout, run.stderr)
    assert run.returncode == 0
    assert "passed" in run.stdout


def test_every_json_answer_has_a_named_schema(server):
    unnamed = [
        f"{method} {path}"
        for path, operations in server.get("/openapi.json").json()["paths"].items()
        for method, operation in operations.items()
        for answer in operation["responses"].values()
        if (json := answer.get("content", {}).get("application/json")) is not None
        and "$ref" not in json["schema"].get("items", json["schema"])
    ]
    assert unnamed == []


def test_no_two_schemas_have_one_name(server):
    """FastAPI would name each after its module, and the pages' types with them."""
    schemas = server.get("/openapi.json").json()["components"]["schemas"]
    assert [name for name in schemas if name.startswith("ohhell__")] == []
