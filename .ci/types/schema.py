"""Prints /openapi.json, without starting a server."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ohhell.services.container import Services
from ohhell.web.app import create_app
from ohhell.web.network.listening import Network

with TemporaryDirectory() as folder, closing(Services(Path(folder))) as services:
    network = Network(port=0)
    with network.first:
        print(json.dumps(create_app(services, network).openapi()))
