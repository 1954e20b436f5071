import { html, typed, useAction, useEffect, useRef, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** @type {Record<string, [string, string]>} */
const REACTIONS = {
  clap: ["👏", say("well_played", "Well played")],
  laugh: ["😂", say("ha", "Ha!")],
  devil: ["😈", say("got_you", "Got you")],
  shock: ["😱", say("oh_no", "Oh no")],
  think: ["🤔", say("hmm", "Hmm")],
  cry: ["😭", say("not_fair", "Not fair")],
};
const LINGER = 4500;

/** @param {{remark: Api.Remark}} props */
export function Words({ remark }) {
  if (remark.kind !== "reacted") return html`<bdi>${remark.text}</bdi>`;
  const [face, meaning] = REACTIONS[remark.text];
  return html`<span class="face" role="img" aria-label=${meaning}>${face}</span>`;
}

/** @param {{remark: Api.Remark}} props */
export function Line({ remark }) {
  return html`${remark.name && html`<b><bdi>${remark.name}</bdi>: </b>`}<${Words} remark=${remark} />`;
}

/** The remarks of the last few seconds. Those from before the page opened are old news. @param {View} view */
export function useFreshRemarks(view) {
  const [stale, setStale] = useState(view.version);
  const newest = view.talk.at(-1)?.number ?? 0;
  useEffect(
    () => void setTimeout(() => setStale((old) => Math.max(old, newest)), LINGER),
    [newest],
  );
  return view.talk.filter((remark) => remark.number > stale);
}

/** @param {{view: View, send: Send, close?: () => void}} props */
export function Talk({ view, send, close }) {
  const [text, setText] = useState("");
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const { run } = useAction();
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [view.talk.at(-1)?.number]);
  const sendText = run(async () => {
    // Whatever has been typed since is the next remark.
    if (await send({ type: "say", text }))
      setText((now) => (now.startsWith(text) ? now.slice(text.length).trimStart() : now));
  });
  /** @param {string} reaction */
  const react = async (reaction) => (await send({ type: "react", reaction })) && close?.();
  return html`
    ${
      view.talk.length > 0 &&
      html`
      <ol ref=${list} class="talk" tabindex="0" aria-label=${say("what_has_been_said", "What has been said")}>
        ${view.talk.map((remark) => html`<li key=${remark.number} class=${remark.name ? "" : "note"}><${Line} remark=${remark} /></li>`)}
      </ol>
    `
    }
    ${view.kept_out && html`<p class="note">${say("talk_once_let_in", "You can talk once the host has let you in.")}</p>`}
    ${!view.manners.talk && html`<p class="note">${say("host_has_turned_table_talk_off", "The host has turned table talk off.")}</p>`}
    ${
      view.manners.talk &&
      view.you.length > 0 &&
      !view.kept_out &&
      html`
      <div class="reactions">
        ${Object.entries(REACTIONS).map(
          ([name, [face, meaning]]) =>
            html`<button type="button" aria-label=${meaning} onClick=${() => react(name)}>${face}</button>`,
        )}
      </div>
      <form class="say" onSubmit=${sendText}>
        <input aria-label=${say("say_something", "Say something")} placeholder=${say("say_something", "Say something")} value=${text} required maxlength="200" onInput=${typed(setText)} />
        <button>${say("send", "Send")}</button>
      </form>
    `
    }
  `;
}
