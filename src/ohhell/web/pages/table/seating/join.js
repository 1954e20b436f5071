import { NeedsAServer } from "../../shared/pocket/needs-a-server.js";
import { inPocket } from "../../shared/pocket/state.js";
import { api, useApi } from "../../shared/server/api.js";
import { settings } from "../../shared/settings/settings.js";
import { NameField } from "../../shared/settings/settings-fields.js";
import { Field } from "../../shared/ui/fields.js";
import { goInstead } from "../../shared/ui/navigation.js";
import { Page, Problem } from "../../shared/ui/page.js";
import { html, typed, useAction, useEffect, useState } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";

/** @param {{argument: string, welcome?: string}} props */
export function Join({ argument, welcome }) {
  const [code, setCode] = useState(argument);
  const { data: mine } = useApi("/tables");
  const { run, error, clear } = useAction();
  const sit = (/** @type {{id: string, kind?: string | null}} */ { id, kind }) =>
    goInstead(`/${kind ?? "table"}/${id}`);
  // Someone who opens the link a second time has a seat already.
  useEffect(() => {
    const seated = mine?.find((table) => table.code === code.trim().toUpperCase());
    if (seated) sit(seated);
  }, [mine, code]);
  const join = run(async () => sit(await api("/join", { code, name: settings.name })));
  const watch = run(async () => {
    const { id, kind } = await api("/watch", { code });
    sit({ id, kind: kind && "screen" });
  });
  if (inPocket)
    return html`
      <${Page} title=${say("join_with_code", "Join with a code")}>
        <section class="paper">
          <p>${say("join_by_hosts_link", "To join a friend's game, scan the code on their screen with your camera, or open their link.")}</p>
          <${NeedsAServer} />
        </section>
      <//>
    `;
  return html`
    <${Page} title=${say("join_with_code", "Join with a code")}>
      <form class="paper" onSubmit=${join} onInput=${clear}>
        ${welcome && html`<p>${welcome}</p>`}
        <${Field} label=${say("tables_code", "The table's code")}>
          <input class="code" value=${code} required autocapitalize="characters" autocomplete="off"
            spellcheck=${false} onInput=${typed(setCode)} />
        <//>
        <${NameField} required />
        <${Problem} text=${error} />
        <button class="primary big">${say("take_seat", "Take a seat")}</button>
        <button type="button" disabled=${!code.trim()} onClick=${watch}>${say("just_watch", "Just watch")}</button>
      </form>
    <//>
  `;
}
