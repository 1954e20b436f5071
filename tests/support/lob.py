"""A stand-in for Lob on loopback, which holds each request to Lob's documented rules."""

import base64
import io
import json
import re
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pypdf import PdfReader

TEST_KEY, LIVE_KEY = "test_0123456789abcdef", "live_0123456789abcdef"
ADDRESS_FIELDS = {
    "name": 40,
    "company": 40,
    "address_line1": 200,
    "address_line2": 200,
    "address_city": 200,
    "address_state": 200,
    "address_zip": 40,
    "address_country": 2,
}


class Refused(Exception):
    """Its arguments are the status, Lob's code and the message."""


def require(condition, message, code="invalid", status=422):
    if not condition:
        raise Refused(status, code, message)


def fonts_are_embedded(page):
    fonts = [font.get_object() for font in page["/Resources"].get("/Font", {}).values()]
    faces = [font.get("/DescendantFonts", [font])[0].get_object() for font in fonts]
    return all("/FontFile2" in face["/FontDescriptor"] for face in faces)


class MockLob:
    """`mishaps` befall the next requests in turn: "limit", "error", "lose", "stall" or "refuse".

    With "error", "lose" and "stall" the card is made, but the client is not told.
    """

    def __init__(self):
        self.cards, self.keys, self.mishaps, self.remembered = [], [], [], {}
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.lob = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def create(self, path, headers, body, mishap):
        key = headers.get("Idempotency-Key")
        self.keys.append(key)
        require(path == "/v1/postcards", "Unrecognized endpoint.", "unrecognized_endpoint", 404)
        scheme, _, token = headers.get("Authorization", "").partition(" ")
        login = base64.b64decode(token).decode()
        known = scheme == "Basic" and login in (f"{TEST_KEY}:", f"{LIVE_KEY}:")
        require(known, f"Your API key {login[:-1]} is not valid.", "invalid_api_key", 401)
        require(mishap != "limit", "Rate limit exceeded.", "rate_limit_exceeded", 429)
        require(
            mishap != "refuse",
            "The 'to' address does not meet your minimum deliverability strictness.",
            "failed_deliverability_strictness",
        )
        require(len(key or "") <= 256, "The idempotency key is too long.")
        if key and (login, key) in self.remembered:
            return self.remembered[login, key]
        self.cards.append(_checked(_form(headers, body)))
        reply = {"id": f"psc_{len(self.cards)}", "expected_delivery_date": "2030-01-08"}
        self.remembered[login, key] = reply
        return reply


def _form(headers, body):
    require(headers.get_content_type() == "multipart/form-data", "Files need a multipart form.")
    whole = f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body
    form = {}
    for part in message_from_bytes(whole, policy=policy.HTTP).iter_parts():
        name, data = part.get_param("name", header="content-disposition"), part.get_payload(None, 1)
        if nested := re.fullmatch(r"(\w+)\[(\w+)\]", name):
            form.setdefault(nested[1], {})[nested[2]] = data.decode()
        else:
            form[name] = data if part.get_filename() else data.decode()
    return form


def _checked(form):
    for name in ("to", "front", "back", "use_type"):
        require(name in form, f"{name} is required")
    require(set(form) <= {"to", "from", "front", "back", "use_type", "size"}, "unknown field")
    require(form["use_type"] in ("operational", "marketing"), "use_type is invalid")
    require(form.get("size", "4x6") == "4x6", "size is invalid")
    if _check_address(form["to"]) != "US":
        require("from" in form, "from is required for international mail")
    if "from" in form:
        home = _check_address(form["from"]) == "US"
        require(home, "The 'from' address must be a US address.", "foreign_return_address")
    for side in (form["front"], form["back"]):
        require(side[:5] == b"%PDF-", "The file is invalid.", "invalid_file")
        page, *more = PdfReader(io.BytesIO(side)).pages
        require(not more, "Too many pages.", "file_pages_exceed_max")
        inches = page.mediabox.width / 72, page.mediabox.height / 72
        require(inches == (6.25, 4.25), "Wrong dimensions.", "invalid_file_dimensions")
        require(fonts_are_embedded(page), "Unembedded fonts.", "unembedded_fonts")
    return form


def _check_address(address):
    for name, value in address.items():
        require(0 < len(value) <= ADDRESS_FIELDS.get(name, 0), f"{name} is invalid")
    require("name" in address or "company" in address, "name or company is required")
    require("address_line1" in address, "address_line1 is required")
    country = address.get("address_country", "US")
    require(re.fullmatch("[A-Z]{2}", country), "address_country is invalid")
    if country == "US":
        require(len(address["address_line1"]) <= 50, "Too long.", "address_length_exceeds_limit")
        require("address_city" in address, "address_city is required")
        require(re.fullmatch("[A-Z]{2}", address.get("address_state", "")), "state is invalid")
        require(re.fullmatch(r"\d{5}(-\d{4})?", address.get("address_zip", "")), "zip is invalid")
    return country


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        lob = self.server.lob
        body = self.rfile.read(int(self.headers["Content-Length"]))
        mishap = lob.mishaps.pop(0) if lob.mishaps else None
        try:
            status, reply = 200, lob.create(self.path, self.headers, body, mishap)
            require(mishap != "error", "Internal error.", "internal_server_error", 500)
        except Refused as refused:
            status, code, message = refused.args
            reply = {"error": {"message": message, "status_code": status, "code": code}}
        if mishap == "stall":
            lob.closing.wait(30)
        if mishap in ("lose", "stall"):
            return
        data = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
