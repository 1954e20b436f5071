import { api, useApi } from "../../shared/server/api.js";
import { Awaited, Problem } from "../../shared/ui/page.js";
import { html, useAction, useRef, useState } from "../../shared/ui/ui.js";
import { say, sayCount, sentences } from "../../shared/words/say.js";
import { Cells } from "./cells.js";
import { hasAny, NO_CHOICES } from "./choices.js";
import { Findings, GameChooser, ResultingSheet } from "./result.js";
import { FileSettings } from "./settings.js";

/** @import { Asked } from "../../shared/server/api.js" */
/** @import { Choices, Chooser } from "./choices.js" */
/** @import { View } from "./result.js" */

/** @param {Api.ImportReport} saved */
function savedWords({ new: saved, changed, different }) {
  if (!saved) return say("that_is_in_history_now", "That is in the history now.");
  return sentences(
    changed
      ? sayCount(
          "games_replaced",
          "Saved {count} game. What was replaced is under Deleted games.",
          "Saved {count} games. What was replaced is under Deleted games.",
          { count: saved },
        )
      : sayCount("games_added", "Added {count} game.", "Added {count} games.", { count: saved }),
    different &&
      say("own_versions_kept", "The history keeps its own version of {number} more.", {
        number: different,
      }),
  );
}

/** @param {{count: number, hasOthers: boolean, onReplace: () => void}} props */
function OtherVersions({ count, hasOthers, onReplace }) {
  const label = hasOthers
    ? sayCount("save_and_replace", "Save, and replace it", "Save, and replace them", { count })
    : sayCount("replace_games", "Replace it", "Replace them", { count });
  return html`
    <div class="inset">
      <p>${sayCount("other_versions_found", "The history has another version of {count} game here, with other names, scoring or corrections. What you replace is kept under Deleted games.", "The history has another version of {count} games here, with other names, scoring or corrections. What you replace is kept under Deleted games.", { count })}</p>
      <button type="button" onMouseDown=${stayInField} onClick=${onReplace}>${label}</button>
    </div>
  `;
}

/** Leaving a field reads the file again, which would take Save from under the finger. @param {Event} press */
function stayInField(press) {
  press.preventDefault();
}

/**
 * What was understood of a file, to correct and then save.
 * @param {{file: File, made: Choices | null, onChoose: (choices: Choices) => void, onSaved: (words: string) => void}} props
 *   With no choices `made`, the server uses any that it remembers.
 */
export function Preview({ file, made, onChoose, onSaved }) {
  const [view, setView] = useState({ game: 0 });
  const name = file.name.slice(-300);
  const query = new URLSearchParams({ name, ...(made && { choices: JSON.stringify(made) }) });
  for (const [key, value] of Object.entries(view)) query.set(key, String(value));
  const request = useApi(`/history/import/preview?${query}`, file);
  // The cells and the fields stay put while the file is read again. What follows from them does not.
  const { data: found, earlier } = /** @type {Asked<Required<Api.ImportPreview>>} */ (request);
  const choices = made ?? /** @type {Choices | undefined} */ (earlier?.choices) ?? NO_CHOICES;
  const typing = useRef(/** @type {Choices | null} */ (null));
  /** @type {Chooser} */
  const chooser = {
    choices,
    note(change) {
      typing.current = change(typing.current ?? choices);
    },
    forget() {
      typing.current = null;
    },
    choose(change) {
      onChoose(change(typing.current ?? choices));
      typing.current = null;
    },
  };
  /** @param {View} change */
  function look(change) {
    const { games = [], first_listed: first = 0 } = earlier ?? {};
    const game = games[(change.game ?? -1) - first];
    const place = game && { tab: game.tab, row: Math.max(0, game.row - 4) };
    const below = games.findIndex(({ tab, row }) => tab === change.tab && row >= (change.row ?? 0));
    setView({ ...view, ...(below >= 0 && { game: first + below }), ...change, ...place });
  }
  const { run, error } = useAction();
  const save = (/** @type {boolean} */ replace) =>
    run(async () => {
      const saving = new URLSearchParams({
        name,
        choices: JSON.stringify(typing.current ?? choices),
      });
      onSaved(
        savedWords(await api(`/history/import?${saving}&save=true&replace=${replace}`, file)),
      );
    });
  /** @param {Required<Api.ImportPreview> | null} preview */
  const shownIn = (preview) =>
    preview?.games[Math.min(view.game, preview.count - 1) - preview.first_listed];
  const tally = found && !found.refusal ? found.tally : {};
  const hasNews = Boolean(tally.new || tally.changed);
  return html`
    <div class="import-findings">
      <${Awaited} request=${request}><p role="status">${say("reading_it", "Reading it…")}</p><//>
      ${found?.remembered && html`<p class="note">${say("choices_remembered", "Your choices for the last file like this are used.")}</p>`}
      ${found && html`<${Findings} found=${found} chooser=${chooser} onLook=${look} />`}
      ${tally.different > 0 && html`<${OtherVersions} count=${tally.different} hasOthers=${hasNews} onReplace=${save(true)} />`}
    </div>
    ${
      earlier &&
      html`
      <div class="import-panes">
        <section>
          ${earlier.grid && html`<${Cells} grid=${earlier.grid} chooser=${chooser} names=${earlier.names} column=${shownIn(earlier)?.column ?? 0} onLook=${look} />`}
          <${FileSettings} found=${earlier} chooser=${chooser} />
          ${hasAny(choices) && html`<button type="button" onClick=${() => chooser.choose(() => NO_CHOICES)}>${say("forget_choices", "Forget my choices")}</button>`}
        </section>
        <section>
          ${earlier.count > 0 && html`<h3>${say("what_it_comes_to", "What it comes to")}</h3>`}
          <${GameChooser} found=${earlier} at=${view.game} onLook=${look} />
          ${shownIn(found) && html`<${ResultingSheet} found=${found} game=${shownIn(found)} chooser=${chooser} />`}
        </section>
      </div>
    `
    }
    <div class="bottom-bar import-save">
      <${Problem} text=${error} />
      <button type="button" class="primary" disabled=${!hasNews} onMouseDown=${stayInField} onClick=${save(false)}>${say("save_to_history", "Save to the history")}</button>
    </div>
  `;
}
