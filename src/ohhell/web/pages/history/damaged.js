import { html } from "../shared/ui/ui.js";

/** Each game that cannot be read, with a link to the page that deletes it. @param {{ids?: string[], from: string}} props */
export function Damaged({ ids, from }) {
  return (ids ?? []).map(
    (id) => html`
    <p class="inset" role="status">
      <span><a href="#/game/${encodeURIComponent(id)}">Game ${id}</a> is damaged, and is left out of ${from}.</span>
    </p>
  `,
  );
}
