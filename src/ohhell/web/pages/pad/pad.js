import { inPocket } from "../shared/pocket/state.js";
import { mostSeats } from "../shared/rules/table-sizes.js";
import { SharePicture } from "../shared/scores/picture.js";
import { Result, winnersLine } from "../shared/scores/result.js";
import { ScoreSheet } from "../shared/scores/score-sheet.js";
import { useLive } from "../shared/server/live.js";
import { keep } from "../shared/settings/storage.js";
import { Stepper } from "../shared/ui/buttons.js";
import { go, keepForVisit, useVisitState } from "../shared/ui/navigation.js";
import { Dialog, Notice, Page, Problem } from "../shared/ui/page.js";
import { classes, html, useEffect, useState } from "../shared/ui/ui.js";
import { useWakeLock } from "../shared/ui/wake-lock.js";
import { isolated } from "../shared/words/names.js";
import { cardCount } from "../shared/words/quantities.js";
import { say, sentences } from "../shared/words/say.js";
import { currentRound, sheetOf, tally, withEntries } from "./arithmetic.js";
import { Board } from "./board.js";
import { useCommands } from "./commands.js";
import { DIALOGS } from "./dialogs.js";
import { Keypad, TooQuick } from "./keypad.js";
import { useOutbox } from "./outbox.js";
import { Round } from "./round.js";
import { carryOnWords, Refused, savedWords } from "./unsent.js";

/** @typedef {import("./round.js").Spot} Spot */

/** The first empty cell: bids first, tricks later. @param {Api.PadRound} round @returns {Spot | null} */
function nextSpot(round) {
  for (const column of /** @type {Column[]} */ (["bids", "tricks"])) {
    const [player] = tally(round, column).empty;
    if (player !== undefined) return { player, column };
  }
  return null;
}

/** Opens the odds page for whoever is to bid. @param {Api.PadView} pad @param {Api.PadRound} round @param {number[]} totals */
function askOdds(pad, round, totals) {
  keep("odds", {
    rules: pad.rules,
    players: round.order.length,
    seat: Math.max(
      0,
      round.order.findIndex((player) => round.bids[player] === null),
    ),
    trump: round.trump === "?" ? "" : (round.trump ?? "none"),
    bids: { ...round.order.map((player) => round.bids[player] ?? undefined) },
    scores: { ...round.order.map((player) => String(totals[player])) },
  });
  go(`/odds/${pad.id}`);
}

/** @param {{pad: Api.PadView, sheet: Sheet, send: SendToPad}} props */
function Finish({ pad, sheet, send }) {
  const { totals, winners } = sheet;
  // The result arrives above the round, which the browser would keep in its place.
  useEffect(() => void scrollTo(0, 0), []);
  const wouldWin = pad.withdrawn.filter((player) => totals[player] >= totals[winners[0]]);
  return html`
    <section class="paper" aria-label=${say("result", "The result")}>
      <${Result} sheet=${sheet} players=${pad.players}>
        ${
          winners.length > 0 &&
          html`
          <div class="buttons">
            ${pad.keeper && html`<a class="button" href="#/review/${pad.id}">${say("coachs_review", "The coach's review")}</a>`}
            <${SharePicture} game=${{ sheet, players: pad.players, people: pad.players.map((name) => ({ name })), game_name: pad.rules.game_name }} />
          </div>
        `
        }
      <//>
      ${pad.keeper && winners.length > 1 && html`<button type="button" onClick=${() => send({ type: "play_off" })}>${say("play_off_tie", "Play off the tie")}</button>`}
      ${
        pad.keeper &&
        wouldWin.map(
          (player) =>
            html`<button type="button" onClick=${() => send({ type: "may_win", player })}>${say("let_leaver_win", "Let {name} win, though they left", { name: isolated(pad.players[player]) })}</button>`,
        )
      }
    </section>
  `;
}

