import { html } from "../ui/ui.js";
import { say } from "../words/say.js";

/** Paragraphs under headings, as the server explains rules. @param {{words: Api.RulesInWords | null}} props */
export function RulesInWords({ words }) {
  return html`
    <dl class="in-words">
      ${Object.entries(words ?? {}).map(([heading, text]) => html`<dt>${heading}</dt><dd>${text}</dd>`)}
    </dl>
  `;
}

/** Folded away, beside a game. @param {{words: Api.RulesInWords | null, children?: Children}} props */
export function RulesOfThisGame({ words, children }) {
  return html`<details><summary>${say("rules_of_this_game", "The rules of this game")}</summary><${RulesInWords} words=${words} />${children}</details>`;
}
