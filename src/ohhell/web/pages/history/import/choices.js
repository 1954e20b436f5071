// What the user has said about a file. The server reads it again under each new set of choices.
import { alike } from "../../shared/values.js";

/** @typedef {Required<Api.ImportChoices>} Choices */
/** @typedef {{tab: number, row: number, column: number}} Address */
/** @typedef {"rows" | "columns"} Lines */

/** @type {Choices} */
export const NO_CHOICES = {
  encoding: null,
  dates: null,
  scoring: null,
  names: {},
  headings: {},
  columns: [],
  rows: [],
  cells: [],
  hidden_tabs: false,
  as_written: false,
  left_out: [],
};

/** @param {Choices} choices */
export const hasAny = (choices) => !alike(choices, NO_CHOICES);

/** @param {Choices} choices @param {Lines} lines @param {number} tab @param {number} at */
export function chosenLine(choices, lines, tab, at) {
  return choices[lines].find((each) => each.tab === tab && each.at === at);
}

/** @param {Choices} choices @param {Lines} lines @param {Api.ChosenLine} change @returns {Choices} */
export function withLine(choices, lines, change) {
  const before = chosenLine(choices, lines, change.tab, change.at);
  const line = { ...before, ...change };
  const others = choices[lines].filter((each) => each !== before);
  return { ...choices, [lines]: line.role || line.player ? [...others, line] : others };
}

/** @param {Choices} choices @param {Address} address */
export function chosenCell(choices, { tab, row, column }) {
  return choices.cells.find(
    (each) => each.tab === tab && each.row === row && each.column === column,
  );
}

/** With null, the cell is as the file has it. @param {Choices} choices @param {Address} address @param {string | null} text @returns {Choices} */
export function withCell(choices, address, text) {
  const before = chosenCell(choices, address);
  const others = choices.cells.filter((each) => each !== before);
  return { ...choices, cells: text === null ? others : [...others, { ...address, text }] };
}

/** @param {Choices} choices @param {string} written @param {string} name @returns {Choices} */
export function withName(choices, written, name) {
  const others = Object.entries(choices.names).filter(([each]) => each !== written);
  const isChanged = name.trim() && name.trim() !== written;
  return {
    ...choices,
    names: Object.fromEntries(isChanged ? [...others, [written, name]] : others),
  };
}

/** @param {Choices} choices @param {string} key @param {boolean} isLeftOut @returns {Choices} */
export function withGame(choices, key, isLeftOut) {
  const others = choices.left_out.filter((each) => each !== key);
  return { ...choices, left_out: isLeftOut ? [...others, key] : others };
}

/**
 * @typedef {object} Chooser
 * @property {Choices} choices
 * @property {(change: (choices: Choices) => Choices) => void} choose Reads the file again.
 * @property {(change: (choices: Choices) => Choices) => void} note Keeps what is still being typed, for Save.
 * @property {() => void} forget Drops that.
 */
