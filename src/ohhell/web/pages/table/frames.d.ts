/** Only a lobby has no sheet, and nothing that is shown there reads one. */
type View = Api.TableView & { sheet: Api.SheetView };

/** One picture of the table, which stays up for at least `hold` milliseconds. */
interface Frame {
  view: View;
  round: Api.RoundView | null;
  stage: "play" | "trick" | "sweep" | "summary";
  busts: number[];
  /** The cards have just been dealt. */
  dealt?: boolean;
  hold: number;
}

type TableCommand =
  import("../shared/server/routes.js").Command<"POST /tables/{table_id}/commands">;

/** Says whether the command was obeyed. */
type Send = (command: TableCommand) => Promise<boolean>;
