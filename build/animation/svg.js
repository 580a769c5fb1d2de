import { label, shape } from "../../src/ui/pictures/svg.js";
import { BACKGROUND, rgbOf } from "../../src/ui/terminal/colour.js";
import { unpackStyle } from "../../src/ui/terminal/style.js";

const CELL = { width: 10, height: 20 };
const MARGIN = 10;
const BASELINE = 15;

/** Fonts leave gaps between these, so they are drawn as shapes: blocks by opacity, and lines by their arms. */
const BLOCKS = { "█": 1, "▓": 0.75, "▒": 0.5, "░": 0.25 };
const ARMS = { "─": "ew", "│": "ns", "┌": "es", "┐": "sw", "└": "ne", "┘": "nw" };
const JOINTS = { ...ARMS, "├": "nes", "┤": "nsw", "┬": "esw", "┴": "new", "┼": "nesw" };
const ARM_PATHS = { n: "v-10", s: "v10", e: "h5", w: "h-5" };

const hexOf = (colour) => `#${Buffer.from(rgbOf(colour)).toString("hex")}`;

/** The cells of one row that have one style. */
function drawCells(packed, cells) {
  const { fg, bg, inverse, bold, dim } = unpackStyle(packed);
  const [ink, paper] = (inverse ? [bg, fg] : [fg, bg]).map(hexOf);
  const tone = dim ? { opacity: 0.6 } : {};
  const boxes = (some) => some.map(({ x }) => `M${x} 0h${CELL.width}v${CELL.height}h-${CELL.width}z`).join("");
  const arms = ({ x, glyph }) => [...(JOINTS[glyph] ?? "")].map((arm) => `M${x + 5} 10${ARM_PATHS[arm]}`);
  const lines = cells.flatMap(arms).join("");
  const letters = cells.filter(({ glyph }) => glyph.trim() !== "" && !(glyph in JOINTS) && !(glyph in BLOCKS));
  const blocks = Object.entries(BLOCKS).flatMap(([block, opacity]) => {
    const d = boxes(cells.filter(({ glyph }) => glyph === block));
    return d === "" ? [] : [shape("path", { d, fill: ink, opacity })];
  });
  const text = letters.map(({ glyph }) => glyph).join("");
  // Each letter has its own x, so the grid holds in any font.
  const places = letters.map(({ x }) => x).join(" ");
  return [
    paper === hexOf(BACKGROUND) ? "" : shape("path", { d: boxes(cells), fill: paper }),
    ...blocks,
    lines === "" ? "" : shape("path", { d: lines, stroke: ink, "stroke-width": 1.5, ...tone }),
    text === "" ? "" : label(text, places, BASELINE, { fill: ink, ...(bold ? { "font-weight": 700 } : {}), ...tone }),
  ].join("");
}

/** A row as one piece for each of its styles, so that a change to part of it repeats little. */
function piecesOf(row) {
  const byStyle = new Map();
  for (const [column, [style, glyph]] of row.entries())
    byStyle.set(style, [...(byStyle.get(style) ?? []), { x: column * CELL.width, glyph }]);
  return [...byStyle].map(([style, cells]) => drawCells(style, cells)).filter(Boolean);
}

/** A looping SVG in which each piece of the screen is drawn once, and shown during the frames that have it. */
export function animatedSvg(frames, title) {
  const total = frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  const starts = frames.map((_, index) => frames.slice(0, index).reduce((sum, each) => sum + each.milliseconds, 0));
  const showings = new Map();
  for (const [index, { cells }] of frames.entries()) {
    for (const [y, row] of cells.entries()) {
      for (const piece of piecesOf(row)) {
        const placed = `<g transform="translate(0 ${y * CELL.height})">${piece}</g>`;
        showings.set(placed, (showings.get(placed) ?? frames.map(() => "none")).with(index, "inline"));
      }
    }
  }
  const byTiming = new Map();
  for (const [piece, shown] of showings) byTiming.set(shown.join(), (byTiming.get(shown.join()) ?? "") + piece);
  const groups = [...byTiming].map(([timing, pieces]) => {
    const shown = timing.split(",");
    const changes = [...shown.keys()].filter((index) => shown[index] !== shown[index - 1]);
    const values = changes.map((index) => shown[index]).join(";");
    const keyTimes = changes.map((index) => (starts[index] / total).toFixed(4)).join(";");
    const loop = {
      attributeName: "display",
      calcMode: "discrete",
      values,
      keyTimes,
      dur: `${total}ms`,
      repeatCount: "indefinite",
    };
    return `<g display="${shown[0]}">${changes.length > 1 ? shape("animate", loop) : ""}${pieces}</g>`;
  });
  const [{ cells }] = frames;
  const [width, height] = [cells[0].length * CELL.width + 2 * MARGIN, cells.length * CELL.height + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>${title}</title>
${shape("rect", { width, height, rx: 6, fill: hexOf(BACKGROUND) })}
<g transform="translate(${MARGIN} ${MARGIN})" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">
${groups.join("\n")}
</g>
</svg>
`;
}
