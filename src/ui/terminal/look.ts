import { PLAIN, packStyle, type Style, unpackStyle } from "./style.js";
import { glyphWidth } from "./text.js";

/** What a terminal can show, or its user wants shown. Screens draw in Unicode and 256 colours whatever this says. */
export interface Look {
  readonly colours: 0 | 8 | 16 | 256;
  readonly ascii: boolean;
}

export const FULL_LOOK: Look = { colours: 256, ascii: false };

const STAND_INS: Readonly<Record<string, string>> = {
  "-": "─━═–—−╌",
  "|": "│┃║╎",
  "+": "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝╠╣╦╩╬±",
  "#": "█▓▌▐▀▄■",
  ":": "▒",
  ".": "░·…∙",
  "*": "•●◆♦★☼°",
  o: "○◇□",
  ">": "►▶→›»≥",
  "<": "◄◀←‹«≤",
  "^": "▲↑",
  v: "▼↓",
  "/": "╱↗↙",
  "\\": "╲↖↘",
  x: "×╳✗✓√",
  "~": "≈",
  "'": "‘’",
  '"': "“”",
};
const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii] as const)),
);

export function shownGlyph(glyph: string, look: Look): string {
  if (!look.ascii || (glyph.length <= 1 && glyph <= "~")) return glyph;
  const unaccented = glyph.normalize("NFD").charAt(0);
  return ASCII_FOR.get(glyph) ?? (unaccented <= "~" ? unaccented : "?".repeat(glyphWidth(glyph)));
}

export function shownStyle(packed: number, look: Look): number {
  if (look.colours === 256 || packed === PLAIN) return packed;
  const style = unpackStyle(packed);
  return packStyle(look.colours === 0 ? { ...style, fg: undefined, bg: undefined } : reduce(style, look.colours));
}

const BLACK = 0;
const GREY = 7;
const BRIGHT = 8;

function reduce(style: Style, colours: 8 | 16): Style {
  const shade = style.bg === undefined ? BLACK : basicColour(style.bg) % BRIGHT;
  const bg = shade === BLACK ? undefined : shade;
  let fg = style.fg === undefined ? undefined : basicColour(style.fg);
  // Two shades of one hue must not become the same colour.
  if (bg !== undefined && (fg ?? GREY) % BRIGHT === bg) fg = bg === GREY ? BLACK : GREY + BRIGHT;
  if (colours === 16 || fg === undefined || fg < BRIGHT) return { ...style, fg, bg };
  return fg === BRIGHT ? { ...style, fg: GREY, bg, dim: true } : { ...style, fg: fg - BRIGHT, bg, bold: true };
}

/** Goes by hue, not by distance, which would turn most dark colours black. */
function basicColour(colour: number): number {
  if (colour < 16) return colour;
  if (colour >= 232) return colour < 245 ? BRIGHT : colour < 254 ? GREY : GREY + BRIGHT;
  const levels = [36, 6, 1].map((step) => Math.floor((colour - 16) / step) % 6);
  const most = Math.max(...levels);
  const least = Math.min(...levels);
  if (most === least) return most === 0 ? BLACK : basicColour(235 + most * 4);
  const hue = levels.reduce((bits, level, channel) => (level * 2 > most + least ? bits | (1 << channel) : bits), 0);
  return most === 5 ? hue + BRIGHT : hue;
}
