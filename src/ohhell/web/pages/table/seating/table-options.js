import { Select, Switch } from "../../shared/ui/fields.js";
import { html } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";

const TIMERS = [
  [0, say("as_long_as_it_takes", "As long as it takes")],
  [30, say("30_seconds_then_bot_makes_move", "30 seconds, then a bot makes the move")],
  [60, say("minute_then_bot_makes_move", "A minute, then a bot makes the move")],
  [180, say("three_minutes_then_bot_makes_move", "Three minutes, then a bot makes the move")],
];

/** What the host chooses for the table. @param {{view: View, send: Send}} props */
export function TableOptions({ view, send }) {
  /** @param {keyof View["manners"]} key */
  const bind = (key) => ({
    value: view.manners[key],
    onChange: (/** @type {unknown} */ value) => send({ type: "configure", [key]: value }),
  });
  return html`
    <${Select} label=${say("time_for_turn", "Time for a turn")} choices=${TIMERS} ...${bind("timer")} />
    <${Switch} label=${say("chat_and_reactions", "Chat and reactions")} ...${bind("talk")} />
    <${Switch} label=${say("allow_hints", "Hints. Everyone is told when one is used.")} ...${bind("hints")} />
  `;
}
