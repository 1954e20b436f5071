"""Files, read within a limit and written whole, and text as people's editors save it."""

import os
from contextlib import suppress
from pathlib import Path

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

MEGABYTE = 1_000_000
UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"
ENCODINGS = *UNICODE, "cp1252"
END_OF_FILE = "\x1a"  # As DOS wrote it.


def cannot_read(path: Path | str, error: OSError) -> Message:
    return Message(
        "cannot_read_file", "Cannot read {path}: {fault}.", path=path, fault=error.strerror
    )


def cannot_write(path: Path | str, error: OSError) -> Message:
    return Message(
        "cannot_write_file", "Cannot write {path}: {fault}.", path=path, fault=error.strerror
    )


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise OhHellError(cannot_read(path, error)) from None
    if len(data) > most:
        raise OhHellError(
            Message(
                "named_file_too_large",
                "{path} is too large: the limit is {megabytes:g} MB.",
                path=path,
                megabytes=most / MEGABYTE,
            )
        )
    return data


def write_bytes(path: Path, data: bytes) -> None:
    """Write a whole file or none of it, so that a failure leaves the old one as it was."""
    draft = path.parent / f".{path.name[:100]}.{os.getpid()}.part"
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OhHellError(cannot_write(path, error)) from None


def read_text(path: Path, most: int = MEGABYTE) -> str:
    return decode(read_bytes(path, most))


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 or Windows-1252 as Windows programs write them, with plain line ends."""
    return decode_as(data, likeliest_encoding(data, ENCODINGS))


def likeliest_encoding(data: bytes, among: tuple[str, ...]) -> str:
    # Not charset-normalizer, which reads a sheet with UTF-8 "BÉBÉ" or "5€" as Windows-1252.
    import chardet

    found = chardet.detect(
        data.removesuffix(END_OF_FILE.encode()),
        max_bytes=len(data) + 1,
        include_encodings=among,
        no_match_encoding="utf-8",
    )
    return found["encoding"] or "utf-8"


def decode_as(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise OhHellError(Message("not_text", "The file is not text. Save it as UTF-8.")) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix(END_OF_FILE)
