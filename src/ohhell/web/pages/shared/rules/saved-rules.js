import { api, useApi } from "../server/api.js";
import { base64Of, download } from "../server/files.js";
import { keep } from "../settings/storage.js";
import { SureButton } from "../ui/buttons.js";
import { FileField, NameEntry } from "../ui/fields.js";
import { Problem } from "../ui/page.js";
import { html, useAction, useEffect, useRef, useState } from "../ui/ui.js";
import { alike } from "../values.js";
import { bdi, isolated, nameKey } from "../words/names.js";
import { say, sayRich } from "../words/say.js";
import { RulesLink } from "./rules-link.js";

/** Keeping rules under a name or in a file. @param {import("./rules-editor.js").Props} props */
export function SavedRules({ choices, rules, check, onChange, onSaved }) {
  const [name, setName] = useState("");
  const [done, setDone] = useState("");
  const [clash, setClash] = useState("");
  const { run, error } = useAction();
  const { data: server } = useApi("/server");
  // What was said was about other rules.
  useEffect(() => {
    setClash("");
    setDone("");
  }, [JSON.stringify(rules)]);
  // It may lie behind the bar at the bottom.
  const said = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (clash || done) said.current?.scrollIntoView({ block: "center" });
  }, [clash, done]);
  /** @param {string} text */
  function type(text) {
    setName(text);
    setClash("");
    setDone("");
  }
  /** @param {string} under @param {Api.RulesJson} inFull */
  async function store(under, inFull) {
    await api("/rules/saved", { name: under, rules: inFull });
    keep("rules", inFull);
    setClash("");
    setDone(say("saved_as_name", "Saved as {name}.", { name: isolated(under) }));
    onSaved();
  }
  // Asked afresh: a field may have changed with this very tap, and others can save rules too.
  const checked = () => api("/rules/check", { rules, players: Number(rules.min_players) });
  const save = run(async () => {
    setDone("");
    const [{ saved }, mine] = await Promise.all([api("/rules"), checked()]);
    const namesake = saved.find((each) => nameKey(each.name) === nameKey(name));
    if (namesake && server?.owner !== false && !alike(namesake.rules, mine.rules))
      setClash(namesake.name);
    else await store(namesake?.name ?? name.trim(), mine.rules);
  });
  const replace = run(async () => store(clash, (await checked()).rules));
  const saveFile = run(async () =>
    download(`${name.trim() || "house-rules"}.toml`, new Blob([(await checked()).toml])),
  );
  const forget = (/** @type {string} */ saved) =>
    run(async () => {
      await api(`/rules/saved?name=${encodeURIComponent(saved)}`, undefined, "DELETE");
      // So that they can still be saved again after a reload.
      keep("rules", rules);
      type(saved);
      setDone(
        say("deleted_name", "Deleted {name}. To bring them back, press Save.", {
          name: isolated(saved),
        }),
      );
      onSaved();
    });
  /** @param {File} file */
  const open = (file) =>
    run(async () => onChange(await api("/rules/read", { base64: await base64Of(file) })))();
  const inUse = choices.saved.filter((saved) => alike(saved.rules, check.data?.rules ?? rules));
  return html`
    <details>
      <summary>${say("save_or_open_house_rules", "Save or open house rules")}</summary>
      <form class="row" onSubmit=${save}>
        <${NameEntry} label=${say("name_for_these_rules", "A name for these rules")} value=${name} onInput=${type} />
        <button>${say("save", "Save")}</button>
      </form>
      ${
        clash &&
        html`
        <div class="inset">
          <p role="alert">${sayRich("replace_saved_rules", "Other rules are saved as {name}. Replace them with these?", { name: bdi(clash) })}</p>
          <div class="buttons">
            <button type="button" onClick=${() => setClash("")}>${say("keep_old_ones", "Keep the old ones")}</button>
            <button type="button" class="danger" onClick=${replace}>${say("replace_them", "Replace them")}</button>
          </div>
        </div>
      `
      }
      <p ref=${said} role="status" class="note">${!error && done}</p>
      <${Problem} text=${error} />
      <div class="buttons">
        <button type="button" onClick=${saveFile}>${say("download_as_toml", "Download as TOML")}</button>
        ${server?.owner && inUse.map((saved) => html`<${SureButton} label=${say("delete_name", "Delete {name}", { name: saved.name })} onSure=${forget(saved.name)} />`)}
      </div>
      <${FileField} label=${say("open_rules_file", "Open a rules file")} accept=".toml,.txt" onFile=${open} />
      ${check.data && html`<${RulesLink} choices=${choices} rules=${check.data.rules} />`}
    </details>
  `;
}
