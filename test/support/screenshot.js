// Turns a screen into a picture:
//   tmux capture-pane -e -N -p | node test/support/screenshot.js [COLUMNS] > screen.svg
import { readFileSync } from "node:fs";
import xterm from "@xterm/headless";

const CELL = { width: 9, height: 18 };
const MARGIN = 12;
const PAPER = "#101014";
const INK = "#d0d0d0";
const BASIC =
  "000000 cd3131 0dbc79 c8a000 2472c8 bc3fbc 11a8cd d0d0d0 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff";

/** Fonts leave gaps between these, so they are drawn as shapes: blocks by opacity, lines by their arms. */
const BLOCKS = { "█": 1, "▓": 0.75, "▒": 0.5, "░": 0.25 };
const ARMS = {
  "─": "ew",
  "│": "ns",
  "┌": "es",
  "┐": "sw",
  "└": "ne",
  "┘": "nw",
  "├": "nes",
  "┤": "nsw",
  "┬": "esw",
  "┴": "new",
  "┼": "nesw",
};
const ARM_PATHS = { n: "v-9", s: "v9", e: "h4.5", w: "h-4.5" };

function rgb(colour) {
  if (colour < 16) return `#${BASIC.split(" ")[colour]}`;
  const cube = (step) => [0, 95, 135, 175, 215, 255][Math.floor((colour - 16) / step) % 6];
  return `rgb(${colour >= 232 ? Array(3).fill(8 + (colour - 232) * 10) : [36, 6, 1].map(cube)})`;
}

function cellShapes(cell, x, y) {
  const colours = [
    cell.isFgDefault() ? INK : rgb(cell.getFgColor()),
    cell.isBgDefault() ? PAPER : rgb(cell.getBgColor()),
  ];
  const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
  const glyph = cell.getChars().trim();
  const opacity = cell.isDim() ? 0.55 : 1;
  const width = CELL.width * cell.getWidth();
  const box = (fill, strength = 1, top = 0) =>
    `<rect x="${x}" y="${y + top}" width="${width}" height="${CELL.height - top}" fill="${fill}" opacity="${strength}"/>`;
  const behind = (paper === PAPER ? "" : box(paper)) + (cell.isUnderline() ? box(ink, opacity, CELL.height - 1) : "");
  if (glyph === "") return behind;
  if (glyph in BLOCKS) return behind + box(ink, opacity * BLOCKS[glyph]);
  if (glyph in ARMS) {
    const path = [...ARMS[glyph]].map((arm) => `M${x + CELL.width / 2} ${y + CELL.height / 2}${ARM_PATHS[arm]}`);
    return `${behind}<path d="${path.join("")}" stroke="${ink}" stroke-width="1.4" opacity="${opacity}"/>`;
  }
  const extras = (cell.isBold() ? ' font-weight="bold"' : "") + (opacity < 1 ? ` opacity="${opacity}"` : "");
  const text = glyph.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `${behind}<text x="${x}" y="${y + 14}" fill="${ink}"${extras}>${text}</text>`;
}

/** The screen of an @xterm/headless terminal, as SVG. */
function screenshot({ cols, rows, buffer: { active } }) {
  const lines = Array.from({ length: rows }, (_, y) => {
    const line = active.getLine(active.baseY + y);
    const shapes = (_, x) => cellShapes(line.getCell(x), MARGIN + x * CELL.width, MARGIN + y * CELL.height);
    return Array.from({ length: cols }, shapes).join("");
  });
  const size = `width="${cols * CELL.width + 2 * MARGIN}" height="${rows * CELL.height + 2 * MARGIN}"`;
  const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"';
  const paper = `<rect ${size} rx="6" fill="${PAPER}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>\n${[paper, ...lines].join("\n")}\n</svg>\n`;
}

const lines = readFileSync(0, "utf8").replace(/\n$/, "").split("\n");
const emulator = new xterm.Terminal({
  cols: Number(process.argv[2] ?? 80),
  rows: lines.length,
  allowProposedApi: true,
});
emulator.write(lines.join("\r\n"), () => process.stdout.write(screenshot(emulator)));
