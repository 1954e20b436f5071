// Where each seat and its card lie on the felt, for any number of players and size of screen.

const CARD_SHAPE = 5 / 7;

/** By the number of opponents: how many sit across the top. The rest split between the sides. */
const ACROSS = [0, 1, 2, 1, 2, 3, 2, 3, 2, 3];

/** @typedef {{x: number, y: number}} Point */

/**
 * The centre of each place and of its card, clockwise from the player at the bottom.
 * @param {number} players @param {number} width @param {number} height
 */
export function layOut(players, width, height) {
  const roomy = width > 620 && height > 340;
  const gap = roomy ? 10 : 5;
  const across = ACROSS[players - 1];
  const side = (players - 1 - across) / 2;
  const plate = {
    width: roomy ? 150 : Math.min(112, width * (side ? 0.25 : 0.34)),
    height: roomy ? 60 : 48,
  };
  const edge = roomy ? 22 : 8;
  const room = {
    width: width - 2 * (edge + gap) - (side ? 2 * plate.width : 0),
    height: height - 2 * (edge + gap + plate.height),
  };

  // The side cards sit beside the bottom one, and beside the top one too where it is alone.
  const firstSideRow = across === 1 ? 0.5 : 1;
  const rows = side ? Math.max(2, firstSideRow + side + (side === 1 ? 0.25 : 0)) : 2;
  // On a phone, four players' cards are largest with each side card under its player's name.
  const stacked = !roomy && players === 4 && room.height > 150;
  const columns = stacked ? 2.1 : side ? 3 : across;
  const cardHeight = Math.max(
    24,
    Math.min(150, room.height / rows - gap, (room.width / columns - gap) / CARD_SHAPE),
  );
  const step = { x: cardHeight * CARD_SHAPE + gap, y: cardHeight + gap };
  const centre = width / 2;
  const rowY = (/** @type {number} */ row) => height / 2 + (row - (rows - 1) / 2) * step.y;
  const sideX = Math.min(centre - edge - plate.width / 2, 2.5 * step.x + plate.width);
  const sideCardX = side > 1 ? Math.max(step.x, sideX - plate.width / 2 - step.x * 0.7) : step.x;
  const sideStep = Math.max(step.y, plate.height + gap + 4);
  const topStep = Math.min((width - 2 * edge) / across, plate.width + (roomy ? 70 : 30));

  /** @param {number} direction @param {number} index */
  const beside = (direction, index) => {
    if (stacked) {
      return {
        plate: { x: centre + direction * sideX, y: height / 2 - step.y / 2 - plate.height / 4 },
        card: { x: centre + direction * (sideX - edge), y: height / 2 + plate.height / 4 + gap },
      };
    }
    const middle = rowY(firstSideRow + (side - 1) / 2);
    const lowest =
      height - edge - plate.height - gap - (roomy ? -plate.height / 2 : plate.height / 2);
    const span = ((side - 1) / 2) * sideStep;
    return {
      plate: {
        x: centre + direction * sideX,
        y: Math.min(middle, lowest - span) + index * sideStep - span,
      },
      card: { x: centre + direction * sideCardX, y: rowY(firstSideRow + index) },
    };
  };

  /** @type {{plate: Point, card: Point}[]} */
  const places = [
    {
      plate: { x: centre, y: height - edge - plate.height / 2 },
      card: { x: centre, y: rowY(rows - 1) },
    },
  ];
  for (let index = side - 1; index >= 0; index--) places.push(beside(-1, index));
  for (let index = 0; index < across; index++) {
    const offset = index - (across - 1) / 2;
    places.push({
      plate: { x: centre + offset * topStep, y: edge + plate.height / 2 },
      card: { x: centre + offset * (roomy ? topStep : step.x), y: rowY(0) },
    });
  }
  for (let index = 0; index < side; index++) places.push(beside(1, index));
  return { places, plate, roomy, room, cardWidth: cardHeight * CARD_SHAPE };
}
