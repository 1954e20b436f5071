import { isRefused, useCheck } from "../../shared/rules/check.js";
import { RulesEditor } from "../../shared/rules/rules-editor.js";
import { lastRules } from "../../shared/rules/starting-rules.js";
import { api, useApi } from "../../shared/server/api.js";
import { settings } from "../../shared/settings/settings.js";
import { NameField } from "../../shared/settings/settings-fields.js";
import { keep } from "../../shared/settings/storage.js";
import { Select } from "../../shared/ui/fields.js";
import { go } from "../../shared/ui/navigation.js";
import { Awaited, Page, Problem } from "../../shared/ui/page.js";
import { html, useAction, useMemo, useState } from "../../shared/ui/ui.js";
import { range, replaced } from "../../shared/values.js";
import { capital, count } from "../../shared/words/phrases.js";

const FRIEND = "friend";

/** @param {{argument: string}} props */
export function Setup({ argument }) {
  const filler = argument === "friends" ? FRIEND : "steady";
  const offer = useApi("/rules");
  const choices = offer.earlier;
  const [others, setOthers] = useState([filler, filler, filler]);
  const [changed, setRules] = useState(/** @type {Keys | null} */ (null));
  // Deleting saved rules must not change what is on the page.
  const first = useMemo(() => choices && lastRules(choices), [Boolean(choices)]);
  const rules = changed ?? first;
  const check = useCheck(rules, others.length + 1);
  const { run, error } = useAction();
  const title = argument === "friends" ? "Play with friends" : "Set up a game";
  if (!choices) return html`<${Page} title=${title}><${Awaited} request=${offer} /><//>`;

  const withFriends = others.includes(FRIEND);
  const open = run(async () => {
    if (withFriends && !settings.name.trim())
      throw new Error("Type your name first, so that your friends know who you are.");
    const table = await api("/tables", {
      name: settings.name.trim() || "Player",
      rules,
      bots: others.filter((seat) => seat !== FRIEND),
      chairs: others.length + 1,
      start: !withFriends,
    });
    keep("rules", rules);
    go(`/table/${table.id}`);
  });
  const sitters = [
    [FRIEND, "A friend"],
    ...Object.entries(choices.levels).map(([level, words]) => [
      level,
      `${capital(level)} bot: ${words.toLowerCase()}`,
    ]),
  ];
  const rounds =
    check.data &&
    `${rules.target === "none" ? "" : "Up to "}${count(check.data.schedule.length, "round")}`;
  return html`
    <${Page} title=${title}>
      <section class="paper">
        <h2>Seats</h2>
        <${NameField} required=${withFriends} />
        <${Select} label="Players" value=${others.length + 1} choices=${range(9).map((at) => [at + 2, at + 2])}
          onChange=${(/** @type {number} */ players) => setOthers(range(players - 1).map((at) => others[at] ?? filler))} />
          ${others.map(
            (seat, at) => html`
            <${Select} label="Seat ${at + 2}" value=${seat} choices=${sitters}
              onChange=${(/** @type {string} */ sitter) => setOthers(replaced(others, at, sitter))} />
          `,
          )}
      </section>
      <section class="paper">
        <h2>House rules</h2>
        <${RulesEditor} choices=${choices} rules=${rules} check=${check} onChange=${setRules} onSaved=${offer.reload} />
      </section>
      <div class="bottom-bar">
        <${Problem} text=${check.error || error} />
        <p role="status">${rounds}</p>
        <button type="button" class="primary" disabled=${isRefused(check)} onClick=${open}>${withFriends ? "Invite friends" : "Deal"}</button>
      </div>
    <//>
  `;
}
