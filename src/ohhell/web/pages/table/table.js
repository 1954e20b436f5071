import { inPocket } from "../shared/pocket/state.js";
import { api, Refusal, uniqueId } from "../shared/server/api.js";
import { useLive } from "../shared/server/live.js";
import { useSettings } from "../shared/settings/settings.js";
import { go } from "../shared/ui/navigation.js";
import { Page, Problem } from "../shared/ui/page.js";
import { html, useEffect, useState } from "../shared/ui/ui.js";
import { alike } from "../shared/values.js";
import { say } from "../shared/words/say.js";
import { Ending } from "./ending/ending.js";
import { Game } from "./game/game.js";
import { usePacing } from "./pacing.js";
import { ownPeople } from "./roster.js";
import { Lobby } from "./seating/lobby.js";

const STALE = 409;
const LOST = say("connection_is_lost", "The connection is lost. Trying again…");

/** Tells the table of this device's look, once, so that two devices in one seat do not argue. @param {View | null} view @param {Send} send */
function useOwnLook(view, send) {
  const { look } = useSettings();
  const [own, ...sharers] = view ? ownPeople(view) : [];
  useEffect(() => {
    if (look && own && !sharers.length && !alike([look.face, look.colour], [own.face, own.colour]))
      send({ type: "look", ...look });
  }, [own?.id, look]);
}

/** @param {{argument: string}} props */
export function Table({ argument: id }) {
  const { frame, latest, take, hurry } = usePacing();
  const { online, refusal } = useLive(`/tables/${id}`, take);
  const [error, setError] = useState("");
  useEffect(() => setError(""), [frame?.view.version, online]);

  /** @type {Send} */
  async function send(command) {
    setError("");
    try {
      const view = await api(`/tables/${id}/commands`, { id: uniqueId(), ...command });
      if (command.type === "leave" && !view.you.length) go("/");
      else take(view);
      return true;
    } catch (failure) {
      const overtaken =
        command.type === "move" && failure instanceof Refusal && failure.status === STALE;
      if (!overtaken) setError(/** @type {Error} */ (failure).message);
      return false;
    }
  }

  useOwnLook(latest, send);

  if (refusal && inPocket)
    return html`<${Page} title=${say("no_seat_here", "No seat here")}><${Problem} text=${say("not_on_this_phone", "That game cannot be opened on this phone.")} /><//>`;
  if (refusal) {
    return html`
      <${Page} title=${say("no_seat_here", "No seat here")}>
        <section class="paper">
          <p role="alert">${refusal}</p>
          <p class="note">${say("why_no_seat", "If you had one, the host has removed you, or has given the seat a new link.")}</p>
          <a class="button primary" href="#/join">${say("join_with_code", "Join with a code")}</a>
        </section>
      <//>
    `;
  }
  if (!frame)
    return html`<${Page} title=${say("finding_your_seat", "Finding your seat…")}><${Problem} text=${online ? "" : LOST} /><//>`;
  const Screen = frame.round ? Game : frame.view.phase === "lobby" ? Lobby : Ending;
  const problem = online ? error : LOST;
  return html`<${Screen} frame=${frame} view=${frame.round || latest?.phase === frame.view.phase ? latest : frame.view} send=${send} hurry=${hurry} problem=${problem} />`;
}
