type Column = Api.CellEntry["column"];

/** A tap, as it waits in the browser. A retraction repeats the round and cells of its `entry`. */
interface PadEntry extends Omit<Api.Enter, "type" | "cells"> {
  type: "enter" | "retract";
  entry?: string;
  cells: Required<Api.CellEntry>[];
}

type PadCommand = import("../shared/server/routes.js").Command<"POST /pads/{pad_id}/commands">;

/** Says whether the change was made. */
type SendToPad = (command: PadCommand) => Promise<boolean>;
