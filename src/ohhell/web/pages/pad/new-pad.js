import { cardName } from "../shared/cards/card-names.js";
import { isRefused, useCheck } from "../shared/rules/check.js";
import { atLength, LengthChips } from "../shared/rules/length.js";
import { RulesEditor } from "../shared/rules/rules-editor.js";
import { inFull, lastRules } from "../shared/rules/starting-rules.js";
import { api, useApi } from "../shared/server/api.js";
import { downloadAnswer } from "../shared/server/files.js";
import { keep, recall } from "../shared/settings/storage.js";
import { Field, Select, Switch } from "../shared/ui/fields.js";
import { goInstead, useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, typed, useAction, useState } from "../shared/ui/ui.js";
import { alike } from "../shared/values.js";
import { ownPaper } from "../shared/words/language.js";
import { isolated, nameKey } from "../shared/words/names.js";
import { roundCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";
import { Seats } from "./seats.js";

const TITLE = say("keep_score_for_real_cards", "Keep score for real cards");
const MOST_REMEMBERED = 30;

/** @param {string[]} names @param {string} name */
const isAmong = (names, name) => names.some((each) => nameKey(each) === nameKey(name));

/** @param {string[]} names */
const repeatsIn = (names) => names.filter((name, at) => isAmong(names.slice(0, at), name));

/** A pad that was only a short form of the last rules leaves its length open. @param {Api.RuleChoices} choices @param {Api.RulesJson | null} asBefore */
function startingPoint(choices, asBefore) {
  const last = lastRules(choices);
  if (!asBefore) return { rules: last, isShort: false };
  const short = atLength(last, true);
  const isShort = short !== last && alike(inFull(choices, asBefore), short);
  return { rules: isShort ? last : asBefore, isShort };
}

export function NewPad() {
  const request = useApi("/rules");
  const { data: choices, reload } = request;
  const [{ players, asBefore }, keepPlayers] = useVisitState("new-pad", {
    players: /** @type {string[]} */ (recall("players", [])),
    /** The rules of a pad that is being played again. */
    asBefore: /** @type {Api.RulesJson | null} */ (null),
  });
  const setPlayers = (/** @type {string[]} */ seated) => keepPlayers({ players: seated, asBefore });
  const [name, setName] = useState("");
  const [cut, setCut] = useState({ dealer: "", words: "" });
  const [decks, setDecks] = useState(1);
  const [changed, setRules] = useState(/** @type {Api.RulesJson | null} */ (null));
  const [chosenLength, setShort] = useState(/** @type {boolean | null} */ (null));
  const start = choices && startingPoint(choices, asBefore);
  const [rules, isShort] = [
    changed ?? start?.rules ?? null,
    chosenLength ?? start?.isShort ?? false,
  ];
  const toPlay = rules && atLength(rules, isShort);
  // Names that are typed but not yet added are playing too.
  const names = name.split(",").map((each) => each.trim());
  const everyone = [...players, ...names.filter(Boolean)];
  const [repeat] = repeatsIn(everyone);
  const clash =
    repeat &&
    say("namesakes_need_initial", "Two players are called {name}. Add an initial to one.", {
      name: isolated(repeat),
    });
  const ready = everyone.length > 1;
  const check = useCheck(toPlay, ready ? everyone.length : (rules?.min_players ?? 0), decks);
  const { run, error } = useAction();
  if (!choices) return html`<${Page} title=${TITLE}><${Awaited} request=${request} /><//>`;

  /** @type {string[]} */
  const known = recall("past-players", []);
  const dealer = Math.max(0, players.indexOf(cut.dealer));
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    if (clash) return;
    setPlayers(everyone);
    setName("");
  }
  /** @param {boolean} two */
  function switchDecks(two) {
    setDecks(two ? 2 : 1);
    if (!two && rules) setRules({ ...rules, decks: 1 });
  }
  /** Rounds that are chosen in the details stand as they are. @param {Api.RulesJson} changes */
  function changeRules(changes) {
    if (changes.top !== rules?.top) setShort(false);
    setRules(changes);
  }
  const cutForDeal = run(async () => {
    const { cuts, dealer: winner } = await api("/pads/cut", { players: players.length });
    const [[, card]] = cuts[cuts.length - 1].filter(([at]) => at === winner);
    setCut({
      dealer: players[winner],
      words: say("name_cut_highest_with_card", "{name} cut highest, with the {card}.", {
        name: isolated(players[winner]),
        card: cardName(card),
      }),
    });
  });
  const begin = run(async () => {
    const pad = await api("/pads", { players: everyone, rules: toPlay, dealer, decks });
    // An old pad's rules are for that company only.
    if (rules !== asBefore) keep("rules", rules);
    keep("players", everyone);
    keep(
      "past-players",
      [...everyone, ...known.filter((each) => !isAmong(everyone, each))].slice(0, MOST_REMEMBERED),
    );
    goInstead(`/pad/${pad.id}`);
  });
  const print = run(async () => {
    // The first name on the sheet deals first.
    const inOrder = [...everyone.slice(dealer), ...everyone.slice(0, dealer)];
    const sheet = {
      players: ready ? inOrder : ["", "", "", ""],
      rules: toPlay,
      decks,
      paper: ownPaper(),
    };
    await downloadAnswer("oh-hell-blank-sheet.pdf", "/pads/blank.pdf", sheet);
  });
  return html`
    <${Page} title=${TITLE}>
      <section class="paper">
        <h2>${rules?.direction === "anticlockwise" ? say("who_is_playing_anticlockwise", "Who is playing, anticlockwise?") : say("who_is_playing_clockwise", "Who is playing, clockwise?")}</h2>
        <${Seats} seated=${players} nameOf=${String} leave=${say("remove", "Remove")} sign="×" onChange=${setPlayers} />
        <form class="row" onSubmit=${add}>
          <${Field} label=${say("names_with_commas_between", "Names, with commas between")}><input value=${name} required onInput=${typed(setName)} /><//>
          <button>${say("add", "Add")}</button>
        </form>
        <div class="chips">
          ${known
            .filter((each) => !isAmong(everyone, each))
            .map(
              (each) => html`
            <button type="button" onClick=${() => setPlayers([...players, each])}>+ <bdi>${each}</bdi></button>
          `,
            )}
        </div>
        ${
          players.length > 1 &&
          html`
          <div class="row">
            <${Select} label=${say("first_dealer", "First dealer")} value=${dealer} choices=${[...players.entries()]}
              onChange=${(/** @type {number} */ at) => setCut({ dealer: players[at], words: "" })} />
            <button type="button" onClick=${cutForDeal}>${say("cut_for_deal", "Cut for deal")}</button>
          </div>
          <p class="note" role="status">${cut.words}</p>
        `
        }
        <${LengthChips} rules=${rules} value=${isShort} onChange=${setShort} />
        <${Switch} label=${say("we_have_two_decks", "We have two decks")} value=${decks === 2 || rules?.decks === 2} onChange=${switchDecks} />
      </section>
      <section class="paper">
        <${RulesEditor} choices=${choices} rules=${rules} check=${check} onChange=${changeRules} onSaved=${reload} />
        <button type="button" onClick=${print}>${say("print_blank_sheet_instead", "Print a blank sheet instead")}</button>
      </section>
      <div class="bottom-bar">
        <${Problem} text=${clash || check.error || error} />
        <p role="status">${ready ? check.data && roundCount(check.data.schedule.length) : say("add_two_or_more", "Add two or more.")}</p>
        <button type="button" class="primary" disabled=${!ready || Boolean(clash) || isRefused(check)} onClick=${begin}>${say("start_scoring", "Start scoring")}</button>
      </div>
    <//>
  `;
}
