// The last screen of a daily deal or a challenge: two games on the same cards, round by round.

import { inBackground, useApi } from "../shared/server/api.js";
import { CopyButton } from "../shared/ui/buttons.js";
import { Awaited } from "../shared/ui/page.js";
import { html, useEffect, useState } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { pointCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";

/** @param {{of: Api.SeatResult}} props */
function SeatResult({ of: { bid, tricks, points } }) {
  return html`<td><b>${pointCount(points)}</b> <span class="note">${say("bid_and_took", "bid {bid}, took {tricks}", { tricks, bid })}</span></td>`;
}

/** @param {{result: Api.Comparison, other: string, words?: string[]}} props */
function Comparison({ result, other, words }) {
  const lines = result.to_paste.join("\n");
  return html`
    <table class="both-games">
      <thead><tr><th scope="col">${say("cards_title", "Cards")}</th><th scope="col">${say("you_title", "You")}</th><th scope="col"><bdi>${other}</bdi></th></tr></thead>
      ${result.rounds.map(
        (round, at) => html`
        <tbody>
          <tr><th scope="row">${round.cards}</th><${SeatResult} of=${round.own} /><${SeatResult} of=${round.other} /></tr>
          <tr><td colspan="3" class="note">${round.parting}</td></tr>
          ${words && round.parted && html`<tr><td colspan="3" class=${words[at] ? "coachs-word" : "pending"}>${words[at] ?? say("coach_is_looking", "The coach is looking…")}</td></tr>`}
        </tbody>
      `,
      )}
      <tfoot><tr><th scope="row">${say("total", "Total")}</th><td><b>${result.points}</b></td><td><b>${result.others_points}</b></td></tr></tfoot>
    </table>
    ${result.about_the_bots && html`<p class="note">${result.about_the_bots}</p>`}
    <h3>${say("tell_the_family", "Tell the family, and spoil nothing")}</h3>
    <p class="inset to-paste">${lines}</p>
    <${CopyButton} text=${lines} />
  `;
}

/** @param {{table: string}} props */
function AgainstMaster({ table }) {
  const request = useApi(`/tables/${table}/daily`);
  const master = say("master_title", "Master");
  return html`
    <section class="paper" aria-label=${say("daily_deal", "The daily deal")}>
      <h2>${say("master_in_your_seat", "You against Master, our best bot")}</h2>
      <${Awaited} request=${request}><p class="pending" role="status">${say("master_is_playing", "Master is playing your cards…")}</p><//>
      ${request.data && html`<p><b>${whoDidBetter(request.data, master)}</b></p><${Comparison} result=${request.data} other=${master} />`}
    </section>
  `;
}

/** By round, asked for one at a time. @param {string} table @param {Api.Comparison | null} result */
function useCoachsWords(table, result) {
  const [words, setWords] = useState(/** @type {string[]} */ ([]));
  const next = result?.rounds.findIndex((round, at) => round.parted && !words[at]) ?? -1;
  useEffect(() => {
    if (next < 0) return;
    const asking = new AbortController();
    inBackground(`/tables/${table}/both-games/${next + 1}`, undefined, { unwanted: asking.signal })
      .catch((failure) => ({ words: failure.message }))
      .then((said) => setWords((old) => Object.assign([...old], { [next]: said.words })));
    return () => asking.abort();
  }, [next]);
  return words;
}

/** @param {Api.Comparison} result @param {string} name */
function whoDidBetter({ points, others_points }, name) {
  if (points === others_points)
    return say("challenge_level", "You are level with {name}", { name });
  return points > others_points
    ? say("challenge_won", "You did better than {name}!", { name })
    : say("challenge_lost", "{name} did better", { name });
}

/** @param {{table: string, sender: string}} props */
function AgainstSender({ table, sender }) {
  const request = useApi(`/tables/${table}/both-games`);
  const words = useCoachsWords(table, request.data);
  return html`
    <section class="paper" aria-label=${say("a_challenge", "A challenge")}>
      <${Awaited} request=${request} />
      ${request.data && html`<h2>${request.data.cut_short ?? whoDidBetter(request.data, isolated(sender))}</h2><${Comparison} result=${request.data} other=${sender} words=${words} />`}
    </section>
  `;
}

/** @param {{table: string, occasion: Api.OccasionView}} props */
export function SetResult({ table, occasion: { kind, of } }) {
  if (kind === "daily") return html`<${AgainstMaster} table=${table} />`;
  return kind === "challenge" && html`<${AgainstSender} table=${table} sender=${of} />`;
}
