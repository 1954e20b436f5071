/** @type {Record<string, string>} */
export const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** @param {string} card */
export function cardName(card) {
  return `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string[]} items */
export function listing(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export function isolated(name) {
  return /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Two names are one person's if their keys are equal, as in core/names.py. @param {string} name */
export function nameKey(name) {
  const plain = name.replace(/\p{Cf}/gu, "").normalize("NFKC");
  // Down and up again folds case as Python does, but for the dotless i, a letter of its own.
  return plain
    .toLowerCase()
    .replace(/[^ı]+/g, (letters) => letters.toUpperCase())
    .normalize("NFKC")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐−–—]/g, "-")
    .trim()
    .split(/\s+/)
    .join(" ");
}

/** Whether a table is overbid or underbid. @param {(number | null)[]} bids @param {number} cards */
export function balance(bids, cards) {
  const total = bids.reduce((/** @type {number} */ sum, bid) => sum + (bid ?? 0), 0);
  if (total > cards) return { kind: "over", words: `Overbid by ${total - cards}` };
  if (bids.includes(null)) return { kind: "open", words: `${total} bid so far` };
  if (total < cards) return { kind: "under", words: `Underbid by ${cards - total}` };
  return { kind: "even", words: "Bids add up" };
}

/** @param {string | null} date */
export function when(date) {
  if (!date) return "No date";
  const dayOnly = date.length <= 10;
  // A record may hold any ISO date, and browsers read only some of them.
  const standard = date.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
  const moment = new Date(dayOnly ? `${date}T12:00` : standard);
  if (Number.isNaN(moment.getTime())) return date;
  return moment.toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: dayOnly ? undefined : "short",
  });
}
