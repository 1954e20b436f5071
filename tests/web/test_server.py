import base64

import pytest

from tests.support import refusal


def test_the_server_describes_itself(server):
    assert server.get("/healthz").status_code == 200
    assert "/api/join" in server.get("/openapi.json").json()["paths"]


@pytest.mark.parametrize("headers", [{"Origin": "http://other.example"}, {"Host": "other.example"}])
def test_other_sites_are_turned_away(server, headers):
    assert server.post("/api/tables", {"name": "Ann"}, headers=headers).status_code == 403


def test_an_oversized_body_is_refused(server):
    assert server.post("/api/tables", {"name": "A" * 70_000}).status_code == 413


def test_a_port_in_use_gets_one_message(server):
    assert "it is in use" in refusal("serve", "--no-open", "--port", server.port)


def test_house_rules_are_saved_and_only_the_owner_replaces_them(server):
    def save(top, **options):
        return server.post("/api/rules/saved", {"name": "Cabin", "rules": {"top": top}}, **options)

    assert (save(5).status_code, save(6).status_code) == (204, 409)
    assert save(7, headers=server.owner).status_code == 204
    saved = {each["name"]: each["rules"] for each in server.get("/api/rules").json()["saved"]}
    toml = server.post("/api/rules/check", {"rules": saved["Cabin"]}).json()["toml"]
    assert (
        server.post("/api/rules/read", {"base64": base64.b64encode(toml.encode()).decode()}).json()[
            "top"
        ]
        == 7
    )
