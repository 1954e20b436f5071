import { lookOf } from "../faces/face.js";
import { LookPicker } from "../faces/look-picker.js";
import { Field, LONGEST_NAME, Select, Switch } from "../ui/fields.js";
import { html, typed } from "../ui/ui.js";
import { chooseLanguage, chosenLanguage } from "../words/language.js";
import { say } from "../words/say.js";
import { LANGUAGES } from "../words/translations/index.js";
import { changeSettings, ownName, useSettings } from "./settings.js";

const PACES = [
  ["slow", say("slow", "Slow")],
  ["normal", say("normal", "Normal")],
  ["quick", say("quick", "Quick")],
  ["fastest", say("fastest", "Fastest")],
];
/** Too quick to see a trick, so it is offered only to those who have it already. */
const INSTANT = ["instant", say("no_waiting", "No waiting")];

const WHEN = [
  ["alone", say("when_alone", "Against bots, where I can take it back")],
  ["always", say("always", "Always")],
  ["never", say("never", "Never")],
];
const SUIT_ORDERS = [
  ["trumps-left", say("trumps_left", "Trumps on the left")],
  ["trumps-right", say("trumps_right", "Trumps on the right")],
  ["fixed", say("suits_fixed", "Spades, hearts, clubs, diamonds")],
  ["by-rank", say("by_rank", "By rank, whatever the suit")],
];

/** Each is in its own words, for somebody who cannot read the present ones. */
function LanguageField() {
  const choices = [
    ["", say("as_the_browser", "The same as this device")],
    ...Object.entries(LANGUAGES),
  ];
  return html`<div class="language"><${Select} label="🌐 ${say("language", "Language")}" value=${chosenLanguage()} choices=${choices} onChange=${chooseLanguage} /></div>`;
}

export function Settings() {
  const settings = useSettings();
  /** @param {keyof typeof settings} key */
  const bind = (key) => ({
    value: settings[key],
    onChange: (/** @type {unknown} */ value) => changeSettings({ [key]: value }),
  });
  return html`
    <${LanguageField} />
    <${Switch} label=${say("large_cards", "Large cards")} ...${bind("largeCards")} />
    <${Select} label=${say("pace", "Pace")} choices=${settings.pace === "instant" ? [...PACES, INSTANT] : PACES} ...${bind("pace")} />
    <${Switch} label=${say("sound", "Sound")} ...${bind("sound")} />
    <${Switch} label=${say("bots_talk", "The bots make remarks")} ...${bind("banter")} />
    <${Switch} label=${say("coach_warns", "Against bots, the coach speaks up before a bad move")} ...${bind("warnings")} />
    <details>
      <summary>${say("cards_heading", "Cards")}</summary>
      <${Switch} label=${say("four_colour_deck", "Four-colour deck: blue diamonds and green clubs")} ...${bind("fourColours")} />
      <${Select} label=${say("sort_my_hand", "Sort my hand")} choices=${SUIT_ORDERS} ...${bind("suitOrder")} />
      <${Switch} label=${say("low_cards_first", "Low cards on the left")} ...${bind("lowCardsFirst")} />
      <p class="note">${say("drag_to_sort", "You can also drag a card along your hand, or flick it up to play it.")}</p>
    </details>
    <details>
      <summary>${say("taps", "Taps")}</summary>
      <${Select} label=${say("one_tap_moves", "One tap makes a move, with no second to confirm it")} choices=${WHEN} ...${bind("oneTap")} />
      <${Select} label=${say("play_my_card_for_me", "Play my card for me when I have no choice")} choices=${WHEN} ...${bind("forcedCards")} />
      <${Switch} label=${say("one_card_by_name", "On the score pad, score a round of one card by tapping names")} ...${bind("oneCardByName")} />
    </details>
  `;
}

/** @param {{required?: boolean}} props */
export function NameField({ required }) {
  const { name } = useSettings();
  return html`
    <${Field} label=${say("your_name", "Your name")}>
      <input value=${name} required=${required} maxlength=${LONGEST_NAME} autocomplete="nickname"
        onInput=${typed((text) => changeSettings({ name: text }))} />
    <//>
  `;
}

/** Until a look is chosen it goes with the name, which may be one that is still being typed. @param {{name?: string}} props */
export function LookFields({ name = ownName() }) {
  const { look } = useSettings();
  return html`<${LookPicker} look=${lookOf({ name, ...look })} onChange=${(/** @type {typeof look} */ chosen) => changeSettings({ look: chosen })} />`;
}
