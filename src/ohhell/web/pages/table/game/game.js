import { lookOf } from "../../shared/faces/face.js";
import { ScoreSheet } from "../../shared/scores/score-sheet.js";
import { ownName, settings, useSettings } from "../../shared/settings/settings.js";
import { Dialog, Problem } from "../../shared/ui/page.js";
import {
  classes,
  hasLargeText,
  html,
  useEffect,
  useRef,
  useSize,
  useState,
  useTitle,
} from "../../shared/ui/ui.js";
import { useWakeLock } from "../../shared/ui/wake-lock.js";
import { say } from "../../shared/words/say.js";
import { Felt } from "../felt/felt.js";
import { Calls, Hand } from "../felt/hand.js";
import { atTheDoor, hasCompany, isAlone, isHost, isShared } from "../roster.js";
import { Line, useFreshRemarks } from "../talk.js";
import { useAutoPlay } from "./auto-play.js";
import { banner } from "./banner.js";
import { useBanter } from "./banter.js";
import { useChoice } from "./choice.js";
import { useCoaching } from "./coaching.js";
import { useCommentary } from "./commentary.js";
import { Countdown } from "./countdown.js";
import { DIALOGS } from "./dialogs.js";
import { nameAt } from "./narration.js";
import { BustLine, CoachLine, confirmation, UsualLine } from "./prompt.js";
import { useSharedDevice } from "./shared-device.js";
import { TopBar } from "./top-bar.js";

/** @typedef {import("./dialogs.js").DialogName | ""} Opened */

/** A tap this soon after one that hurried the table was meant to do the same. */
const STILL_HURRYING = 400;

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

/** A played card takes the keyboard's focus away with it, so each turn hands it back. @param {string | null} turn */
function useFocusOnTurn(turn) {
  useEffect(() => {
    if (turn && byKeyboard && !document.activeElement?.closest("dialog, input, .legal")) {
      /** @type {HTMLElement | null} */ (document.querySelector(".legal"))?.focus({
        preventScroll: true,
      });
    }
  }, [turn]);
}

/** A lesson or a puzzle makes up its people, but the reader keeps their face. @param {Api.Person[]} people @param {Api.RoundView} round */
function withOwnLook(people, { players, seat }) {
  const look = lookOf({ name: ownName(), ...settings.look });
  return people.map((each, at) =>
    seat !== null && at === players[seat] ? { ...each, ...look } : each,
  );
}

/**
 * In a lesson or a puzzle, `guide` stands in for the top bar, and `prompt` for the usual words.
 * @param {{frame: Frame, view: View, send: Send, hurry?: () => void, problem: string, guide?: Children, prompt?: Children}} props
 */
