import { say } from "../words/say.js";
import { html, useState } from "./ui.js";

/** A button for what cannot be undone: it asks for a second tap. @param {{label: string, onSure: () => void}} props */
export function SureButton({ label, onSure }) {
  const [asked, setAsked] = useState(false);
  return html`
    <button type="button" class=${asked ? "danger" : ""} onBlur=${() => setAsked(false)}
      onClick=${() => (asked ? onSure() : setAsked(true))}>${asked ? say("are_you_sure", "Sure? {action}", { action: label }) : label}</button>
  `;
}

/** Over plain http there is no clipboard, so show the text too. @param {{text: string, label?: string}} props */
export function CopyButton({ text, label = say("copy", "Copy") }) {
  const [copied, setCopied] = useState("");
  if (!navigator.clipboard) return null;
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text), console.info);
  return html`<button type="button" onClick=${copy}>${copied === text ? say("copied", "Copied") : label}</button>`;
}

/** Under a list that starts short. @param {{shown: number, total: number, onClick: () => void}} props */
export function ShowAll({ shown, total, onClick }) {
  if (shown >= total) return null;
  return html`<button type="button" onClick=${onClick}>${say("show_all_total", "Show all {total}", { total })}</button>`;
}

/** @typedef {{label: string, disabled?: boolean, onClick: () => void}} Step */

/**
 * A heading between two arrows, for leafing through rounds, tricks or months.
 * @param {{back: Step, on: Step, children: Children}} props
 */
export function Stepper({ back, on, children }) {
  /** @param {Step} step @param {string} arrow */
  const button = ({ label, disabled, onClick }, arrow) =>
    html`<button type="button" aria-label=${label} data-twice disabled=${disabled} onClick=${onClick}>${arrow}</button>`;
  return html`<div class="stepper">${button(back, "‹")}${children}${button(on, "›")}</div>`;
}
