// The dialogs for all that can happen in an evening besides bids and tricks.

import { inPocket } from "../shared/pocket/state.js";
import { RoundsToCome } from "../shared/scores/rounds-to-come.js";
import { StartField } from "../shared/scores/start-field.js";
import { Share } from "../shared/server/share.js";
import { Chips, Entry, Field, NameEntry, Select, Switch } from "../shared/ui/fields.js";
import { html, typed, useState } from "../shared/ui/ui.js";
import { replaced } from "../shared/values.js";
import { bdi, isolated } from "../shared/words/names.js";
import { signed } from "../shared/words/numbers.js";
import { say, sayRich } from "../shared/words/say.js";
import { currentRound, firstUndealt, toCome } from "./arithmetic.js";
import { Seats } from "./seats.js";

/** @typedef {{pad: Api.PadView, index: number, send: SendToPad, close: () => void}} Props */

const MOST_POINTS = 10_000;

/** @param {Api.PadView} pad */
const midRound = (pad) => currentRound(pad) >= 0 && currentRound(pad) < firstUndealt(pad);

/** @param {{pad: Api.PadView, player: number, send: SendToPad}} props */
function Away({ pad, player, send }) {
  const players = pad.places.filter((each) => each === player || pad.seated.includes(each));
  return html`
    <div class="inset">
      <button type="button" onClick=${() => send({ type: "seat", players })}>
        <span>${sayRich("name_is_back", "{name} is back", { name: bdi(pad.players[player]) })}</span>
      </button>
      <${Switch} label=${say("can_win_while_away", "{name} can win without coming back", { name: isolated(pad.players[player]) })} value=${!pad.withdrawn.includes(player)}
        onChange=${(/** @type {boolean} */ allowed) => send({ type: "may_win", player, allowed })} />
    </div>
  `;
}

/** @param {{pad: Api.PadView, player: number, send: SendToPad}} props */
function Name({ pad, player, send }) {
  // A name that stayed in its field would look corrected, and leaving it again would send nothing.
  const [failures, setFailures] = useState(0);
  /** @param {string} name */
  async function rename(name) {
    if (!(await send({ type: "rename", names: replaced(pad.players, player, name) })))
      setFailures((times) => times + 1);
  }
  return html`<${Entry} key=${failures} label=${say("player_number", "Player {number}", { number: player + 1 })} value=${pad.players[player]} onChange=${rename} />`;
}

/** @param {Props} props */
function Players({ pad, send }) {
  const [joiner, setJoiner] = useState({
    name: "",
    start: /** @type {Api.AddPlayer["start"]} */ (0),
  });
  const away = pad.places.filter((player) => !pad.seated.includes(player));
  const dealer = pad.rounds[firstUndealt(pad)]?.dealer ?? pad.next_dealer;
  /** @param {Event} event */
  async function join(event) {
    event.preventDefault();
    if (await send({ type: "join", ...joiner })) setJoiner({ ...joiner, name: "" });
  }
  return html`
    ${midRound(pad) && html`<p class="note">${say("these_changes_begin_with_next_round", "These changes begin with the next round.")}</p>`}
    <${Seats} seated=${pad.seated} nameOf=${(/** @type {number} */ player) => pad.players[player]} leave=${say("sits_out", "Sits out")}
      onChange=${(/** @type {number[]} */ players) => send({ type: "seat", players })} />
    ${away.map((player) => html`<${Away} key=${player} pad=${pad} player=${player} send=${send} />`)}
    <${Select} label=${say("who_deals_next", "Who deals next?")} value=${dealer}
      choices=${[...(dealer === null ? [[null, say("not_known", "Not known")]] : []), ...pad.seated.map((player) => [player, pad.players[player]])]}
      onChange=${(/** @type {number} */ player) => send({ type: "dealer", player })} />
    <form class="inset" onSubmit=${join}>
      <${NameEntry} label=${say("someone_joins", "Someone joins")} value=${joiner.name} onInput=${(/** @type {string} */ name) => setJoiner({ ...joiner, name })} />
      <${StartField} onChange=${(/** @type {Api.AddPlayer["start"]} */ start) => setJoiner({ ...joiner, start })} />
      ${midRound(pad) && typeof joiner.start === "string" && html`<p class="note">${say("start_worked_out_later", "It is worked out once this round is scored.")}</p>`}
      <button class="primary">${say("add_them", "Add them")}</button>
    </form>
    <details>
      <summary>${say("correct_name", "Correct a name")}</summary>
      ${pad.players.map((_, player) => html`<${Name} pad=${pad} player=${player} send=${send} />`)}
    </details>
  `;
}

