"""Making a single object file fit to load, which takes no linker.

Its code finds its constants from `__memory_base`. They move into a custom section, for the worker
to copy there: left as they are, they would be written over the start of Python's memory.
"""

import io

HEADER = 8
CUSTOM, DATA, DATA_COUNT = 0, 11, 12


def loadable(object_file: bytes, digest: bytes) -> bytes:
    file, kept, constants = io.BytesIO(object_file[HEADER:]), [object_file[:HEADER]], b""
    while kind := file.read(1):
        content = file.read(_number(file))
        if kind[0] == DATA:
            constants = _laid_out(io.BytesIO(content))
        elif kind[0] not in (CUSTOM, DATA_COUNT):
            kept.append(kind + _sized(content))
    for name, content in ((b"constants", constants), (b"source", digest)):
        kept.append(bytes([CUSTOM]) + _sized(_sized(name) + content))
    return b"".join(kept)


def _laid_out(segments: io.BytesIO) -> bytes:
    memory = b""
    for _ in range(_number(segments)):
        assert segments.read(2) == b"\x00\x41"  # Of the first memory, and at a constant offset.
        offset, _ = _number(segments), segments.read(1)
        memory = memory.ljust(offset, b"\0") + segments.read(_number(segments))
    return memory


def _number(file: io.BytesIO) -> int:
    """In LEB128."""
    (byte,) = file.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _number(file)


def _sized(content: bytes) -> bytes:
    size, digits = len(content), []
    while size >= 128:
        size, digit = divmod(size, 128)
        digits.append(digit + 128)
    return bytes([*digits, size]) + content
