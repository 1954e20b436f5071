import { usePhone } from "../shared/pocket/use-phone.js";
import { Overhead } from "../shared/ui/page.js";
import { html } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** @type {Partial<Record<StorageState, string>>} */
const WARNINGS = {
  full: say(
    "storage_full",
    "This phone's storage is full, so games and scores cannot be saved. Free some before you play.",
  ),
  failed: say(
    "storage_failing",
    "The browser is not saving games or scores. Close the app, and open it again.",
  ),
  forbidden: say(
    "storage_forbidden",
    "This browser lets nothing be saved, so games and scores are lost when the page closes. Allow this site to keep data, or leave private browsing.",
  ),
  newer: say(
    "storage_newer",
    "Your games were saved by a newer version, and are safe. Nothing that you play now is saved. Go online, and open the app again.",
  ),
};

/** Over every screen, until it is closed there. */
export function StorageWarning() {
  return html`<${Overhead} text=${WARNINGS[usePhone().storage]} />`;
}
