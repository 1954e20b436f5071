// Where each seat and its card lie on the felt, for any number of players, screen and size of text.
// Seats go round the table if they fit, and otherwise down its two long sides, or one.

import { range } from "../../shared/values.js";

const CARD_SHAPE = 5 / 7;
const TALLEST_CARD = 150;
const NARROWEST_CARD = 34;
const [EDGE, GAP] = [6, 6];
/** Six rows of seats and two of bids then fit a small phone. */
const TIGHT_GAP = 2;
const FACE_ABOVE = 46;
/** By the number of opponents: how many sit across the top. The rest split between the sides. */
const ACROSS = [0, 1, 2, 1, 2, 3, 2, 3, 2, 3, 4, 5];

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number}} Size
 * @typedef {object} Layout
 * @property {"roomy" | "round" | "long" | "list"} kind
 * @property {{plate: Point, card: Point}[]} places Their centres, clockwise from the player at the bottom.
 * @property {Size} plate
 * @property {boolean} [hasFacesAbove] Where there is height to spare, a face stands over its name.
 * @property {Size} room What the plates leave free in the middle.
 * @property {number} cardWidth
 */

/** A face, and two lines of text. @param {number} zoom Of the text. */
const smallestPlate = (zoom) => ({ width: 42 + 66 * zoom, height: 10 + 37 * zoom });

/** @param {number} width @param {number} zoom */
const sidesFor = (width, zoom) =>
  2 * (EDGE + smallestPlate(zoom).width + GAP / 2 + NARROWEST_CARD) + GAP <= width ? 2 : 1;

/** Down one side, a plate has the width to be a single line. @param {number} width @param {number} zoom */
const plateFor = (width, zoom) =>
  sidesFor(width, zoom) === 2
    ? smallestPlate(zoom)
    : { width: 42 + 66 * zoom, height: Math.max(48, 16 + 19 * zoom) };

/** Below this the page must scroll. @param {number} players @param {number} width @param {number} zoom */
export function leastHeight(players, width, zoom) {
  const rows = Math.ceil(players / sidesFor(width, zoom));
  const gap = players > 10 ? TIGHT_GAP : GAP;
  return rows * (plateFor(width, zoom).height + gap) + EDGE;
}

/** @param {number} players @param {Size} felt @param {number} zoom @returns {Layout} */
export function longTable(players, { width, height }, zoom) {
  const [sides, least] = [sidesFor(width, zoom), plateFor(width, zoom)];
  const rows = Math.ceil(players / sides);
  const down = Math.min((height - EDGE) / rows, TALLEST_CARD + GAP);
  const side = (width - 2 * EDGE - (sides - 1) * GAP) / sides - GAP / 2;
  const cardWidth = Math.min(
    (down - GAP) * CARD_SHAPE,
    side - (sides === 2 ? least.width : Math.min(side - NARROWEST_CARD, 1.6 * least.width)),
  );
  const plate = { ...least, width: Math.min(side - cardWidth, 1.8 * least.width) };
  const reach = sides === 2 ? cardWidth + GAP : (cardWidth - plate.width) / 2 + GAP / 4;
  const places = range(players).map((seat) => {
    const [way, row] = seat < rows ? [-1, rows - 1 - seat] : [1, seat - rows];
    const y = height / 2 + (row - (rows - 1) / 2) * down;
    return {
      plate: { x: width / 2 + way * (reach + plate.width / 2), y },
      card: { x: width / 2 + way * (reach - (GAP + cardWidth) / 2), y },
    };
  });
  const room = { width: sides === 2 ? 2 * reach - GAP : 0, height: height - 2 * EDGE };
  return { kind: sides === 2 ? "long" : "list", places, plate, room, cardWidth };
}

