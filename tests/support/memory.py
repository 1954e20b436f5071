"""All that the use cases of a table and a pad need kept, with no database."""

from collections import defaultdict

from ohhell.eventlog.log import Overtaken


class MemoryLog:
    is_shared = False

    def __init__(self):
        self._kinds, self._events, self._keys = {}, defaultdict(list), defaultdict(set)
        self.finished, self.records = set(), {}

    def create(self, kind, entry):
        if (game_id := entry.events[0]["id"]) in self._kinds:
            raise Overtaken
        self._kinds[game_id] = kind
        self.append(game_id, 0, entry, lambda _: None)

    def append(self, game_id, after, entry, then):
        if after != len(self._events[game_id]):
            return then(Overtaken())
        self._events[game_id] += entry.events
        self._keys[game_id] = self._keys[game_id] - set(entry.old_keys) | set(entry.new_keys)
        self.finished = self.finished | {game_id} if entry.finished else self.finished - {game_id}
        self.records[game_id] = entry.record
        return then(None)

    def events(self, game_id, kind, after=0):
        return self._events[game_id][after:] if self._kinds.get(game_id) == kind else []

    def keys(self, game_id):
        return tuple(self._keys[game_id])

    def with_code(self, code):
        return next((at for at, log in self._events.items() if log[0].get("code") == code), None)

    def opened_by(self, digest):
        return [at for at, keys in self._keys.items() if digest in (key.digest for key in keys)]

    def unfinished(self, kind, digest):
        opened = reversed(self.opened_by(digest))
        return [at for at in opened if self._kinds[at] == kind and at not in self.finished]


class NoOwner:
    def secret(self, first_value):
        return "always the same"

    def is_owner_key(self, digest):
        return False
