import { RulesOfThisGame } from "../shared/rules/rules-in-words.js";
import { api, useApi, useOwnApi } from "../shared/server/api.js";
import { useOwnAddress } from "../shared/server/share.js";
import { ownName } from "../shared/settings/settings.js";
import { NameField } from "../shared/settings/settings-fields.js";
import { CopyButton } from "../shared/ui/buttons.js";
import { Field, selectAll } from "../shared/ui/fields.js";
import { go, goInstead } from "../shared/ui/navigation.js";
import { Awaited, Dialog, Page, Problem } from "../shared/ui/page.js";
import { html, typed, useAction, useState } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { pointCount, roundCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";

const TITLE = say("can_you_do_better", "Can you do better?");
const ON_TRUST = say(
  "challenge_on_trust",
  "A challenge runs on trust. The link holds every card, and nothing checks the score or the help that was had.",
);

/** @param {{table: string, name: string}} props */
function Link({ table, name }) {
  const request = useApi(`/tables/${table}/challenge?${new URLSearchParams({ name })}`);
  const address = useOwnAddress();
  if (!request.data) return html`<${Awaited} request=${request} />`;
  const text = `${request.data.words}\n${address}#/challenge/${request.data.link}`;
  return html`
    <${Field} label=${say("send_this_challenge", "Send this to a friend, who then plays your seat")}>
      <textarea readonly rows="5" value=${text} onFocus=${selectAll}></textarea>
    <//>
    <div class="buttons">
      ${"share" in navigator && html`<button type="button" class="primary" onClick=${() => navigator.share({ text }).catch(console.info)}>${say("send_it", "Send it")}</button>`}
      <${CopyButton} text=${text} />
    </div>
    <p class="note">${say("challenge_any_app", "If the link does not open for them, they can paste it into any Oh Hell, under “Play a challenge”.")} ${ON_TRUST}</p>
  `;
}

/** For the last screen of a game against bots. @param {{table: string, name: string}} props */
export function CanYouDoBetter({ table, name }) {
  const [isOpen, setOpen] = useState(false);
  return html`
    <button type="button" onClick=${() => setOpen(true)}>${say("challenge_a_friend", "Ask a friend: “Can you do better?”")}</button>
    ${isOpen && html`<${Dialog} title=${TITLE} onClose=${() => setOpen(false)}><${Link} table=${table} name=${name} /><//>`}
  `;
}

function Paste() {
  const [link, setLink] = useState("");
  const { run, error } = useAction();
  const open = run(async () => go(`/challenge/${(await api("/challenges/read", { link })).link}`));
  return html`
    <form class="paper" onSubmit=${open}>
      <${Field} label=${say("paste_a_challenge", "Paste the link that you were sent")}>
        <textarea required rows="4" value=${link} onInput=${typed(setLink)}></textarea>
      <//>
      <${Problem} text=${error} />
      <button class="primary big">${say("open_the_challenge", "Open the challenge")}</button>
      <p class="note">${say("how_to_challenge", "To make one of your own, finish a game against bots.")}</p>
    </form>
  `;
}

/** @param {{offer: Api.ChallengeOffer}} props */
function Offer({ offer }) {
  const { run, error } = useAction();
  const play = run(async () => {
    const table = await api("/challenges", { link: offer.link, name: ownName() });
    goInstead(`/table/${table.id}`);
  });
  const begun = offer.finished ? say("see_result", "See how you did") : say("carry_on", "Carry on");
  return html`
    <form class="paper" onSubmit=${play}>
      <h2>${say("sender_scored", "{name} scored {points} in {rounds}", { name: isolated(offer.sender), points: pointCount(offer.points), rounds: roundCount(offer.rounds) })}</h2>
      <p>${say("challenge_explained", "You get the same seat, the same cards and the same bots. You have one try, with no hints and no taking back.")}</p>
      ${!offer.table && html`<${NameField} />`}
      <${Problem} text=${error} />
      <button class="primary big">${offer.table ? begun : say("daily_play", "Play these cards")}</button>
      <${RulesOfThisGame} words=${offer.rules} />
      <p class="note">${ON_TRUST}</p>
    </form>
  `;
}

/** @param {{argument: string}} props */
export function Challenge({ argument: link }) {
  const request = useOwnApi(link ? "/challenges/read" : null, { link });
  return html`
    <${Page} title=${link ? TITLE : say("play_a_challenge", "Play a challenge")}>
      ${link && !request.data && html`<section class="paper"><${Awaited} request=${request} /></section>`}
      ${request.data && html`<${Offer} offer=${request.data} />`}
      ${(!link || request.status === 422) && html`<${Paste} />`}
    <//>
  `;
}
