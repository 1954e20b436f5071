"""Games that between them use every command, and so store every kind of event.

They are played to make a release's samples, and again to see that its requests are still taken.
"""

from tests.release.clients import ok
from tests.release.scenes import history, pads, same_cards, tables

SCENES = (
    tables.lobby,
    tables.table_in_mid_trick,
    tables.shared_device,
    tables.table_with_empty_seats,
    tables.eventful_table,
    tables.game_against_bots,
    tables.table_with_links,
    tables.table_that_people_left,
    tables.table_with_later_rules,
    pads.pad_with_undo_and_redo,
    pads.misdeal_after_a_penalty,
    pads.ending_after_a_penalty,
    pads.ended_before_any_round,
    pads.joiners_in_mid_round,
    pads.winner_who_had_left,
    pads.tie_played_off,
    pads.pad_with_every_edit,
    pads.short_key,
    history.old_sheet_on_the_pad,
    history.deleted_game,
)


def play_them_all(server):
    ok(server.post("/api/server/limits", {"tables": 99}, headers=server.owner))
    games = {scene.__name__: scene(server) for scene in SCENES} | same_cards.under_way(server)
    games["rematch"] = tables.rematch_of(games["eventful_table"])
    games["awaited_rematch"] = tables.awaited_rematch_of(games["table_that_people_left"])
    history.two_johns(server)
    history.housekeeping(server)
    return games
