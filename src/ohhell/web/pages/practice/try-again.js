import { Thinking } from "../shared/advice/advice.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { Game } from "../table/index.js";
import { Guide } from "./guide.js";
import { useRehearsal } from "./rehearsal.js";
import { SoFar } from "./so-far.js";

/** @param {{argument: string, again: () => void}} props */
function Try({ argument, again }) {
  const [id, round, step] = argument.split(".");
  const place = { round: Number(round), step: Number(step) };
  const { opening, table } = useRehearsal(`/history/games/${id}/again`, place);
  if (!table?.frame.round)
    return html`<${Page} title=${say("try_again", "Try again")}><${Awaited} request=${opening}><${Thinking} /><//><//>`;
  const guide = html`
    <${Guide} title=${say("round_round_once_more", "Round {round}, once more", { round })} round=${table.frame.round}
      links=${html`<a href="#/review/${id}.${round}">${say("review", "Review")}</a>`}>
      <${SoFar} view=${table.view} round=${table.frame.round} />
    <//>
  `;
  const prompt =
    table.frame.stage === "summary" &&
    html`<button type="button" class="primary" onClick=${again}>${say("try_again", "Try again")}</button>`;
  return html`<${Game} ...${table} guide=${guide} prompt=${prompt} />`;
}

/** A position from a review, played on against the bots. @param {{argument: string}} props */
export function Again({ argument }) {
  const [tries, setTries] = useState(0);
  return html`<${Try} key=${tries} argument=${argument} again=${() => setTries(tries + 1)} />`;
}