export function Game({
  frame: uncovered,
  view: latest,
  send,
  hurry = () => {},
  problem,
  guide,
  prompt: given,
}) {
  const { frame, cover, sendFaceDown } = useSharedDevice(uncovered, latest, send);
  const { view } = frame;
  const [dialog, open] = useDialog(view.turn);
  const remarks = useFreshRemarks(latest);
  const round = /** @type {Api.RoundView} */ (frame.round);
  const { largeCards } = useSettings();
  const { ref: screen } = useSize(); // So that it is drawn again when the phone is turned.
  const [askedAt, setAskedAt] = useState(/** @type {number | null} */ (null));
  const coach = useCoaching(view, !guide);
  const { turn, lifted, reason, twice, isCareful, make, tap, flick } = useChoice(
    frame,
    sendFaceDown,
    coach,
  );
  const playing = round.phase === "playing";
  const auto = useAutoPlay(view, playing && !problem && !guide ? turn : null, make, hurry);
  const quip = useBanter(frame, latest);
  const commentary = useCommentary(frame);
  const hurriedAt = useRef(0);
  useFocusOnTurn(turn);
  useWakeLock(!latest.paused);
  useTitle(
    latest.turn ? `● ${say("your_turn_title", "Your turn")} · ${view.game_name}` : view.game_name,
  );

  function hurryByTap() {
    if (turn) return;
    hurriedAt.current = Date.now();
    hurry();
  }
  /** To reopen a round that has been scored takes a second thought. */
  function takeBack() {
    const reopens =
      latest.round?.number !== 1 && latest.bids[latest.seat ?? 0] === null && isAlone(latest);
    if (reopens && askedAt !== latest.version) return setAskedAt(latest.version);
    auto.stop();
    sendFaceDown({ type: "take_back" });
  }

  const onShow = latest.turn && uncovered.stage === "play" && uncovered.view.turn === latest.turn;
  const clock = `${latest.id} ${latest.turn} ${latest.manners.timer}`;
  const watching = uncovered.round?.seat === null && !isShared(view);
  // With someone's cards up, the last move on a shared device was another's.
  const mayTakeBack = latest.can_take_back && !(turn && isShared(latest));
  const warning = (dialog ? "" : problem) || reason;
  const said = turn ? coach.said : null;
  const choosing = {
    round,
    barred: view.barred,
    lifted,
    twice: twice && !isCareful,
    hinted: said?.advice?.moves[0].move,
    onTap: (/** @type {Move} */ move) =>
      Date.now() - hurriedAt.current > STILL_HURRYING && tap(move),
  };

  function prompt() {
    if (warning) return html`<p class="warning" role="alert">${warning}</p>`;
    if (askedAt === latest.version && lifted === null && !said)
      return html`<button type="button" class="offer" onClick=${takeBack}>${say("reopen_round", "Go back into the last round?")}</button>`;
    if (frame.busts.length && !given) return html`<${BustLine} frame=${frame} round=${round} />`;
    const holdUp = !turn && banner(latest, send);
    if (holdUp) return holdUp;
    if (lifted !== null && lifted !== said?.doubted)
      return html`<button type="button" class="primary" onClick=${() => tap(lifted)}>${confirmation(round, lifted)}</button>`;
    if (said) return html`<${CoachLine} said=${said} />`;
    if (given) return given;
    if (frame.stage === "summary")
      return html`<button type="button" class="primary" onClick=${hurry}>${view.round ? say("next_round", "Next round") : say("who_won", "Who won?")}</button>`;
    if (auto.playOut)
      return html`<button type="button" class="offer" onClick=${auto.playOut}>${say("play_out", "Play the rest for me")}<small>${say("play_out_why", "Your choices can change nothing now")}</small></button>`;
    return html`<${UsualLine} frame=${frame} round=${round} latest=${latest} isWatching=${watching} />`;
  }

  const tools = html`
    <div class="game-tools">
      ${onShow && latest.manners.timer > 0 && html`<${Countdown} key=${clock} turn=${clock} seconds=${latest.manners.timer} />`}
      ${isHost(latest) && atTheDoor(latest).length > 0 && html`<button type="button" class="calling face" aria-label=${say("someone_would_like_to_join", "Someone would like to join")} onClick=${() => open("players")}>🔔</button>`}
      ${hasCompany(latest) && latest.manners.talk && html`<button type="button" class="face" aria-label=${say("table_talk", "Table talk")} onClick=${() => open("talk")}>💬</button>`}
      ${
        latest.hints &&
        !watching &&
        html`<button type="button" class=${classes({ idle: !turn || auto.isAutomatic })} onClick=${said?.advice ? () => open("hint") : coach.hint}>${said?.advice ? say("why", "Why?") : say("hint", "Hint")}</button>`
      }
    </div>
  `;
  return html`
    <main ref=${screen} class=${classes({ game: true, "large-text": hasLargeText(), guided: guide, "wide-hand": largeCards && round.cards > 6 })}>
      ${guide || html`<${TopBar} frame=${frame} round=${round} open=${open} />`}
      <${Felt} frame=${frame} round=${round} people=${guide ? withOwnLook(latest.people, round) : latest.people} remarks=${remarks} quip=${quip} onTap=${hurryByTap}>
        <div class="overheard" role="status">
          ${remarks
            .filter((remark) => remark.kind !== "reacted")
            .slice(-2)
            .map((remark) => html`<p key=${remark.number}><${Line} remark=${remark} /></p>`)}
          ${quip && html`<p class="unseen">${nameAt(frame, quip.seat)}: ${quip.text}</p>`}
        </div>
      <//>
      <div class="near-side">
        <div class="middle-row">
          ${!guide && !watching && html`<div class="game-tools"><button type="button" class=${classes({ idle: !mayTakeBack })} aria-label=${say("take_back_my_move", "Take back my move")} onClick=${takeBack}>↶</button></div>`}
          <div class=${classes({ prompt: true, mine: turn })}>${prompt()}</div>
          ${!guide && tools}
        </div>
        ${(round.phase === "bidding" || round.phase === "naming") && !watching && html`<${Calls} ...${choosing} active=${Boolean(turn)} />`}
        ${!watching && frame.stage !== "summary" && html`<${Hand} ...${choosing} chances=${said?.advice?.moves[0].cards} active=${Boolean(turn) && playing} onFlick=${flick}>${cover}<//>`}
      </div>
      ${
        dialog &&
        html`
        <${Dialog} key=${dialog} title=${DIALOGS[dialog].title} onClose=${() => open("")}>
          <${Problem} text=${problem} />
          <${DIALOGS[dialog].Body} frame=${frame} view=${latest} send=${send} advice=${said?.advice} open=${open} close=${() => open("")} />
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
