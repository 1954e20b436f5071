"""About this phone, and its backups, which are the same files as a server's."""

import tempfile
from contextlib import suppress
from pathlib import Path

from ohhell.core.errors import OhHellError
from ohhell.core.refusals import StorageError
from ohhell.eventlog.events import DAMAGE
from ohhell.eventlog.keys import Key, digest
from ohhell.pad.state import PADS
from ohhell.pocket.phone import Phone
from ohhell.pocket.request import File, Request
from ohhell.services.pads import KEEPER
from ohhell.table.state import TABLES
from ohhell.text.message import Message

_DAMAGED = Message("backup_damaged", "That backup is damaged. Make it, or send it, again.")
_FOR_A_PHONE = {
    "not_a_backup": Message(
        "choose_a_backup", "That is not a backup. Choose the file that “Back up now” made."
    ),
    "newer_database": Message(
        "backup_is_newer", "That backup is from a newer version. Update the app, and try again."
    ),
    "unusable_backup": _DAMAGED,
    "damaged_backup": _DAMAGED,
}
"""In place of the terminal's refusals, which speak of commands and of other files."""


async def about(phone: Phone, request: Request) -> object:
    return {"owner": True, "lan": []}


def backup(phone: Phone, request: Request) -> File:
    return File(phone.file.read_bytes(), "sqlite3")


async def restore(phone: Phone, request: Request) -> object:
    await phone.unpack("migrations")
    return await phone.do(lambda: _merged(phone, request))


def _merged(phone: Phone, request: Request) -> object:
    from ohhell.storage.restore import restore

    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "backup")).write_bytes(request.data)
        try:
            restored = restore(phone.services.database, file)
        except StorageError as error:
            words = _FOR_A_PHONE.get(error.code) or _FOR_A_PHONE.get(error.message.code)
            raise (OhHellError(words) if words else error) from None
    phone.services.reread_settings()
    _take_every_seat(phone)
    phone.reconnect()
    return restored._asdict()


def _take_every_seat(phone: Phone) -> None:
    """So that a game which was begun elsewhere can be carried on here."""
    log, device = phone.services.log, digest(phone.device)
    for pad_id in log.every_unfinished(PADS.name):
        log.add_keys(pad_id, [Key(device, KEEPER)])
    for table_id in log.every_unfinished(TABLES.name):
        with suppress(*DAMAGE):
            people = TABLES.replayed(log.events(table_id, TABLES.name)).roster.people
            log.add_keys(table_id, [Key(device, person.id) for person in people])
