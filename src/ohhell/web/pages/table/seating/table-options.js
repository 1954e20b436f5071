import { Select, Switch } from "../../shared/ui/fields.js";
import { html } from "../../shared/ui/ui.js";

const TIMERS = [
  [0, "As long as it takes"],
  [30, "30 seconds, then a bot makes the move"],
  [60, "A minute, then a bot makes the move"],
  [180, "Three minutes, then a bot makes the move"],
];

/** What the host chooses for the table. @param {{view: View, send: Send}} props */
export function TableOptions({ view, send }) {
  /** @param {keyof View["manners"]} key */
  const bind = (key) => ({
    value: view.manners[key],
    onChange: (/** @type {unknown} */ value) => send({ type: "configure", [key]: value }),
  });
  return html`
    <${Select} label="Time for a turn" choices=${TIMERS} ...${bind("timer")} />
    <${Switch} label="Chat and reactions" ...${bind("talk")} />
    <${Switch} label="Hints. Everyone is told when one is used." ...${bind("hints")} />
  `;
}