/** By way of the form, since someone may be going home. @param {{pad: Api.PadView}} props */
function PlayAgain({ pad }) {
  function again() {
    go("/score");
    keepForVisit("new-pad", {
      players: pad.seated.map((player) => pad.players[player]),
      asBefore: pad.rules,
    });
  }
  return html`
    <div class="bottom-bar">
      <p>${say("same_seats_same_rules", "Same seats, same rules?")}</p>
      <button type="button" class="primary" onClick=${again}>${say("play_again", "Play again")}</button>
    </div>
  `;
}

/** @param {Api.PadView} pad @param {number} index @param {number | null} target */
function roundHeading(pad, index, target) {
  if (pad.rounds[index].tie_break) return say("tie_break", "Tie-break");
  const number = index + 1;
  // With a target, the number of rounds is only a limit that few games reach.
  if (target !== null)
    return say("round_number_playing_to_target", "Round {number}, playing to {target}", {
      number,
      target,
    });
  const rounds = pad.rounds.filter((each) => !each.tie_break).length;
  return say("round_number_of_rounds", "Round {number} of {rounds}", { number, rounds });
}

/** @param {{argument: string}} props */
export function Pad({ argument: id }) {
  const outbox = useOutbox(id);
  const { online, refusal } = useLive(`/pads/${id}`, outbox.take);
  const { send, clear, busy, error, notice } = useCommands(id, outbox, online);
  const [looking, setLooking] = useState(/** @type {{index: number, spot?: Spot} | null} */ (null));
  const [dialog, setDialog] = useState(/** @type {(typeof DIALOGS)[number] | null} */ (null));
  const [{ isBig }, setBig] = useVisitState("board", { isBig: false });
  const [view, waiting] = [outbox.view(), outbox.entries.length];
  useWakeLock(isBig || view?.finished === false);
  if (refusal || !view) {
    return html`
      <${Page} title=${say("score_pad", "Score pad")}>
        ${outbox.refusal ? html`<${Refused} outbox=${outbox} />` : html`<${Problem} text=${refusal || (online ? "" : say("server_unreached_retrying", "The server cannot be reached. Trying again…"))} />`}
        ${waiting > 0 && html`<p role="status">${savedWords(outbox)}</p>`}
      <//>
    `;
  }

  const pad = withEntries(view, outbox.entries);
  const sheet = sheetOf(pad);
  const current = currentRound(pad);
  const last = current < 0 ? pad.begun - 1 : current;
  const index = Math.min(looking?.index ?? last, last);
  const round = pad.rounds[index];
  const spot =
    (round?.order.includes(looking?.spot?.player ?? -1) && looking?.spot) ||
    (round && index === current ? nextSpot(round) : null);
  const totals = pad.players.map(
    (_, player) => sheet.lines[index]?.cells[player]?.total ?? sheet.totals[player],
  );

  /** @param {Omit<PadEntry, "id">} entry */
  async function enter(entry) {
    clear();
    // The pocket has no network to lose, so a tap is shown only once it is stored.
    if (!inPocket) outbox.add(entry);
    else if (!(await send(/** @type {PadCommand} */ (entry)))) return;
    setLooking(index === current ? null : { index });
  }

  /** @param {typeof dialog} chosen */
  function open(chosen) {
    clear();
    setDialog(chosen);
  }

  const said = error ? html`<${Problem} text=${error} />` : html`<${Notice} text=${notice} />`;
  const over = pad.finished;
  const hasKeypad =
    outbox.refusal || (pad.keeper && spot) || (!dialog && (error || notice)) || index < current;
  const oddsApply =
    current === pad.rounds.length - 1 &&
    round?.cards === 1 &&
    spot?.column === "bids" &&
    !round.blind &&
    round.order.length <= mostSeats(pad.rules);
  return html`
    <${Page} title=${over ? winnersLine(sheet, pad.players) : isBig && round ? cardCount(round.cards) : pad.rules.game_name} wide
      aside=${(isBig || !over) && html`<button type="button" class="quiet" onClick=${() => [setLooking(null), setBig({ isBig: !isBig })]}>${isBig ? say("whole_sheet", "The sheet") : say("big_figures", "Big figures")}</button>`}>
      ${
        pad.keeper &&
        !isBig &&
        html`
        <nav class="tools" aria-label=${say("change_game", "Change the game")}>
          <button type="button" class="quiet" aria-label=${say("undo", "Undo")} disabled=${busy || !(outbox.retract || pad.can_undo)}
            onClick=${() => (outbox.retract ? outbox.retract() : send({ type: "undo" }))}>↶</button>
          <button type="button" class="quiet" aria-label=${say("redo", "Redo")} disabled=${busy || !(waiting ? outbox.entries.at(-1)?.type === "retract" : pad.can_redo)} onClick=${() => send({ type: "redo" })}>↷</button>
          ${DIALOGS.map((each) => html`<button type="button" class="quiet" onClick=${() => open(each)}>${each.title}</button>`)}
        </nav>
      `
      }
      ${!online && html`<p class="problem" role="status">${sentences(say("no_connection", "No connection."), pad.keeper ? carryOnWords(outbox) : say("trying_again", "Trying again…"))}</p>`}
      ${!over && current < 0 && html`<p class="notice" role="status">${say("game_goes_on", "The game goes on. The next round comes once the server has these scores.")}</p>`}
      ${isBig && html`<${Board} pad=${pad} sheet=${sheet} round=${round} />`}
      <div hidden=${isBig} class=${classes({ columns: true, watching: !pad.keeper })}>
        ${over && html`<${Finish} pad=${pad} sheet=${sheet} send=${send} />`}
        ${
          round &&
          html`
          <section class="paper tight">
            <${Stepper} back=${{ label: say("round_before", "The round before"), disabled: index === 0, onClick: () => setLooking({ index: index - 1 }) }}
              on=${{ label: say("round_after", "The round after"), disabled: index === last, onClick: () => setLooking(index + 1 < last ? { index: index + 1 } : null) }}>
              <h2>${roundHeading(pad, index, sheet.target)}</h2>
            <//>
            <${Round} pad=${pad} sheet=${sheet} index=${index} totals=${totals} spot=${spot}
              onPick=${pad.keeper ? (/** @type {Spot} */ picked) => setLooking({ index, spot: picked }) : null} />
            ${oddsApply && html`<button type="button" onClick=${() => askOdds(pad, round, totals)}>${say("what_are_odds", "What are the odds?")}</button>`}
          </section>
        `
        }
        <section class="paper" aria-label=${say("every_round", "Every round")}>
          <${ScoreSheet} sheet=${sheet} players=${pad.players} />
          ${pad.keeper && html`<a class="button" href="#/game/${id}">${say("print_or_export", "Print or export")}</a>`}
        </section>
      </div>
      ${
        hasKeypad &&
        html`
        <div class="bottom-bar keypad">
          <${TooQuick} />
          ${!dialog && said}
          ${
            outbox.refusal
              ? html`<${Refused} outbox=${outbox} />`
              : pad.keeper &&
                spot &&
                html`
            <${Keypad} key="${index} ${spot.player} ${spot.column}" pad=${pad} index=${index} spot=${spot} isPicked=${spot === looking?.spot} disabled=${busy} onEnter=${enter} />
          `
          }
          ${
            index < current &&
            !spot &&
            html`
            <p>${pad.keeper && say("tap_number_to_correct_it", "Tap a number to correct it.")}</p>
            <button type="button" class="primary" onClick=${() => setLooking(null)}>${say("back_to_round_number", "Back to round {number}", { number: current + 1 })}</button>
          `
          }
        </div>
      `
      }
      ${over && pad.keeper && !hasKeypad && !isBig && html`<${PlayAgain} pad=${pad} />`}
      ${
        dialog &&
        html`
        <${Dialog} title=${dialog.title} onClose=${() => setDialog(null)}>
          ${said}
          <${dialog.Body} pad=${outbox.refusal ? view : pad} index=${index} send=${send} close=${() => setDialog(null)} />
        <//>
      `
      }
    <//>
  `;
}
