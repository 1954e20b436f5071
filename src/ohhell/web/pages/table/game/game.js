import { cardName, SUITS } from "../../shared/cards/card-names.js";
import { ScoreSheet } from "../../shared/scores/score-sheet.js";
import { useSettings } from "../../shared/settings/settings.js";
import { Dialog, Problem } from "../../shared/ui/page.js";
import { classes, html, useEffect, useState, useTitle } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";
import { Felt } from "../felt/felt.js";
import { Calls, Hand } from "../felt/hand.js";
import { atTheDoor, hasCompany, isHost, isShared } from "../roster.js";
import { Line, useFreshRemarks } from "../talk.js";
import { banner, onlookerWords } from "./banner.js";
import { useChoice } from "./choice.js";
import { useCommentary } from "./commentary.js";
import { Countdown } from "./countdown.js";
import { DIALOGS } from "./dialogs.js";
import { bustCry, bustWords, promptWords } from "./narration.js";
import { useSharedDevice } from "./shared-device.js";
import { TopBar } from "./top-bar.js";

/** @typedef {import("./dialogs.js").DialogName | ""} Opened */

const FORCED_CARD_PAUSE = 600;

// A focus ring would only puzzle someone who is tapping.
let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => {
    byKeyboard = type === "keydown";
  });
}

/**
 * The dialog that is open. A hint closes with its turn, since it names that turn's cards.
 * @param {string | null} turn @returns {[Opened, (dialog: Opened) => void]}
 */
function useDialog(turn) {
  const [opened, setOpened] = useState({ dialog: /** @type {Opened} */ (""), turn });
  const isStale = opened.dialog === "hint" && opened.turn !== turn;
  useEffect(() => {
    if (isStale) setOpened({ dialog: "", turn });
  }, [isStale]);
  return [isStale ? "" : opened.dialog, (dialog) => setOpened({ dialog, turn })];
}

/** @param {Api.RoundView} round @param {Move} move */
function confirmation(round, move) {
  if (round.phase === "bidding") return say("make_bid", "Bid {bid}", { bid: move });
  return round.phase === "naming"
    ? say("name_suit", "Name {suit}", { suit: SUITS[move] })
    : say("play_card", "Play the {card}", { card: cardName(String(move)) });
}

/**
 * In a lesson or a puzzle, `guide` stands in for the top bar, and `prompt` for the usual words.
 * @param {{frame: Frame, view: View, send: Send, hurry: () => void, problem: string, guide?: Children, prompt?: Children}} props
 */
