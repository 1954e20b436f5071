// The result as a picture, to send to the family.

import { Face } from "../faces/face.js";
import { shareOrDownload } from "../server/files.js";
import { Problem } from "../ui/page.js";
import { html, render, useAction } from "../ui/ui.js";
import { when } from "../words/dates.js";
import { today } from "../words/days.js";
import { roundCount } from "../words/quantities.js";
import { say } from "../words/say.js";
import { standings, winnersLine } from "./result.js";

const [WIDTH, MARGIN, HEADING, ROW, PORTRAIT] = [1080, 60, 300, 150, 112];
const [FELT, GOLD, CHALK, INK] = ["#0d3527", "#f6c955", "#fbf7ec", "#1e2420"];

/** @typedef {import("../faces/face.js").Someone} Someone */
/** @typedef {{sheet: Sheet, players: string[], people: Someone[], game_name: string}} Finished */

/** @param {Someone} person @param {boolean} hasWon */
async function portraitOf(person, hasWon) {
  const holder = document.createElement("div");
  render(html`<${Face} of=${person} mood=${hasWon ? "glad" : "calm"} />`, holder);
  const drawing = /** @type {Element} */ (holder.firstElementChild);
  for (const side of ["width", "height"]) drawing.setAttribute(side, `${PORTRAIT}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  return image;
}

/** @param {Finished} game @returns {Promise<Blob>} */
async function resultPicture({ sheet, players, people, game_name }) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, HEADING + ROW * players.length + MARGIN];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @param {string} words @param {number} x @param {number} y @param {string} font @param {CanvasTextAlign} textAlign @param {number} room */
  function write(words, x, y, font, textAlign, room) {
    Object.assign(pen, { font: `${font}, sans-serif`, textAlign, textBaseline: "middle" });
    pen.fillText(words, x, y, room);
  }
  const inside = WIDTH - 2 * MARGIN;
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = GOLD;
  write(winnersLine(sheet, players), WIDTH / 2, 120, "800 96px Fraunces", "center", inside);
  pen.fillStyle = CHALK;
  const about = [game_name, roundCount(sheet.lines.length), when(today())];
  write(about.join(" · "), WIDTH / 2, 220, "44px Figtree", "center", inside);
  for (const [row, player] of standings(sheet).entries()) {
    const [middle, hasWon] = [HEADING + (row + 0.5) * ROW, sheet.winners.includes(player)];
    const portrait = await portraitOf(people[player], hasWon);
    pen.fillStyle = hasWon ? GOLD : CHALK;
    pen.fillRect(MARGIN, middle - ROW / 2 + 8, inside, ROW - 16);
    pen.save();
    pen.beginPath();
    pen.arc(MARGIN + ROW / 2, middle, PORTRAIT / 2, 0, 2 * Math.PI);
    pen.clip();
    pen.drawImage(portrait, MARGIN + (ROW - PORTRAIT) / 2, middle - PORTRAIT / 2);
    pen.restore();
    pen.fillStyle = INK;
    write(
      players[player],
      MARGIN + ROW + 10,
      middle,
      "700 60px Figtree",
      "left",
      inside - ROW - 230,
    );
    write(`${sheet.totals[player]}`, WIDTH - MARGIN - 30, middle, "700 72px Figtree", "right", 180);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/** @param {{game: Finished}} props */
export function SharePicture({ game }) {
  const { run, error } = useAction();
  const share = run(async () =>
    shareOrDownload(new File([await resultPicture(game)], "oh-hell.png", { type: "image/png" })),
  );
  return html`
    <button type="button" onClick=${share}>${say("share_picture", "Share a picture")}</button>
    <${Problem} text=${error} />
  `;
}
