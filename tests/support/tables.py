"""Tables without a server."""

import itertools

from pydantic import TypeAdapter

from ohhell import Rules
from ohhell.formats.encoding import plain
from ohhell.table.commands import TableCommand
from ohhell.table.seat_keys import members_of
from ohhell.table.views import table_view

_ids = itertools.count()
_command = TypeAdapter(TableCommand).validate_python


class Party:
    """People at one table, who are known here by their names. The first is the host."""

    def __init__(self, services, names="Ann Ben Cy", bots=(), start=True, **rules):
        self.tables, (host, *guests) = services.tables, names.split()
        table, token = self.tables.create(host, Rules().replace(**rules), bots)
        self.id, self.code, self.tokens = table.id, table.code, {host: token}
        for name in guests:
            self.join(name)
        if start:
            self.send(host, "start")

    @property
    def table(self):
        return self.tables.get(self.id)

    def join(self, name, **options):
        self.tokens[name] = self.tables.join(self.code, name, **options).token

    def member(self, name):
        return next(each.id for each in self.table.roster.everyone if each.name == name)

    def send(self, name, type, /, id=None, **details):
        command = _command({"id": id or str(next(_ids)), "type": type, **details})
        return self.tables.obey(self.id, self.tokens[name], command).state

    def view(self, name):
        snapshot = self.tables.journal.snapshot(self.id)
        return plain(table_view(snapshot.state, members_of(snapshot, self.tokens[name])))

    def move(self):
        """The next move, whoever's it is. Gives the mover's name."""
        table = self.table
        name = table.member_in(table.waiting_for[0]).name
        if not self.tables.move_bot(self.id):
            view = self.view(name)
            self.send(name, "move", turn=view["turn"], move=view["position"]["legal"][0])
        return name

    def play(self, rounds=1000):
        last = len(self.table.game.finished) + rounds
        while not self.table.is_over and len(self.table.game.finished) < last:
            self.move()
        return self.table.game.sheet
