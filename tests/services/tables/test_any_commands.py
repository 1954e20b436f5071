"""Whatever is asked of a table, by whomever and through whichever process, it can be finished."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ohhell import OhHellError, Record
from ohhell.core.refusals import Conflict, NotAllowed
from ohhell.core.rules.options import OPTIONS
from ohhell.services.container import Services
from ohhell.table.commands import MakeMove
from tests.support.games import NAMES, any_rules
from tests.support.tables import Party

index = st.integers(0, 30)
starts = st.sampled_from([0, 24, 25, -5, "lowest", "average"])
ORDINARY = "pause resume leave take_seat take_back take_back start play_again".split()


class AnyCommands(RuleBasedStateMachine):
    @initialize(rules=any_rules(), people=st.integers(1, 4), bots=st.integers(1, 3), most=index)
    def open(self, rules, people, bots, most):
        self.folder = tempfile.TemporaryDirectory()
        # On one file, these are two processes, each of which can fall behind the other.
        self.processes = [Services(Path(self.folder.name)) for _ in range(2)]
        keys = {key: getattr(rules, key) for key in OPTIONS} | {"scoring": rules.scoring}
        keys |= {
            "max_players": people + bots + most % 3,
            "min_players": 2 + (most % 2 and people > 1),
        }
        names = " ".join(NAMES[:people])
        self.party = Party(self.processes[0], names, ["random"] * bots, start=most % 5 > 0, **keys)
        self.sent = []

    def teardown(self):
        if hasattr(self, "party"):
            self.finish()
            for services in self.processes:
                services.close()
            self.folder.cleanup()

    def finish(self):
        """By the lawful commands of those who are still there."""
        party, roster = self.party, self.party.table.roster
        if party.table.game is None:
            if roster.host is None:
                return
            host = roster[roster.host].name
            while len(party.table.names) < party.table.rules.min_players:
                party.send(host, "add_bot", level="random")
            party.send(host, "start")
        if party.table.paused:
            party.send(roster.people[0].name, "resume")
        assert party.play().is_over
        self.replays()
        self.play_again()
        remembered = party.table
        party.tables.journal.forget_idle(0)
        assert party.table == remembered

    def play_again(self):
        """Each who stayed accepts in turn, and the last of them brings the deal."""
        roster = self.party.table.roster
        staying = [roster[each] for each in roster.staying]
        for person in (each for each in staying if not each.bot):
            rematch = self.party.send(person.name, "play_again").rematch
        again = self.party.tables.get(rematch)
        assert set(again.names) >= {each.name for each in staying}
        assert len(again.names) == max(len(staying), again.rules.min_players)  # Bots make it up.

    def someone(self, at):
        """Often the host, since most commands are the host's."""
        roster, names = self.party.table.roster, list(self.party.tokens)
        return roster[roster.host].name if roster.host and at % 2 else names[at % len(names)]

    def send(self, at, type, **details):
        command = (self.someone(at), type, f"c{len(self.sent)}"), details
        before = self.party.table
        try:
            self.party.send(*command[0], **details)
        except OhHellError:
            assert self.party.table == before
        else:
            self.sent.append(command)

    @rule(moves=st.integers(1, 25))
    def play(self, moves):
        for _ in range(moves):
            if self.party.table.waiting_for:
                self.party.move()

    @rule(at=index, type=st.sampled_from(ORDINARY))
    def ask(self, at, type):
        self.send(at, type)

    @rule(at=index)
    def put_a_name(self, at):
        self.send(at, "put_name", name="Mia")

    @rule(at=index, face=st.sampled_from(["cat", "fox"]))
    def choose_a_look(self, at, face):
        self.send(at, "look", face=face, colour="teal")

    @rule(at=index, whom=index, type=st.sampled_from(["remove", "stand_in", "make_host"]))
    def ask_about(self, at, whom, type):
        everyone = self.party.table.roster.everyone
        self.send(at, type, member=everyone[whom % len(everyone)].id if everyone else 0)

    @rule(at=index, start=starts)
    def join(self, at, start):
        name = f"Late {len(self.party.tokens)}"
        with suppress(Conflict):
            self.party.join(name)
            self.send(at, "admit", member=self.party.member(name), start=start)

    @rule(at=index, start=starts)
    def add_bot(self, at, start):
        self.send(at, "add_bot", level="random", start=start)

    @rule(at=index, chairs=st.integers(1, 11))
    def set_out_chairs(self, at, chairs):
        self.send(at, "chairs", chairs=chairs)

    @rule(at=index)
    def run_out_of_time(self, at):
        if turns := list(self.party.table.people_to_move.items()):
            member, turn = turns[at % len(turns)]
            self.party.tables.time_out(self.party.id, member, turn)

    @rule(at=index, rng=st.randoms(use_true_random=True))
    def reorder(self, at, rng):
        order = self.party.table.roster.staying
        self.send(at, "reorder", members=rng.sample(order, len(order)))

    @rule(at=index, to_come=st.lists(st.integers(1, 6), max_size=4), end=index)
    def change_the_length(self, at, to_come, end):
        self.send(at, "end") if end == 30 else self.send(at, "schedule", to_come=to_come)

    @rule(at=index)
    def repeat_a_command(self, at):
        if self.sent:
            (who, details), before = self.sent[at % len(self.sent)], self.party.table
            assert self.party.send(*who, **details) == before

    @rule(at=index, seat=index)
    def move_for_any_seat_or_a_stale_turn(self, at, seat):
        table, name = self.party.table, self.someone(at)
        for member, turn in table.people_to_move.items():
            legal = table.game.position(table.seat_of(member)).legal
            if table.roster[member].name != name or seat % 2:
                with suppress(Conflict, NotAllowed):
                    self.party.send(name, "move", turn="0" * (seat % 2) + turn, move=legal[0])
        assert self.party.table == table

    @rule(same_id=st.booleans())
    def race(self, same_id):
        table = self.party.table
        if not table.people_to_move:
            return
        member, turn = next(iter(table.people_to_move.items()))
        token = self.party.tokens[table.roster[member].name]
        move = table.game.position(table.seat_of(member)).legal[0]
        self.processes[1].tables.journal.refresh()

        def attempt(racer):
            command = MakeMove(id=f"r{table.version} {same_id or racer}", turn=turn, move=move)
            with suppress(Conflict):
                return self.processes[racer % 2].tables.obey(table.id, token, command)

        with ThreadPoolExecutor(4) as pool:
            answered = [snapshot for snapshot in pool.map(attempt, range(4)) if snapshot]
        self.processes[0].tables.journal.refresh()
        assert len(answered) == (4 if same_id else 1)
        assert self.party.table.version - table.version in (1, 2)  # With a deal, two.

    @invariant()
    def somebody_can_move(self):
        table = self.party.table
        if table.game and not table.is_over:
            assert table.roster.host in [each.id for each in table.roster.people]
            movers = [table.roster[member] for member in table.people_to_move]
            assert table.paused or table.waiting_bot or movers
            assert all(self.party.view(each.name)["position"] for each in movers)

    @invariant()
    def replays(self):
        if self.party.table.game:
            written = self.party.table.record().to_dict()
            assert Record.from_dict(written).to_dict() == written


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(
    max_examples=int(os.environ.get("OHHELL_EXAMPLES", 25)), stateful_step_count=30
)
