import { html, useSize } from "../ui/ui.js";
import { range } from "../values.js";
import { shortened } from "../words/names.js";

const HEIGHT = 230;
const MARGIN = { left: 40, right: 100, top: 12, bottom: 36 };
const LABEL_HEIGHT = 15;
/** In letters. */
const LONGEST_LABEL = 10;

/** A round step that cuts `span` into about four. @param {number} span */
function niceStep(span) {
  const power = 10 ** Math.floor(Math.log10(Math.max(span / 4, 1)));
  return power * ([1, 2, 5].find((times) => span / (power * times) <= 5) ?? 10);
}

/** Moves labels apart, so that level scores can all be read. @param {number[]} heights */
function spread(heights) {
  const order = range(heights.length).sort((a, b) => heights[a] - heights[b]);
  const placed = [...heights];
  order.forEach((index, rank) => {
    const lowest = HEIGHT - MARGIN.bottom - (order.length - 1 - rank) * LABEL_HEIGHT;
    const highest = rank ? placed[order[rank - 1]] + LABEL_HEIGHT : 8;
    placed[index] = Math.max(highest, Math.min(placed[index], lowest));
  });
  return placed;
}

/**
 * One line for each name, labelled at its end, so that colour is never the only cue.
 * @param {{title: string, across: string, series: {name: string, values: (number | null)[]}[]}} props
 */
export function LineChart({ title, across, series }) {
  const { ref, width } = useSize();
  const all = series.flatMap(({ values }) => values.filter((value) => value !== null));
  const last = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const step = niceStep(Math.max(...all) - Math.min(...all));
  const low = Math.floor(Math.min(...all) / step) * step;
  const high = Math.max(low + step, Math.ceil(Math.max(...all) / step) * step);
  const x = (/** @type {number} */ at) =>
    MARGIN.left + ((width - MARGIN.left - MARGIN.right) * at) / last;
  const y = (/** @type {number} */ value) =>
    MARGIN.top + ((HEIGHT - MARGIN.top - MARGIN.bottom) * (high - value)) / (high - low);
  const labels = spread(
    series.map(({ values }) => y(values.findLast((value) => value !== null) ?? low)),
  );
  const ticks = range(Math.floor(last / niceStep(last)) + 1).map((tick) => tick * niceStep(last));
  return html`
    <div ref=${ref} class="chart">
      ${
        width > 0 &&
        html`
        <svg width=${width} height=${HEIGHT} role="img" aria-label=${title}>
          ${range((high - low) / step + 1)
            .map((line) => low + line * step)
            .map(
              (value) => html`
            <line x1=${x(0)} x2=${x(last)} y1=${y(value)} y2=${y(value)} />
            <text x=${x(0) - 6} y=${y(value) + 4} text-anchor="end">${value}</text>
          `,
            )}
          ${ticks.map((at) => html`<text x=${x(at)} y=${HEIGHT - 20} text-anchor="middle">${at}</text>`)}
          <text x=${x(last / 2)} y=${HEIGHT - 4} text-anchor="middle">${across}</text>
          ${series.map(
            ({ name, values }, index) => html`
            <g class="colour-${index % 10}">
              <polyline points=${values.flatMap((value, at) => (value === null ? [] : `${x(at)},${y(value)}`)).join(" ")} />
              <text class="name" x=${x(last) + 6} y=${labels[index] + 4}>${shortened(name, LONGEST_LABEL)}</text>
            </g>
          `,
          )}
        </svg>
      `
      }
    </div>
  `;
}
