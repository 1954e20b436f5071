import { useOwnApi } from "../shared/server/api.js";
import { ownNames, useSettings } from "../shared/settings/settings.js";
import { Awaited } from "../shared/ui/page.js";
import { html, useSettled } from "../shared/ui/ui.js";
import { gameCount, pointCount } from "../shared/words/quantities.js";
import { say, sayCount } from "../shared/words/say.js";

/** @param {Api.Habits} found */
function evidenceWords({ habits, games, games_needed: count }) {
  if (count && !games)
    return sayCount(
      "habits_need_games",
      "Have {count} game reviewed, and the coach will look for your habits.",
      "Have {count} games reviewed, and the coach will look for your habits.",
      { count },
    );
  if (count)
    return sayCount(
      "habits_need_more_games",
      "Have {count} more game reviewed, and the coach will look for your habits.",
      "Have {count} more games reviewed, and the coach will look for your habits.",
      { count },
    );
  return habits.length
    ? say("habits_found", "These cost you most in the last {games} that the coach reviewed.", {
        games: gameCount(games),
      })
    : say("no_habits", "No error keeps coming back in the last {games} that the coach reviewed.", {
        games: gameCount(games),
      });
}

/** @param {Api.Habit} habit */
function habitRow({ theme, errors, cost }) {
  const points = pointCount(Math.round(cost));
  return html`
    <div class="inset habit" role="group" aria-label=${theme.title}>
      <h3>${theme.title}</h3>
      <p class="note">${sayCount("habit_cost", "{count} time, which cost {points}.", "{count} times, which cost {points}.", { count: errors, points })}</p>
      <p>${theme.tip}</p>
      <div class="buttons">
        <a class="button" href="#/puzzles/own.${theme.name}">${say("retry_own_errors", "Try yours again")}</a>
        <a class="button" href="#/puzzles/theme.${theme.name}">${say("new_puzzles", "New puzzles")}</a>
      </div>
    </div>
  `;
}

/** The reader's costliest kinds of error, with puzzles on each. @param {{children?: Children}} props */
export function Habits({ children }) {
  useSettings();
  const request = useOwnApi("/history/habits", useSettled(ownNames()));
  const { data } = request;
  return html`
    <section class="paper">
      <h2>${say("your_habits", "Your habits")}</h2>
      <${Awaited} request=${request} />
      ${data && html`<p>${evidenceWords(data)}</p>`}
      ${data?.habits.map(habitRow)}
      ${Boolean(data?.games) && children}
    </section>
  `;
}
