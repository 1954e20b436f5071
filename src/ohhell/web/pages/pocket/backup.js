import { api, useApi } from "../shared/server/api.js";
import { shareOrDownload } from "../shared/server/files.js";
import { keep, recall } from "../shared/settings/storage.js";
import { FileField } from "../shared/ui/fields.js";
import { Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { today } from "../shared/words/days.js";
import { say, sayCount, sayRich } from "../shared/words/say.js";

const LARGEST_BACKUP = 200e6;

/** @param {number} count */
function restoredWords(count) {
  return count
    ? sayCount("games_restored", "{count} game came in.", "{count} games came in.", { count })
    : say("nothing_to_restore", "This phone already has every game in that backup.");
}

export function Backup() {
  const { data: ready } = useApi("/server");
  const [last, setLast] = useState(() => recall("backed-up", ""));
  const [note, setNote] = useState("");
  const { run, error } = useAction();
  const backUp = run(async () => {
    const now = new Date().toISOString();
    const content = /** @type {Blob} */ (await api("/backup"));
    const file = new File([content], `oh-hell-${today()}.sqlite3`, { type: content.type });
    if (!(await shareOrDownload(file))) return;
    keep("backed-up", now);
    setLast(now);
  });
  /** @param {File} file */
  async function restore(file) {
    setNote("");
    if (file.size > LARGEST_BACKUP)
      throw new Error(say("backup_too_large", "That file is too large: the limit is 200 MB."));
    setNote(say("one_moment", "One moment…"));
    const restoring = api("/backup", file);
    const restored = await restoring.finally(() => setNote(""));
    setNote(restoredWords(/** @type {{games: number}} */ (restored).games));
  }
  return html`
    <section class="paper">
      <h2>${say("backup", "Backup")}</h2>
      <p>${say("backup_explained", "Your games are only on this phone. A backup is one file with all of them: keep it somewhere else.")}</p>
      <button type="button" class="primary" disabled=${!ready} onClick=${backUp}>${say("back_up_now", "Back up now")}</button>
      <p class="note">${last ? say("last_backup", "Last backup: {date}", { date: when(last) }) : say("never_backed_up", "No backup has been made yet.")}</p>
      <${FileField} label=${say("bring_in_backup", "Bring in a backup")} onFile=${(/** @type {File} */ file) => run(() => restore(file))()} />
      <p role="status">${note}</p>
      <${Problem} text=${error} />
      <p class="note">${sayRich("restore_explained", "It adds only the games that this phone lacks. It has the rules that you saved under a name, but not your own name or settings. The same file works on a server, with <b>ohhell restore</b>.")}</p>
    </section>
  `;
}
