import { say } from "../words/say.js";
import { returningTo, useVisitState } from "./navigation.js";
import { html, useEffect, useRef, useState, useTitle } from "./ui.js";

/**
 * The frame of every screen but the home page and the table. `back` is the screen above this one.
 * @param {{title: string, wide?: boolean, back?: WayBack, aside?: Children, children: Children}} props
 */
export function Page({ title, wide, back, aside, children }) {
  useTitle(title);
  return html`
    <main class="page ${wide ? "wide" : ""}">
      <header class="page-top">
        <a class="button quiet" href="#${back?.path ?? "/"}" onClick=${back && returningTo(back.path)}>‹ ${back?.label ?? say("home", "Home")}</a>
        <h1>${title}</h1>
        ${aside}
      </header>
      ${children}
    </main>
  `;
}

/** A ref for words that come into view as they change, since a page or a dialog may be longer than the screen. @param {string} text */
function useBroughtIntoView(text) {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void place.current?.scrollIntoView({ block: "nearest" }), [text]);
  return place;
}

/** @param {{text: string}} props */
export function Problem({ text }) {
  const place = useBroughtIntoView(text);
  return text ? html`<p ref=${place} class="problem" role="alert">${text}</p>` : null;
}

/** What came of a tap, where that is not otherwise to be seen. @param {{text: string}} props */
export function Notice({ text }) {
  const place = useBroughtIntoView(text);
  return text ? html`<p ref=${place} class="notice" role="alert">${text}</p>` : null;
}

/**
 * Stands in for an answer: says that it is on its way, or why it failed, and offers to ask again.
 * @param {{request: import("../server/api.js").Asked, children?: Children}} props
 */
export function Awaited({ request: { pending, error, mayRetry, reload }, children }) {
  if (pending)
    return (
      children ?? html`<p class="pending" role="status">${say("one_moment", "One moment…")}</p>`
    );
  return html`
    <${Problem} text=${error} />
    ${mayRetry && html`<button type="button" onClick=${reload}>${say("ask_again", "Ask again")}</button>`}
  `;
}

/** @param {{title: string, onClose: () => void, children: Children}} props */
export function Dialog({ title, onClose, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useEffect(() => ref.current?.showModal(), []);
  const close = () => ref.current?.close();
  const closeOnBackdrop = (/** @type {Event} */ event) => event.target === ref.current && close();
  return html`
    <dialog ref=${ref} aria-label=${title} onClose=${onClose} onClick=${closeOnBackdrop}>
      <div class="paper">
        <div class="dialog-top">
          <h2>${title}</h2>
          <button type="button" onClick=${close}>${say("close", "Close")}</button>
        </div>
        ${children}
      </div>
    </dialog>
  `;
}

/** A warning over the screen, until it is closed or no longer holds. @param {{text?: string | null, onClose?: () => void}} props */
export function Overhead({ text, onClose }) {
  const [closed, setClosed] = useState("");
  useEffect(() => setClosed(""), [text]);
  if (!text || closed === text) return null;
  const close = () => {
    setClosed(text);
    onClose?.();
  };
  return html`
    <div class="problem overhead" role="alert">
      <p>${text}</p>
      <button type="button" onClick=${close}>${say("close", "Close")}</button>
    </div>
  `;
}

/** What it holds is not made until it is opened, and it is open still after Back or a reload. @param {{title: string, name: string, children: Children}} props */
export function Disclosure({ title, name, children }) {
  const [{ isOpen }, set] = useVisitState(name, { isOpen: false });
  /** @param {Event} event */
  const toggled = ({ target }) => set({ isOpen: /** @type {HTMLDetailsElement} */ (target).open });
  return html`<details open=${isOpen} onToggle=${toggled}><summary>${title}</summary>${isOpen && children}</details>`;
}
