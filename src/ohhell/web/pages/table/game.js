import { keep, recall, useSettings } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { classes, html, useEffect, useRef, useState, useTitle } from "../lib/ui.js";
import { cardName, SUITS } from "../lib/words.js";
import { Dialog, Problem } from "../parts/page.js";
import { ScoreSheet } from "../parts/score-sheet.js";
import { banner, onlookerWords } from "./banner.js";
import { DIALOGS } from "./dialogs.js";
import { Felt } from "./felt.js";
import { Calls, Hand } from "./hand.js";
import { bustWords, news, promptWords } from "./narration.js";
import { atTheDoor, hasCompany, isHost, isShared } from "./roster.js";
import { useSharedDevice } from "./shared-device.js";
import { Line, useFreshRemarks } from "./talk.js";
import { TopBar } from "./top-bar.js";

const FORCED_CARD_PAUSE = 600;
const HURRY_SECONDS = 15;

// A focus ring would only puzzle someone who is tapping.
let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => {
    byKeyboard = type === "keydown";
  });
}

/** Sounds, and a running commentary for screen readers. @param {Frame} frame */
function useCommentary(frame) {
  const before = useRef(/** @type {Frame | undefined} */ (undefined));
  const [lines, setLines] = useState(/** @type {{key: number, text: string}[]} */ ([]));
  useEffect(() => {
    const text = news(before.current, frame);
    setLines((old) =>
      text && text !== old.at(-1)?.text
        ? [...old.slice(-7), { key: (old.at(-1)?.key ?? 0) + 1, text }]
        : old,
    );
    const played = (frame.round?.trick.length ?? 0) > (before.current?.round?.trick.length ?? 0);
    if (frame.stage === "trick") sound(frame.busts.length ? "bust" : "card");
    else if (
      frame.stage === "play" &&
      frame.view.turn &&
      before.current?.view.turn !== frame.view.turn
    )
      sound("turn");
    else if (played) sound("card");
    before.current = frame;
  }, [frame]);
  return lines;
}

/** One tap lifts a card or a bid, and a second makes the move. @param {Frame} frame @param {Send} send */
function useChoice(frame, send) {
  const { view } = frame;
  const [choice, setChoice] = useState({
    turn: view.turn,
    lifted: /** @type {Move | null} */ (null),
    reason: "",
  });
  const [sent, setSent] = useState(/** @type {string | null} */ (null));
  // A sealed bid that is taken back is asked for again under the same name.
  useEffect(() => setSent(null), [view.turn]);
  const turn = frame.stage === "play" && view.turn !== sent ? view.turn : null;
  const { lifted, reason } = turn && choice.turn === turn ? choice : { lifted: null, reason: "" };

  /** @param {Move} move */
  async function make(move) {
    setSent(turn);
    if (await send({ type: "move", turn, move }))
      setChoice((now) => (now.turn === turn ? { ...now, lifted: null } : now));
    else setSent(null);
  }

  /** @param {Move} move */
  function tap(move) {
    if (!turn) return;
    if (move === lifted) make(move);
    else if (view.position?.legal.includes(move)) setChoice({ turn, lifted: move, reason: "" });
    else
      setChoice({
        turn,
        lifted: null,
        reason: view.barred[move] ?? "The cards are played after the bids.",
      });
  }

  return { turn, lifted, reason, make, tap };
}

/**
 * The dialog that is open. A hint closes with its turn, since it names that turn's cards.
 * @param {string | null} turn @returns {[string, (dialog: string) => void]}
 */
function useDialog(turn) {
  const [opened, setOpened] = useState({ dialog: "", turn });
  const isStale = opened.dialog === "Hint" && opened.turn !== turn;
  useEffect(() => {
    if (isStale) setOpened({ dialog: "", turn });
  }, [isStale]);
  return [isStale ? "" : opened.dialog, (dialog) => setOpened({ dialog, turn })];
}

/** @param {RoundView} round @param {Move} move */
function confirmation(round, move) {
  if (round.phase === "bidding") return `Bid ${move}`;
  return round.phase === "naming" ? `Name ${SUITS[move]}` : `Play the ${cardName(String(move))}`;
}

/** The seconds left for this turn, once they are few. @param {{turn: string, seconds: number}} props */
function Countdown({ turn, seconds }) {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    // A reload does not start the server's clock again.
    const kept = recall("countdown", null);
    const end =
      kept?.turn === turn && kept.end > Date.now() ? kept.end : Date.now() + 1000 * seconds;
    keep("countdown", { turn, end });
    const timer = setInterval(() => setLeft(Math.round((end - Date.now()) / 1000)), 500);
    return () => clearInterval(timer);
  }, []);
  return (
    left <= HURRY_SECONDS &&
    html`<span class="countdown" role="timer">${Math.max(0, left)} s</span>`
  );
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
  const round = /** @type {RoundView} */ (frame.round);
  const { autoPlay } = useSettings();
  const { turn, lifted, reason, make, tap } = useChoice(frame, sendFaceDown);
  const commentary = useCommentary(frame);
  const playing = round.phase === "playing";
  useTitle(latest.turn ? `● Your turn · ${view.game_name}` : view.game_name);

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
    prompt = html`<p class="bust"><b>${view.game_name}!</b> ${bustWords(frame, round)}</p>`;
  else if (holdUp) prompt = holdUp;
  else if (lifted !== null)
    prompt = html`<button type="button" class="primary" onClick=${() => make(lifted)}>${confirmation(round, lifted)}</button>`;
  else if (frame.stage === "summary" && !given)
    prompt = html`<button type="button" class="primary" onClick=${hurry}>${view.round ? "Next round" : "Who won?"}</button>`;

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
          ${turn && latest.hints && !guide && html`<button type="button" onClick=${() => open("Hint")}>Hint</button>`}
          ${mayTakeBack && html`<button type="button" aria-label="Take back my move" onClick=${() => sendFaceDown({ type: "take_back" })}>↶</button>`}
        </div>
        <div class="corner right">
          ${onShow && latest.manners.timer > 0 && html`<${Countdown} key=${clock} turn=${clock} seconds=${latest.manners.timer} />`}
          ${isHost(latest) && atTheDoor(latest).length > 0 && html`<button type="button" class="calling face" aria-label="Someone would like to join" onClick=${() => open("Players")}>🔔</button>`}
          ${hasCompany(latest) && latest.manners.talk && html`<button type="button" aria-label="Table talk" onClick=${() => open("Table talk")}>💬</button>`}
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
        <${Dialog} key=${dialog} title=${dialog} onClose=${() => open("")}>
          <${Problem} text=${problem} />
          <${DIALOGS[dialog]} frame=${frame} view=${latest} send=${send} open=${open} close=${() => open("")} />
        <//>
      `
      }
      <section class="side-sheet paper" aria-label="Scores so far">
        <${ScoreSheet} sheet=${view.sheet} players=${view.players} />
      </section>
      <div class="unseen" role="log">${commentary.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}</div>
    </main>
  `;
}
