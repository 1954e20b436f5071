import { Entry, Select, Switch } from "../ui/fields.js";
import { html, useState } from "../ui/ui.js";
import { alike } from "../values.js";
import { capital } from "../words/phrases.js";

const OWN = "own";

/** @param {{label: string, terms: Record<string, string>, value: any, optional: boolean, onChange: (value: any) => void}} props */
function Case({ label, terms, value, optional, onChange }) {
  return html`
    <details>
      <summary>${label}</summary>
      ${
        optional &&
        html`
        <${Switch} label="Score it like any other bid" value=${value === "same"}
          onChange=${(/** @type {boolean} */ same) => onChange(same ? "same" : { points: 0 })} />
      `
      }
      ${
        value !== "same" &&
        Object.entries(terms).map(
          ([term, words]) => html`
        <${Entry} label=${term === "points" ? "Points" : `Points ${words}`} type="number" value=${value[term] ?? 0}
          onChange=${(/** @type {string} */ text) => onChange({ ...value, [term]: text.trim() ? Number(text) : text })} />
      `,
        )
      }
    </details>
  `;
}

/** @param {{option: RuleOption, choices: Choices, value: any, onChange: (value: any) => void}} props */
export function ScoringEditor({ option, choices, value, onChange }) {
  const [editing, setEditing] = useState(false);
  const known = !editing && choices.scorings.find(({ scoring }) => alike(scoring, value));
  const names = choices.scorings.map(({ name }) => [name, capital(name.replaceAll("-", " "))]);

  /** @param {string} name */
  function pick(name) {
    setEditing(name === OWN);
    onChange(choices.scorings.find((each) => each.name === name)?.scoring ?? value);
  }

  /** @param {string} text */
  function setSpecial(text) {
    const pairs = text
      .split(/[,;]/)
      .filter((pair) => pair.trim())
      .map((pair) => pair.split(/[=:]/));
    onChange({
      ...value,
      special: Object.fromEntries(pairs.map(([bid, score]) => [bid.trim(), score ?? ""])),
    });
  }

  return html`
    <${Select} label=${option.question} value=${known ? known.name : OWN} choices=${[...names, [OWN, "Our own way"]]} onChange=${pick} />
    ${
      known
        ? html`<p class="note">${known.words}</p>`
        : html`
      <div class="inset">
        ${Object.entries(choices.cases).map(
          ([name, label]) => html`
          <${Case} label=${label} terms=${choices.terms} value=${value[name]} optional=${name.startsWith("zero")}
            onChange=${(/** @type {unknown} */ changed) => onChange({ ...value, [name]: changed })} />
        `,
        )}
        <${Entry} label="Special scores for made bids, such as 10 = 110" onChange=${setSpecial}
          value=${Object.entries(value.special)
            .map((pair) => pair.join(" = "))
            .join(", ")} />
      </div>
    `
    }
  `;
}
