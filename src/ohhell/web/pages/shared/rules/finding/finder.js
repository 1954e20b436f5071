// A way to a family's rules from what they call the game, and a few plain questions.

import { Field, LONGEST_NAME } from "../../ui/fields.js";
import { Awaited, Dialog, Problem } from "../../ui/page.js";
import { html, typed, useRef, useState } from "../../ui/ui.js";
import { say } from "../../words/say.js";
import { RulesInWords } from "../rules-in-words.js";
import { SampleRound } from "./sample-round.js";
import { ScoringQuestions } from "./scoring-questions.js";

/** @typedef {import("../rules-editor.js").Props & {controls: (keys: string[]) => Children}} Props */

/** @param {string} name */
const folded = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Props} props */
function Name({ choices, rules, onChange }) {
  const [typedName, setName] = useState("");
  const names = choices.presets.flatMap((preset, at) =>
    // Nobody calls the game by the title of the default rules.
    [at ? preset.title : say("oh_hell", "Oh Hell"), ...preset.also_called].map((name) => ({
      name,
      preset,
    })),
  );
  const alike = names.filter(({ name }) => folded(name).includes(folded(typedName)));
  const [picked, setPicked] = useState("");
  /** @param {string} name @param {Api.RulesJson} from */
  function pick(name, from) {
    setPicked(name);
    onChange(from);
  }
  /** @param {string} text */
  function type(text) {
    setName(text);
    const known = names.find(({ name }) => folded(name) === folded(text));
    if (known) pick(known.name, known.preset.rules);
  }
  const own = typedName.trim();
  return html`
    <${Field} label=${say("what_do_you_call_it", "What do you call the game?")}><input value=${typedName} maxlength=${LONGEST_NAME} onInput=${typed(type)} /><//>
    <div class="chips names">
      ${alike.map(({ name, preset }) => html`<button type="button" aria-pressed=${picked === name} onClick=${() => pick(name, preset.rules)}>${name}</button>`)}
      ${!alike.length && html`<button type="button" aria-pressed=${picked === own} onClick=${() => pick(own, { ...rules, game_name: own })}>${say("call_it_name", "Call it {name}", { name: own })}</button>`}
    </div>
    <p class="note">${say("names_have_versions", "Each name has several versions, so the next questions check yours.")}</p>
  `;
}

/** @type {{title: string, Body: (props: Props) => Children}[]} */
const STEPS = [
  { title: say("finding_name", "Its name"), Body: Name },
  {
    title: say("finding_deal", "The deal"),
    Body: ({ controls }) =>
      controls(["schedule", "top", "trump", "decks", "twins", "high_jokers", "low_jokers"]),
  },
  {
    title: say("finding_play", "Bidding and play"),
    Body: ({ controls }) => controls(["direction", "hook", "must_trump", "must_beat", "forehead"]),
  },
  {
    title: say("finding_score", "Scoring"),
    Body: ({ choices, rules, check, onChange, controls }) => html`
      <${ScoringQuestions} scorings=${choices.scorings} points=${check.earlier?.sample}
        onFound=${(/** @type {Api.ScoringJson} */ found) => onChange({ ...rules, scoring: { ...found, all_tricks: rules.scoring.all_tricks } })} />
      ${controls(["streak"])}
    `,
  },
  {
    title: say("finding_check", "Check them"),
    Body: ({ check }) =>
      check.data
        ? html`<${SampleRound} points=${check.data.sample} /><${RulesInWords} words=${check.data.words} />`
        : check.pending && html`<${Awaited} request=${check} />`,
  },
];

/** Each answer changes the rules at once, so closing it loses nothing. @param {Props} props */
export function Finder(props) {
  const [step, setStep] = useState(/** @type {number | null} */ (null));
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} next */
  function goTo(next) {
    setStep(next < STEPS.length ? next : null);
    top.current?.focus();
    top.current?.closest(".paper")?.scrollIntoView();
  }
  const title = say("find_our_rules", "Find our rules");
  return html`
    <button type="button" onClick=${() => setStep(0)}>${title}</button>
    ${
      step !== null &&
      html`
      <${Dialog} title=${title} onClose=${() => setStep(null)}>
        <h3 ref=${top} tabindex="-1">${say("step_of_steps", "{step} of {steps}: {title}", { step: step + 1, steps: STEPS.length, title: STEPS[step].title })}</h3>
        <${STEPS[step].Body} key=${step} ...${props} />
        <${Problem} text=${props.check.error} />
        <div class="buttons">
          <button type="button" disabled=${!step} onClick=${() => goTo(step - 1)}>${say("back", "Back")}</button>
          <button type="button" class="primary" onClick=${() => goTo(step + 1)}>${step + 1 < STEPS.length ? say("next", "Next") : say("these_are_ours", "These are ours")}</button>
        </div>
      <//>
    `
    }
  `;
}
