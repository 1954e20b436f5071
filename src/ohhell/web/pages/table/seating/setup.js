import { NeedsAServer } from "../../shared/pocket/needs-a-server.js";
import { inPocket } from "../../shared/pocket/state.js";
import { isRefused, useCheck } from "../../shared/rules/check.js";
import { atLength, LengthChips } from "../../shared/rules/length.js";
import { RulesEditor } from "../../shared/rules/rules-editor.js";
import { lastRules } from "../../shared/rules/starting-rules.js";
import {
  MOST_WITH_ONE_DECK,
  MOST_WITH_TWO,
  mostSeats,
  tableSizes,
} from "../../shared/rules/table-sizes.js";
import { api, useApi } from "../../shared/server/api.js";
import {
  DIFFICULTIES,
  isLevel,
  levelChoices,
  levelWords,
  usualLevel,
} from "../../shared/settings/levels.js";
import { changeSettings, ownName, settings } from "../../shared/settings/settings.js";
import { NameField } from "../../shared/settings/settings-fields.js";
import { keep } from "../../shared/settings/storage.js";
import { Chips, Select } from "../../shared/ui/fields.js";
import { goInstead } from "../../shared/ui/navigation.js";
import { Awaited, Page, Problem } from "../../shared/ui/page.js";
import { html, useAction, useMemo, useState } from "../../shared/ui/ui.js";
import { range, replaced } from "../../shared/values.js";
import { roundCount } from "../../shared/words/quantities.js";
import { say, sayCount } from "../../shared/words/say.js";

const FRIEND = "friend";
const GATHER = inPocket
  ? say("add_the_players", "Add the players")
  : say("invite_friends", "Invite friends");

/** @param {Api.RulesJson} rules @param {number} count */
function lengthWords(rules, count) {
  if (rules.target === "none") return roundCount(count);
  return sayCount("up_to_rounds", "Up to {count} round", "Up to {count} rounds", { count });
}

/** @param {{argument: string}} props */
export function Setup({ argument }) {
  const [filler, setFiller] = useState(
    argument === "friends" ? FRIEND : isLevel(argument) ? argument : usualLevel(),
  );
  const offer = useApi("/rules");
  const choices = offer.earlier;
  const [others, setOthers] = useState(
    Array(argument === "friends" ? 3 : settings.players - 1).fill(filler),
  );
  const [isShort, setShort] = useState(argument !== "friends" && settings.isShort);
  const [changed, setRules] = useState(/** @type {Api.RulesJson | null} */ (null));
  // Deleting saved rules must not change what is on the page.
  const first = useMemo(() => choices && lastRules(choices), [Boolean(choices)]);
  const rules = changed ?? first;
  const check = useCheck(rules && atLength(rules, isShort), others.length + 1);
  const { run, error } = useAction();
  const title =
    argument === "friends"
      ? say("play_with_friends", "Play with friends")
      : say("set_up_game", "Set up a game");
  if (!choices || !rules) return html`<${Page} title=${title}><${Awaited} request=${offer} /><//>`;

  const withFriends = others.includes(FRIEND);
  const level = others.every((seat) => seat === others[0]) ? others[0] : "";
  /** Rounds that are chosen in the details stand as they are. @param {Api.RulesJson} changes */
  function changeRules(changes) {
    if (changes.top !== rules?.top) setShort(false);
    setRules(changes);
  }
  /** @param {number} players */
  function choosePlayers(players) {
    setOthers(range(players - 1).map((at) => others[at] ?? filler));
    if (rules && players > mostSeats(rules)) setRules({ ...rules, decks: 2 });
  }
  /** @param {string} chosen */
  function chooseLevel(chosen) {
    setFiller(chosen);
    setOthers(others.map(() => chosen));
  }
  const open = run(async () => {
    if (withFriends && !settings.name.trim()) {
      /** @type {HTMLElement | null} */ (
        document.querySelector("[autocomplete=nickname]")
      )?.focus();
      throw new Error(
        say("type_your_name_first", "Type your name first, so that your friends know who you are."),
      );
    }
    const table = await api("/tables", {
      name: ownName(),
      rules: atLength(rules, isShort),
      bots: others.filter((seat) => seat !== FRIEND),
      chairs: others.length + 1,
      start: !withFriends,
    });
    keep("rules", rules);
    if (level && level !== FRIEND) changeSettings({ level, isShort, players: others.length + 1 });
    goInstead(`/table/${table.id}`);
  });
  const sitters = [[FRIEND, say("friend", "A friend")], ...levelChoices(choices)];
  const rounds = check.data && lengthWords(rules, check.data.schedule.length);
  return html`
    <${Page} title=${title}>
      <section class="paper">
        ${
          argument !== "friends" &&
          html`
          <${Chips} big label=${say("how_hard", "How hard?")} value=${level} choices=${DIFFICULTIES} onChange=${chooseLevel} />
          <p class="note">${isLevel(level) ? levelWords(level, "offer") : say("mixed_table", "As you have chosen below")}</p>
        `
        }
        ${argument === "friends" && inPocket && html`<${NeedsAServer} />`}
        <${LengthChips} rules=${rules} value=${isShort} onChange=${setShort} />
        <${NameField} required=${withFriends} />
        <${Select} label=${say("players_title", "Players")} value=${others.length + 1} choices=${tableSizes(MOST_WITH_TWO)} onChange=${choosePlayers} />
        ${others.length >= MOST_WITH_ONE_DECK && rules.decks === 2 && html`<p class="note">${say("big_table_has_two_decks", "So many play with two decks.")}</p>`}
        <details>
          <summary>${say("who_sits_where", "Choose a friend or a bot for each seat")}</summary>
          ${others.map(
            (seat, at) => html`
            <${Select} label=${say("seat_number", "Seat {number}", { number: at + 2 })} value=${seat} choices=${sitters}
              onChange=${(/** @type {string} */ sitter) => setOthers(replaced(others, at, sitter))} />
          `,
          )}
        </details>
      </section>
      <section class="paper">
        <${RulesEditor} choices=${choices} rules=${rules} check=${check} onChange=${changeRules} onSaved=${offer.reload} />
      </section>
      <div class="bottom-bar">
        <${Problem} text=${check.error || error} />
        <p role="status">${rounds}</p>
        <button type="button" class="primary" disabled=${isRefused(check)} onClick=${open}>${withFriends ? GATHER : say("deal", "Deal")}</button>
      </div>
    <//>
  `;
}
