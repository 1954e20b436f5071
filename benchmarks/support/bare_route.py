"""The peer of the load benchmark: a FastAPI route that makes one synced SQLite write."""

import sqlite3
import sys
import threading

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Command(BaseModel):
    id: str


def main(file: str, port: str) -> None:
    app, lock = FastAPI(), threading.Lock()
    database = sqlite3.connect(file, check_same_thread=False, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE commands (id TEXT)"
    )

    @app.post("/")
    def write(command: Command) -> dict[str, bool]:
        with lock:
            database.execute("INSERT INTO commands VALUES (?)", [command.id])
        return {"stored": True}

    uvicorn.run(app, port=int(port), log_level="warning")


if __name__ == "__main__":
    main(*sys.argv[1:])
