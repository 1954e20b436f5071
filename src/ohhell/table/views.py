"""What a seat is told. A view is built up from what it may know, never by stripping secrets."""

from collections.abc import Sequence

from ohhell.core.errors import IllegalMove
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.table.sheet_view import sheet_view
from ohhell.table.state import Table
from ohhell.table.surprises import surprises
from ohhell.table.view_cache import MOST_TABLES, View, remembering


def table_view(table: Table, members: Sequence[int]) -> View:
    """For a spectator, `members` is empty. A shared device sees only the hand that is to move."""
    game, turns = table.game, table.people_to_move
    present = [each for each in members if not table.roster[each].gone] or members
    lone = present[0] if len(present) == 1 else None
    member = next((each for each in turns if each in members), lone)
    seat, player = table.seat_of(member), table.roster.player_of(member)
    view: View = _public_view(table) | {
        "you": members,
        "player": player,
        "seat": seat,
        "turn": None if member is None else turns.get(member),
        "kept_out": bool(members) and all(map(table.roster.is_kept_out, members)),
        "can_take_back": any(map(table.can_take_back, members)),
    }
    if game and game.finished:
        seats = game.sheet.lines[-1].seats
        view["previous"] = view["previous"] | {
            "seat": seats.index(player) if player in seats else None
        }
    if game and (round_ := game.round) and seat is not None:
        own = {"hand": round_.hand_seen_by(seat), "bids": round_.bids_seen_by(seat)}
        view |= own | {
            "round": view["round"] | own | {"seat": seat, "shown": round_.shown_to(seat)}
        }
        if view["turn"]:
            position = game.position(seat)
            view |= {"position": position.to_dict(), "barred": _barred_moves(position)}
            view["to_move"] = seat
    return view


@remembering(100)
def _public_view(table: Table) -> View:
    game, roster = table.game, table.roster
    view: View = {
        "id": table.id,
        "code": table.code,
        "version": table.version,
        "phase": "over" if game else "lobby",
        "game_name": table.rules.game_name,
        "players": table.names,
        "people": [each._asdict() for each in roster.everyone],
        "order": roster.staying,
        "chairs": table.chairs,
        "fewest_chairs": table.rules.min_players,
        "awaited": table.awaited,
        "host": roster.host,
        "to_move": None,
        "hand": [],
        "trump": None,
        "bids": [None] * len(roster.players),
        "plays": [],
        "scores": game.sheet.totals if game else [0] * len(roster.players),
        "position": None,
        "barred": {},
        "paused": table.paused,
        "hints": table.allows_hints,
        "manners": table.manners._asdict(),
        "talk": [remark._asdict() for remark in table.talk],
        "cut": table.cuts[-1] if table.cuts and game and not game.finished else None,
        "round": None,
        "previous": None,
        "sheet": game and sheet_view(game.sheet),
        "surprises": surprises(game) if game and game.is_over else [],
        "rematch": table.rematch,
    }
    if game and game.finished:
        place = {"number": len(game.finished), "players": game.sheet.lines[-1].seats}
        view["previous"] = _finished_round_view(game.finished[-1]) | place
    if game and (round_ := game.round):
        place = {"number": len(game.finished) + 1, "players": game.sheet.seated}
        view["round"] = _round_view(round_) | place
        view |= {key: view["round"][key] for key in ("phase", "trump", "bids")}
        view |= {"plays": round_.plays, "to_move": round_.to_move}
    return view


def _barred_moves(position: Position) -> dict[str, str]:
    """The reason against each bid or card that the player might tap, but may not choose."""
    reasons = {}
    tempting = {"bidding": range(position.cards + 1), "playing": position.hand}
    for move in tempting.get(position.phase, ()):
        try:
            if move not in position.legal:
                position.checked(move, position.hand)
        except IllegalMove as reason:
            reasons[str(move)] = str(reason)
    return reasons


def _round_view(round_: Round) -> View:
    """As an onlooker sees it."""
    last = round_.tricks[-1] if round_.tricks else None
    leader_known = round_.phase != "bidding" or round_.rules.first_lead != "highest-bidder"
    return {
        "cards": round_.cards,
        "phase": round_.phase,
        "seat": None,
        "dealer": round_.dealer,
        "leader": round_.first_leader if leader_known else None,
        "trump": round_.trump,
        "turned": round_.turned or round_.deal.dealers_card,
        "hand": (),
        "forehead": round_.on_forehead,
        "shown": round_.shown_to(None),
        "bids": round_.bids_seen_by(None),
        "has_bid": [bid is not None for bid in round_.bids],
        "taken": round_.taken,
        "busted": [round_.busted(each) for each in range(round_.players)],
        "waiting_for": round_.waiting_for,
        "trick": round_.trick.plays,
        "winning": round_.trick.winner if round_.trick.plays else None,
        "last_trick": last and {"plays": last.plays, "winner": last.winner},
        "points": round_.points if round_.phase == "over" else None,
    }


_finished_round_view = remembering(MOST_TABLES)(_round_view)