/** @param {Props} props */
function Rounds({ pad, send, close }) {
  const end = async () => (await send({ type: "end" })) && close();
  const plan = (/** @type {number[]} */ to_come) => send({ type: "schedule", to_come });
  return html`
    <${RoundsToCome} toCome=${toCome(pad)} onChange=${plan} />
    <button type="button" disabled=${!midRound(pad)} onClick=${() => send({ type: "misdeal" })}>${say("misdeal", "Misdeal: deal this round again")}</button>
    <button type="button" disabled=${pad.finished} onClick=${end}>${say("end_game_now", "End the game now")}</button>
    <p class="note">${say("penalties_stay_on_sheet", "Penalties stay on the sheet. Undo takes any of these back.")}</p>
  `;
}

/** @param {Props} props */
function Penalty({ pad, index, send }) {
  const [form, setForm] = useState({ player: 0, sign: -1, points: "5", note: "" });
  const round = Math.min(index, pad.begun - 1);
  if (round < 0)
    return html`<p>${say("penalty_needs_a_bid", "A penalty or bonus can be written in once the first bid is.")}</p>`;
  /** @param {Event} event */
  function write(event) {
    event.preventDefault();
    send({
      type: "adjust",
      round,
      player: form.player,
      points: form.sign * Number(form.points),
      note: form.note,
    });
  }
  return html`
    <form class="inset" onSubmit=${write}>
      <${Chips} label=${say("in_round_number", "In round {number}", { number: round + 1 })} value=${form.sign} choices=${[[-1, say("kind_penalty", "A penalty")], [1, say("kind_bonus", "A bonus")]]} onChange=${(/** @type {number} */ sign) => setForm({ ...form, sign })} />
      <${Select} label=${say("penalty_for", "For")} value=${form.player} choices=${[...pad.players.entries()]} onChange=${(/** @type {number} */ player) => setForm({ ...form, player })} />
      <${Field} label=${say("points_heading", "Points")}><input type="number" min="1" max=${MOST_POINTS} required value=${form.points} onInput=${typed((points) => setForm({ ...form, points }))} /><//>
      <${Field} label=${say("what_for", "What for?")}><input maxlength="200" value=${form.note} onInput=${typed((note) => setForm({ ...form, note }))} /><//>
      <button class="primary">${say("write_it_in", "Write it in")}</button>
    </form>
    <ul class="people">
      ${pad.rounds.flatMap(({ adjustments }, at) =>
        adjustments.map(
          (each) => html`
        <li>
          <span>${say("in_round_heading", "Round {number}:", { number: at + 1 })} <bdi>${pad.players[each.player]}</bdi> ${signed(each.points)} ${each.note}</span>
          <button type="button" onClick=${() => send({ type: "adjust", round: at, ...each, remove: true })}>${say("remove", "Remove")}</button>
        </li>
      `,
        ),
      )}
    </ul>
  `;
}

/** @param {Props} props */
function Sharing({ pad }) {
  const [role, setRole] = useState(/** @type {"watch" | "keep"} */ ("watch"));
  return html`
    ${!inPocket && html`<${Chips} label=${say("link_for", "A link for")} value=${role} choices=${[["watch", say("watching", "Watching")], ["keep", say("keeping_score_too", "Keeping score too")]]} onChange=${setRole} />`}
    ${inPocket && html`<a class="button primary" href="#/game/${pad.id}">${say("print_or_export", "Print or export")}</a>`}
    <${Share} path="/follow/${pad.id}.${pad.links[role]}" />
  `;
}

export const DIALOGS = [
  { title: say("players_title", "Players"), Body: Players },
  { title: say("rounds_title", "Rounds"), Body: Rounds },
  { title: say("penalty", "Penalty"), Body: Penalty },
  { title: say("share", "Share"), Body: Sharing },
];
