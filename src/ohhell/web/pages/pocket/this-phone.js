import { NeedsAServer } from "../shared/pocket/needs-a-server.js";
import { Page } from "../shared/ui/page.js";
import { html, useEffect, useState } from "../shared/ui/ui.js";
import { say, sayRich } from "../shared/words/say.js";
import { Backup } from "./backup.js";
import { Keeping } from "./keeping-line.js";

function HomeScreen() {
  if (matchMedia("(display-mode: standalone)").matches)
    return html`<p>${say("is_on_home_screen", "It is on your home screen.")}</p>`;
  return html`
    <p>${say("why_home_screen", "Safari clears a site after seven days without a visit, unless it is on the home screen.")}</p>
    <p>${sayRich("add_on_iphone", "<b>iPhone or iPad:</b> tap Share, and then Add to Home Screen. The app there starts empty, so back up any games that are here, and bring them in.")}</p>
    <p>${sayRich("add_on_android", "<b>Android:</b> tap ⋮, and then Add to Home screen.")}</p>
  `;
}

function Persistence() {
  const [granted, setGranted] = useState(/** @type {boolean | null} */ (null));
  useEffect(() => void navigator.storage?.persisted?.().then(setGranted, () => {}), []);
  if (granted === null) return null;
  const words = granted
    ? say("storage_persists", "The browser has agreed to keep your games.")
    : say(
        "storage_may_be_cleared",
        "The browser may clear your games if the phone runs out of room.",
      );
  return html`<p>${words}</p>`;
}

export function ThisPhone() {
  return html`
    <${Page} title=${say("keep_games_safe", "Keep your games safe")}>
      <section class="paper">
        <h2>${say("put_on_home_screen", "Put it on your home screen")}</h2>
        <${HomeScreen} />
        <${Persistence} />
        <${Keeping} />
      </section>
      <${Backup} />
      <section class="paper">
        <h2>${say("other_phones", "Other phones")}</h2>
        <${NeedsAServer} />
      </section>
    <//>
  `;
}
