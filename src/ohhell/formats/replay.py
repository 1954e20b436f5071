"""Reading a record by playing it again, so that a doctored one is found out."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any

from ohhell.core import fields
from ohhell.core.cards import HIGH_JOKER, Card, card_name, parse_cards
from ohhell.core.errors import IllegalMove, InvalidRecord
from ohhell.core.names import stored_names
from ohhell.core.play.deal import Deal
from ohhell.core.play.game import Game
from ohhell.core.play.position import parse_trump
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.record import Record
from ohhell.core.rules.options import A_HAND_SIZE, MOST_CARDS, MOST_DEALT_PLAYERS
from ohhell.core.sheet import EACH_BID, EACH_TRICK_COUNT, Adjustment, Line, Sheet
from ohhell.formats import files
from ohhell.formats.parsing import parse_json
from ohhell.formats.positions import parse_plays
from ohhell.formats.records import LARGEST_FILE, RECORD_FORMAT
from ohhell.formats.rules import read_rules
from ohhell.text.message import Message
from ohhell.text.words import quoted

Keys = Mapping[str, Any]

_THE_RECORD = Message("the_record", "The record")
_A_LEVEL = Message("a_bots_level", "A bot's level")
_A_START = Message("a_starting_total", "A starting total")
_AN_ADJUSTMENT = Message("an_adjustment", "An adjustment")
_A_NOTE = Message("a_note", "A note")
_EACH_SCORE = Message("each_score", "Each of the points")


def load_record(path: str | PathLike[str]) -> Record:
    with fields.reported_as(InvalidRecord):
        text = files.read_text(Path(path), LARGEST_FILE)
    with fields.reported_as(InvalidRecord, str(path)):
        return read_record(parse_json(text))


def read_record(data: object) -> Record:
    with fields.reported_as(InvalidRecord):
        return _replayed(data)


def _replayed(data: object) -> Record:
    keys = fields.table(data, _THE_RECORD, ("format",))
    if fields.whole(keys["format"], "format", 1) > RECORD_FORMAT:
        raise InvalidRecord(
            Message(
                "newer_record",
                "Format {number} is from a newer release. Upgrade ohhell.",
                number=keys["format"],
            )
        )
    fields.table(keys, _THE_RECORD, ("rules", "players", "rounds"))
    entries = [
        fields.table(entry, _round_name(number), ("cards", "bids"))
        for number, entry in enumerate(fields.items(keys["rounds"], "rounds"), 1)
    ]
    sheet = _blank_sheet(keys, entries)
    dealt = any(entry.get("hands") is not None for entry in entries)
    rounds = []
    for number, entry in enumerate(entries, 1):
        with fields.reported_as(InvalidRecord, _round_name(number)):
            line = _line(entry, sheet)
            if dealt:
                rounds.append(_played_again(entry, line, sheet))
                line = replace(line, trump=rounds[-1].trump, tricks=rounds[-1].taken)
            _check_line(entry, line, sheet)
            sheet = sheet.with_line(line)
            won = sheet.runs_after(number).won
            _agree(entry, "streaks", [won.get(player, 0) for player in line.seats])
    sheet = _as_left(keys, sheet)
    _agree(keys, "scores", list(sheet.totals))
    _agree(keys, "finished", sheet.is_over)
    _agree(keys, "winners", list(sheet.winners))
    bots = fields.items(keys.get("bots") or [None] * len(sheet.players), "bots", len(sheet.players))
    return Record(
        sheet,
        tuple(rounds),
        id=None if keys.get("id") is None else fields.text(keys["id"], "id", 64),
        date=_date(keys.get("date")),
        bots=tuple((bot and fields.text(bot, _A_LEVEL)) or None for bot in bots)
        if any(bots)
        else (),
        stand_in_moves=frozenset(
            (index, fields.whole(step, fields.each_of("stand_in_moves"), 0))
            for index, entry in enumerate(entries if dealt else ())
            for step in fields.items(entry.get("stand_in_moves") or [], "stand_in_moves")
        ),
    )


def _round_name(number: int) -> Message:
    return Message("round_number", "Round {number}", number=number)


def _agree(keys: Keys, key: str, worked_out: object) -> None:
    if keys.get(key) is not None and keys[key] != worked_out:
        raise InvalidRecord(
            Message(
                "does_not_follow",
                "{key} is written as {written}, but comes to {worked_out}.",
                key=key,
                written=quoted(keys[key]),
                worked_out=worked_out,
            )
        )


def _date(value: object) -> str | None:
    if value is None:
        return None
    try:
        datetime.fromisoformat(str(value))
    except ValueError:
        raise InvalidRecord(
            Message(
                "not_a_date",
                "date must be written as 2026-03-14, not {value}.",
                value=quoted(value),
            )
        ) from None
    return str(value)


def _blank_sheet(keys: Keys, entries: list[Keys]) -> Sheet:
    rules = read_rules(keys["rules"])
    players = stored_names(fields.items(keys["players"], "players"))
    if len(players) < 2:
        raise InvalidRecord(Message("too_few_in_record", "A game needs two players."))
    decks = fields.whole(keys.get("decks", 1), "decks", 1, 2)
    schedule = keys.get("schedule")
    if schedule is None:
        played = tuple(entry["cards"] for entry in entries if not entry.get("tie_break"))
        by_the_rules = rules.hand_sizes(len(players), decks)
        schedule = by_the_rules if by_the_rules[: len(played)] == played else played
    starts = fields.items(keys.get("starts") or [0] * len(players), "starts", len(players))
    return Sheet(
        rules=rules,
        players=players,
        starts=tuple(fields.whole(start, _A_START) for start in starts),
        seated=tuple(range(len(players))),
        next_dealer=None,
        schedule=tuple(
            fields.whole(cards, A_HAND_SIZE, 1, MOST_CARDS)
            for cards in fields.items(schedule, "schedule")
        ),
        decks=decks,
    )


def _as_left(keys: Keys, sheet: Sheet) -> Sheet:
    """The sheet with whatever was changed after its last round."""
    if keys.get("seated") is not None:
        seated = sheet.reseated(_players(keys["seated"], "seated"))
        sheet = seated.replace(schedule=sheet.schedule)
    if keys.get("next_dealer") is not None:
        sheet = sheet.dealt_by(fields.whole(keys["next_dealer"], "next_dealer"))
    sheet = sheet.withdrawing(_players(keys.get("withdrawn") or [], "withdrawn"))
    sheet = sheet.replace(ended=fields.flag(keys.get("ended_early", False), "ended_early"))
    return sheet.as_in_format_1() if keys.get("winners") else sheet


def _players(value: object, what: str) -> tuple[int, ...]:
    each = fields.each_of(what)
    return tuple(fields.whole(player, each) for player in fields.items(value, what))


def _line(entry: Keys, sheet: Sheet) -> Line:
    seats = _players(entry.get("seats") or sheet.seated, "seats")

    def by_seat(key: str, each: Message) -> tuple[int | None, ...]:
        numbers = fields.items(entry.get(key) or [None] * len(seats), key, len(seats))
        return tuple(fields.whole_or_none(number, each) for number in numbers)

    bids, tricks = by_seat("bids", EACH_BID), by_seat("tricks", EACH_TRICK_COUNT)
    written = tuple(
        points if None in cell else None
        for points, *cell in zip(by_seat("points", _EACH_SCORE), bids, tricks, strict=True)
    )
    line = Line(
        cards=fields.whole(entry["cards"], "cards"),
        seats=seats,
        dealer=fields.whole_or_none(entry.get("dealer"), "dealer"),
        trump=parse_trump(entry.get("trump", UNNAMED)),
        bids=bids,
        tricks=tricks,
        written=written if any(points is not None for points in written) else (),
        adjustments=tuple(
            map(_adjustment, fields.items(entry.get("adjustments") or [], "adjustments"))
        ),
        tie_break=fields.flag(entry.get("tie_break", False), "tie_break"),
    ).as_round(sheet.rounds_begun + 1, sheet.rules)
    sheet.check_line(line)
    return line


def _adjustment(value: object) -> Adjustment:
    keys = fields.table(value, _AN_ADJUSTMENT, ("player", "points"))
    note = fields.text(keys["note"], _A_NOTE, 200) if keys.get("note") else ""
    return Adjustment(
        fields.whole(keys["player"], "player"), fields.whole(keys["points"], "points"), note
    )


def _check_line(entry: Keys, line: Line, sheet: Sheet) -> None:
    if not line.tie_break:
        if sheet.rounds_begun >= len(sheet.schedule):
            raise InvalidRecord(
                Message(
                    "no_round_left_in_record",
                    "cards is written as {written}, but comes to none: no round is left.",
                    written=quoted(entry["cards"]),
                )
            )
        _agree(entry, "cards", sheet.schedule[sheet.rounds_begun])
    _agree(entry, "tricks", list(line.tricks))
    _agree(entry, "points", list(line.points(sheet.rules)))
    _agree(entry, "starting_totals", [sheet.totals[player] for player in line.seats])
    overruled = fields.items(entry.get("overruled") or [], "overruled")
    for kind, warning in line.warnings(sheet.rules).items():
        if kind not in overruled:
            raise InvalidRecord(
                Message(
                    "not_overruled",
                    '{cause} If it was so, add "overruled": ["{kind}"].',
                    cause=warning,
                    kind=kind,
                )
            )


def _played_again(entry: Keys, line: Line, sheet: Sheet) -> Round:
    for key in ("hands", "plays"):
        if key not in entry:
            raise InvalidRecord(Message("round_lacks_key", "It has no {key}.", key=repr(key)))
    if line.dealer is None:
        raise InvalidRecord(Message("hands_without_dealer", "It has hands, but no dealer."))
    dealer = line.seats[line.dealer]
    if line.seats == sheet.seated and sheet.next_dealer not in (None, dealer):
        raise InvalidRecord(
            Message(
                "dealt_out_of_turn",
                "It was not the turn of {name} to deal.",
                name=sheet.players[dealer],
            )
        )
    sheet = sheet.replace(seated=line.seats, next_dealer=dealer)
    if sheet.is_over or sheet.next_line().tie_break != line.tie_break:
        # A record says only who was out of the running at the end. These may have been, then.
        sheet = sheet.withdrawing(set(sheet.contenders) - set(line.seats))
    _agree(entry, "tie_break", sheet.next_line().tie_break)
    turned, dealers_card = (
        None if entry.get(key) is None else Card(entry[key]) for key in ("turned", "dealers_card")
    )
    hands = tuple(map(parse_cards, fields.items(entry["hands"], "hands", most=MOST_DEALT_PLAYERS)))
    is_named = sheet.next_trump_choice == "named" or HIGH_JOKER in (turned, dealers_card)
    trump = UNNAMED if is_named else line.trump
    round_ = Game(sheet).dealt(Deal(hands, trump, turned, dealers_card)).in_hand()
    names = [sheet.players[player] for player in line.seats]
    return _with_plays(_with_bids(round_, line, names), entry["plays"], names)


def _with_bids(round_: Round, line: Line, names: list[str]) -> Round:
    if round_.phase == "naming":
        round_ = round_.move(line.trump)
    for seat in round_.bidding_order:
        try:
            round_ = round_.move(line.bids[seat], seat)
        except IllegalMove as error:
            raise InvalidRecord(
                Message(
                    "illegal_bid_recorded",
                    "{name}'s bid: {cause}",
                    name=names[seat],
                    cause=error.message,
                )
            ) from None
    return round_.move(line.trump) if round_.phase == "naming" else round_


def _with_plays(round_: Round, written: object, names: list[str]) -> Round:
    plays = parse_plays(written, round_.players)
    for seat, card in () if round_.on_forehead else plays:
        try:
            round_ = round_.move(card, seat)
        except IllegalMove as error:
            raise InvalidRecord(
                Message(
                    "illegal_play_recorded",
                    "{name} plays the {card}: {cause}",
                    name=names[seat],
                    card=card_name(card),
                    cause=error.message,
                )
            ) from None
    if round_.phase != "over" or round_.plays != plays:
        raise InvalidRecord(
            Message("plays_incomplete", "The plays do not show every card played in its turn.")
        )
    return round_
