import { Invitation } from "../shared/server/share.js";
import { Page, Problem } from "../shared/ui/page.js";
import { html, useSize } from "../shared/ui/ui.js";
import { useWakeLock } from "../shared/ui/wake-lock.js";
import { range } from "../shared/values.js";
import { isolated } from "../shared/words/names.js";
import { say } from "../shared/words/say.js";
import { Headline, Standings } from "./standings.js";
import { useNight } from "./use-night.js";

const MOST_IN_A_COLUMN = 14;
const NARROWEST_COLUMN = 380;

/** Everybody at once, as large as fits. @param {{night: Api.NightView}} props */
function Columns({ night }) {
  const { ref, width } = useSize();
  const rows = night.standings;
  const columns = Math.max(
    1,
    Math.min(Math.ceil(rows.length / MOST_IN_A_COLUMN), Math.floor(width / NARROWEST_COLUMN)),
  );
  const each = Math.ceil(rows.length / columns);
  const size = Math.max(
    16,
    Math.min((innerHeight - 210) / (each + 1) / 1.75, width / columns / 22),
  );
  return html`
    <div ref=${ref} class="night-columns" style=${{ "--columns": columns, fontSize: `${size}px` }}>
      ${rows.length > 0 && range(columns).map((at) => html`<${Standings} night=${night} rows=${rows.slice(at * each, (at + 1) * each)} />`)}
    </div>
  `;
}

/** It shows only what everybody may know, whoever has opened it. @param {{argument: string}} props */
export function BigScreen({ argument: id }) {
  const { night, problem } = useNight(id, true);
  useWakeLock(true);
  const code =
    night?.phase === "playing" &&
    html`<p class="night-code">${say("late_join_with", "Late? Join with {code}", { code: night.code })}</p>`;
  return html`
    <${Page} title=${night ? isolated(night.title) : say("duplicate_night", "A duplicate night")} back=${{ path: `/night/${id}`, label: say("the_nights_page", "The night's page") }} aside=${code}>
      <${Problem} text=${problem} />
      ${
        night &&
        html`
        <section class="paper big-screen">
          ${
            night.phase === "gathering"
              ? html`
              <h2>${say("friends_join_with_this_code", "Friends join with this code")}</h2>
              <${Invitation} code=${night.code} />
              <ul class="night-names">${night.standings.map((row) => html`<li><bdi>${row.name}</bdi></li>`)}</ul>
            `
              : html`<${Headline} night=${night} /><${Columns} night=${night} />`
          }
        </section>
      `
      }
    <//>
  `;
}
