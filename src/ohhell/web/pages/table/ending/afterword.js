// What a finished game means to the one who played it.

import { useApi } from "../../shared/server/api.js";
import { notePlayedAs, ownName, ownNames } from "../../shared/settings/settings.js";
import { html, useEffect } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";
import { HarderTable } from "../seating/harder-table.js";

/** Nothing here is needed, so nothing is said if it fails to come. @param {{view: View, person: Api.Person}} props */
export function Afterword({ view, person }) {
  useEffect(() => notePlayedAs(person.name), [person.name]);
  const isOwn = person.name === ownName();
  const { earlier: progress } = useApi(
    "/history/progress",
    isOwn ? ownNames() : { name: person.name },
  );
  const feats = progress?.feats.filter((feat) => feat.games.includes(view.id)) ?? [];
  const hasWon = view.sheet.winners.includes(view.players.indexOf(person.name));
  return html`
    ${feats.map((feat) => html`<p class="feat"><b>${feat.title}</b> ${feat.games[0] === view.id && html`<span class="note">${say("first_time", "Your first!")}</span>`}</p>`)}
    ${hasWon && progress?.harder && html`<${HarderTable} level=${progress.harder} />`}
  `;
}