export function Game({
  frame: uncovered,
  view: latest,
  send,
  hurry,
  problem,
  guide,
  prompt: given,
}) {
  const { frame, cover, sendFaceDown } = useSharedDevice(uncovered, latest, send);
  const { view } = frame;
  const [dialog, open] = useDialog(view.turn);
  const remarks = useFreshRemarks(latest);
  const round = /** @type {Api.RoundView} */ (frame.round);
  const { autoPlay } = useSettings();
  const { turn, lifted, reason, make, tap } = useChoice(frame, sendFaceDown);
  const commentary = useCommentary(frame);
  const playing = round.phase === "playing";
  useTitle(
    latest.turn ? `● ${say("your_turn_title", "Your turn")} · ${view.game_name}` : view.game_name,
  );

  useEffect(() => {
    const legal = view.position?.legal ?? [];
    if (!turn || !autoPlay || !playing || legal.length > 1 || problem) return;
    const timer = setTimeout(() => make(legal[0]), FORCED_CARD_PAUSE);
    return () => clearTimeout(timer);
  }, [turn, autoPlay, problem]);

  // A played card takes the keyboard's focus away with it, so each turn hands it back.
  useEffect(() => {
    if (turn && byKeyboard && !document.activeElement?.closest("dialog, input, .legal")) {
      /** @type {HTMLElement | null} */ (document.querySelector(".legal"))?.focus({
        preventScroll: true,
      });
    }
  }, [turn]);

  const onShow = latest.turn && uncovered.stage === "play" && uncovered.view.turn === latest.turn;
  const clock = `${latest.id} ${latest.turn} ${latest.manners.timer}`;
  const hook = turn && round.phase === "bidding" && Object.values(view.barred)[0];
  const watching = uncovered.round?.seat === null && !isShared(view);
  // With someone's cards up, the last move on a shared device was another's.
  const mayTakeBack = latest.can_take_back && !(turn && isShared(latest));
  const aside = hook || (watching && onlookerWords(latest));
  const warning = (dialog ? "" : problem) || reason;
  const choosing = { round, barred: view.barred, lifted, onTap: tap };
  let prompt =
    given || html`<p>${promptWords(frame, round)}${aside && html`<small>${aside}</small>`}</p>`;
  const holdUp = !turn && banner(latest, send);
  if (warning) prompt = html`<p class="warning" role="alert">${warning}</p>`;
  else if (frame.busts.length && !given)
    prompt = html`<p class="bust"><b>${bustCry(frame)}</b> ${bustWords(frame, round)}</p>`;
  else if (holdUp) prompt = holdUp;
  else if (lifted !== null)
    prompt = html`<button type="button" class="primary" onClick=${() => make(lifted)}>${confirmation(round, lifted)}</button>`;
  else if (frame.stage === "summary" && !given)
    prompt = html`<button type="button" class="primary" onClick=${hurry}>${view.round ? say("next_round", "Next round") : say("who_won", "Who won?")}</button>`;

  return html`
    <main class=${classes({ game: true, guided: guide })}>
      ${guide || html`<${TopBar} frame=${frame} round=${round} open=${open} />`}
      <${Felt} frame=${frame} round=${round} people=${latest.people} remarks=${remarks}>
        <div class="overheard" role="status">
          ${remarks
            .filter((remark) => remark.kind !== "reacted")
            .slice(-2)
            .map((remark) => html`<p key=${remark.number}><${Line} remark=${remark} /></p>`)}
        </div>
        <div class="corner left">
          ${turn && latest.hints && !guide && html`<button type="button" onClick=${() => open("hint")}>${say("hint", "Hint")}</button>`}
          ${mayTakeBack && html`<button type="button" aria-label=${say("take_back_my_move", "Take back my move")} onClick=${() => sendFaceDown({ type: "take_back" })}>↶</button>`}
        </div>
        <div class="corner right">
          ${onShow && latest.manners.timer > 0 && html`<${Countdown} key=${clock} turn=${clock} seconds=${latest.manners.timer} />`}
          ${isHost(latest) && atTheDoor(latest).length > 0 && html`<button type="button" class="calling face" aria-label=${say("someone_would_like_to_join", "Someone would like to join")} onClick=${() => open("players")}>🔔</button>`}
          ${hasCompany(latest) && latest.manners.talk && html`<button type="button" aria-label=${say("table_talk", "Table talk")} onClick=${() => open("talk")}>💬</button>`}
        </div>
      <//>
      <div class="near-side">
        <div class=${classes({ prompt: true, mine: turn })}>${prompt}</div>
        ${(round.phase === "bidding" || round.phase === "naming") && !watching && html`<${Calls} ...${choosing} active=${Boolean(turn)} />`}
        ${!watching && html`<${Hand} ...${choosing} active=${Boolean(turn) && playing}>${cover}<//>`}
      </div>
      ${
        dialog &&
        html`
        <${Dialog} key=${dialog} title=${DIALOGS[dialog].title} onClose=${() => open("")}>
          <${Problem} text=${problem} />
          <${DIALOGS[dialog].Body} frame=${frame} view=${latest} send=${send} open=${open} close=${() => open("")} />
        <//>
      `
      }
      <section class="side-sheet paper" aria-label=${say("scores_so_far_title", "Scores so far")}>
        <${ScoreSheet} sheet=${view.sheet} players=${view.players} />
      </section>
      <div class="unseen" role="log">${commentary.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}</div>
    </main>
  `;
}
