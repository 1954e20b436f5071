import { html } from "../ui/ui.js";

/** Paragraphs under headings, as the server explains rules. @param {{words: Api.RulesInWords | null}} props */
export function RulesInWords({ words }) {
  return html`
    <dl class="in-words">
      ${Object.entries(words ?? {}).map(([heading, text]) => html`<dt>${heading}</dt><dd>${text}</dd>`)}
    </dl>
  `;
}
