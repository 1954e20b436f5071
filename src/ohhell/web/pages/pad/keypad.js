import { balance } from "../shared/scores/balance.js";
import { settings } from "../shared/settings/settings.js";
import { onSecondTap } from "../shared/ui/taps.js";
import { classes, html, useEffect, useState } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { isolated } from "../shared/words/names.js";
import { say, sayCount } from "../shared/words/say.js";
import { forbiddenBid, tally, warningsOf, withEntries } from "./arithmetic.js";
import { OneCard } from "./one-card.js";

/** @typedef {Omit<PadEntry, "id">} Entry */

const LONG_ENOUGH_TO_READ = 5000;

/** One who meant 0, 0, 0 must learn that a tap was lost, so this outlasts the taps that follow. */
export function TooQuick() {
  const [missed, setMissed] = useState(0);
  useEffect(
    () => onSecondTap((key) => key.hasAttribute("data-number") && setMissed((taps) => taps + 1)),
    [],
  );
  useEffect(() => {
    const timer = setTimeout(() => setMissed(0), LONG_ENOUGH_TO_READ);
    return () => clearTimeout(timer);
  }, [missed]);
  if (!missed) return null;
  return html`<p class="notice" role="status">${sayCount("too_quick", "Too quick: {count} tap did not count.", "Too quick: {count} taps did not count.", { count: missed })}</p>`;
}

/** For a scorer who may never have heard it called the hook. @param {Api.PadView} pad @param {Api.PadRound} round */
function hookWords(pad, { order, bids }) {
  const last = order[order.length - 1];
  return say(
    "last_bid_breaks_hook",
    "{name} bids last, so may not bid {bid}: the bids would add up to the tricks.",
    { name: isolated(pad.players[last]), bid: bids[last] ?? 0 },
  );
}

/**
 * A trick that one player gains is one that another loses, so both cells change in one entry.
 * @param {{pad: Api.PadView, entry: Entry, round: Api.PadRound, onChange: (entry: Entry) => void}} props
 */
function MoveTrick({ pad, entry, round, onChange }) {
  const step = Math.sign(round.cards - tally(round, "tricks").sum);
  const others = round.order.filter(
    (player) => player !== entry.cells[0].player && (round.tricks[player] ?? -1) + step >= 0,
  );
  /** @param {number} player */
  function move(player) {
    const was = pad.rounds[entry.round].tricks[player];
    const value = (round.tricks[player] ?? 0) + step;
    const cells = entry.cells.filter((cell) => cell.player !== player);
    onChange({ ...entry, cells: [...cells, { player, column: "tricks", value, was }] });
  }
  const question =
    step > 0
      ? say("who_took_one_more", "Who took one more?")
      : say("who_took_one_fewer", "Who took one fewer?");
  return html`
    <p>${question}</p>
    <div class="chips" role="group" aria-label=${question}>
      ${others.map((player) => html`<button type="button" onClick=${() => move(player)}><bdi>${pad.players[player]}</bdi></button>`)}
    </div>
  `;
}

/**
 * One tap for a bid, or for the tricks taken. `isPicked` if the scorer chose the cell.
 * @param {{pad: Api.PadView, index: number, spot: import("./round.js").Spot, isPicked: boolean, disabled: boolean, onEnter: (entry: Entry) => void}} props
 */
export function Keypad({ pad, index, spot: { player, column }, isPicked, disabled, onEnter }) {
  const [doubted, setDoubted] = useState(/** @type {Entry | null} */ (null));
  const round = pad.rounds[index];
  /** @param {Entry} entry */
  const after = (entry) => withEntries(pad, [{ id: "", ...entry }]).rounds[index];

  /** @param {Entry} entry */
  function offer(entry) {
    if (warningsOf(after(entry))[column] && !warningsOf(round)[column]) setDoubted(entry);
    else onEnter(entry);
  }

  /** @param {[player: number, value: number][]} values @returns {Entry} */
  const entryOf = (values) => ({
    type: "enter",
    round: index,
    cards: round.cards,
    cells: values.map(([player, value]) => ({ player, column, value, was: round[column][player] })),
  });

  /** @param {number} value */
  function tap(value) {
    const entry = entryOf([[player, value]]);
    const { empty, sum } = tally(after(entry), "tricks");
    if (column === "tricks" && empty.length === 1 && sum <= round.cards) {
      entry.cells.push({ player: empty[0], column, value: round.cards - sum, was: null });
    }
    offer(entry);
  }

  if (doubted) {
    return html`
      <p class="problem" role="alert">${column === "bids" ? hookWords(pad, after(doubted)) : warningsOf(after(doubted)).tricks}</p>
      ${column === "tricks" && html`<${MoveTrick} pad=${pad} entry=${doubted} round=${after(doubted)} onChange=${offer} />`}
      <div class="buttons">
        <button type="button" class="primary" onClick=${() => setDoubted(null)}>${say("go_back", "Go back")}</button>
        <button type="button" onClick=${() => onEnter({ ...doubted, overrule: true })}>${say("keep_it_anyway", "Keep it anyway")}</button>
      </div>
    `;
  }
  const bids = balance(
    round.order.map((each) => round.bids[each]),
    round.cards,
  );
  const total = column === "bids" && html`<span class="balance ${bids.kind}">${bids.words}</span>`;
  if (round.cards === 1 && !isPicked && settings.oneCardByName)
    return html`<${OneCard} pad=${pad} round=${round} column=${column} disabled=${disabled} total=${total} onValues=${(/** @type {[number, number][]} */ values) => offer(entryOf(values))} />`;
  const bid = round.bids[player];
  const forbidden = column === "bids" ? forbiddenBid(round, player) : null;
  const name = isolated(pad.players[player]);
  return html`
    <p role="status">${column === "bids" ? say("name_bids_sentence", "{name} bids…", { name }) : say("name_took", "{name} took…", { name })}</p>
    ${total}
    ${column === "tricks" && bid !== null && html`<button type="button" class="primary" data-number disabled=${disabled} onClick=${() => tap(bid)}>${say("made_it_bid", "Made it ({bid})", { bid })}</button>`}
    <div class="calls" role="group" aria-label=${say("numbers", "Numbers")} style=${{ "--columns": Math.min(round.cards + 1, round.cards < 12 ? 6 : 7) }}>
      ${range(round.cards + 1).map(
        (value) => html`
        <button type="button" class=${classes({ illegal: value === forbidden })} data-number disabled=${disabled} onClick=${() => tap(value)}
          aria-label=${value === forbidden ? say("hooked_number", "{bid}, which the hook forbids", { bid: value }) : undefined}>${value}</button>
      `,
      )}
    </div>
  `;
}