/** Null if they do not fit. @param {number} players @param {Size} felt @param {number} zoom @returns {Layout | null} */
export function roundTable(players, { width, height }, zoom) {
  const roomy = width > 640 * zoom && height > 340 * zoom;
  const across = ACROSS[players - 1];
  const side = (players - 1 - across) / 2;
  const [edge, gap, least] = [roomy ? 22 : EDGE + 4, roomy ? 10 : GAP, smallestPlate(zoom)];
  const plate = roomy
    ? { width: 66 + 114 * zoom, height: 18 + 46 * zoom }
    : { ...least, width: Math.max(least.width, Math.min(140, width * (side ? 0.33 : 0.42))) };
  const hasFacesAbove = !roomy && height > 2 * (least.height + FACE_ABOVE) + 190;
  if (hasFacesAbove)
    Object.assign(plate, { width: least.width, height: least.height + FACE_ABOVE });
  const room = {
    width: width - 2 * (edge + gap) - (side ? 2 * plate.width : 0),
    height: height - 2 * (edge + gap + plate.height),
  };
  if ((!roomy && players > 4) || across * plate.width > width - 2 * edge) return null;

  // The side cards sit beside the bottom one, and beside the top one too where it is alone.
  const firstSideRow = across === 1 ? 0.5 : 1;
  const rows = side ? Math.max(2, firstSideRow + side + (side === 1 ? 0.25 : 0)) : 2;
  // On a phone, four players' cards are largest with each side card under its player's name.
  const stacked = !roomy && side > 0;
  const columns = stacked ? 1 : side ? 3 : across;
  const widest = stacked ? (width - 2 * edge) / 3 - gap : Infinity;
  const cardHeight = Math.min(
    TALLEST_CARD,
    widest / CARD_SHAPE,
    stacked ? room.height - plate.height - gap : Infinity,
    room.height / rows - gap,
    ((room.width + gap) / columns - gap) / CARD_SHAPE,
  );
  const step = { x: cardHeight * CARD_SHAPE + gap, y: cardHeight + gap };
  const centre = width / 2;
  const rowY = (/** @type {number} */ row) => height / 2 + (row - (rows - 1) / 2) * step.y;
  const farthest = centre - edge - plate.width / 2;
  const sideX = side > 1 ? farthest : Math.min(farthest, 2.5 * step.x + plate.width);
  const sideCardX = side > 1 ? sideX - plate.width / 2 - step.x * 0.7 : step.x;
  const sideStep = Math.max(step.y, plate.height + gap + 4);
  const topStep = Math.min((width - 2 * edge) / across, plate.width + (roomy ? 70 : 30));

  /** @param {number} way @param {number} index */
  function beside(way, index) {
    const x = centre + way * sideX;
    if (stacked) {
      const card = {
        x: centre + way * Math.min(sideX, centre - edge - step.x / 2, 1.3 * step.x),
        y: (height + plate.height + gap) / 2,
      };
      return { plate: { x, y: (height - step.y) / 2 }, card };
    }
    const span = ((side - 1) / 2) * sideStep;
    const lowest = height - edge - gap - plate.height / 2;
    const middle = Math.min(rowY(firstSideRow + (side - 1) / 2), lowest - span);
    return {
      plate: { x, y: middle + index * sideStep - span },
      card: { x: centre + way * sideCardX, y: rowY(firstSideRow + index) },
    };
  }

  /** @param {number} index */
  function opposite(index) {
    const x = centre + (index - (across - 1) / 2) * topStep;
    return { plate: { x, y: edge + plate.height / 2 }, card: { x, y: rowY(0) } };
  }

  const places = [
    {
      plate: { x: centre, y: height - edge - plate.height / 2 },
      card: { x: centre, y: rowY(rows - 1) },
    },
    ...range(side).map((index) => beside(-1, side - 1 - index)),
    ...range(across).map(opposite),
    ...range(side).map((index) => beside(1, index)),
  ];
  const cardWidth = cardHeight * CARD_SHAPE;
  const kind = roomy ? "roomy" : "round";
  /** @type {Layout} */
  const layout = { kind, places, plate, room, cardWidth, hasFacesAbove };
  return cardWidth < NARROWEST_CARD || overlaps(layout) ? null : layout;
}

/** @param {Layout} layout */
function overlaps({ places, plate, cardWidth }) {
  const card = { width: cardWidth, height: cardWidth / CARD_SHAPE };
  const boxes = places.flatMap((each) => [
    { ...each.plate, ...plate },
    { ...each.card, ...card },
  ]);
  return boxes.some((a, index) =>
    boxes
      .slice(0, index)
      .some(
        (b) =>
          2 * Math.abs(a.x - b.x) < a.width + b.width &&
          2 * Math.abs(a.y - b.y) < a.height + b.height,
      ),
  );
}

/** A point, as two variables for a style sheet. @param {string} name @param {Point} point */
export const at = (name, { x, y }) => ({ [`--${name}-x`]: `${x}px`, [`--${name}-y`]: `${y}px` });
