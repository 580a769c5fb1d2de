import { BACKGROUND, blend, FOREGROUND, legible } from "./colour.js";
import { packStyle, type Style, unpackStyle } from "./style.js";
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
  "^": "▲↑Δ",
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

const DIMMING = 0.33;
const SHOWN = { 0: new Map(), 8: new Map(), 16: new Map(), 256: new Map<number, number>() } as const;

/** A style as it is sent: on the game's own background, in colours that the terminal has and that can be read. */
export function shownStyle(packed: number, { colours }: Look): number {
  const known: Map<number, number> = SHOWN[colours];
  let shown = known.get(packed);
  if (shown === undefined) {
    const style = unpackStyle(packed);
    const plain = { ...style, fg: undefined, bg: undefined };
    shown = packStyle(colours === 0 ? plain : colours === 256 ? painted(style) : reduce(style, colours));
    known.set(packed, shown);
  }
  return shown;
}

/** Terminals disagree on how dim is dim, so it becomes a colour. */
function painted(style: Style): Style {
  const { fg = FOREGROUND, bg = BACKGROUND } = style;
  return { ...style, fg: legible(style.dim ? blend(fg, bg, DIMMING) : fg, bg), bg, dim: false };
}

const BLACK = 0;
const GREY = 7;
const BRIGHT = 8;

function reduce(style: Style, colours: 8 | 16): Style {
  const bg = style.bg === undefined ? BLACK : basicColour(style.bg) % BRIGHT;
  let fg = style.fg === undefined ? GREY : basicColour(style.fg);
  // Two shades of one hue must not become the same colour.
  if (fg === bg || (bg !== BLACK && fg % BRIGHT === bg)) fg = bg === GREY ? BLACK : GREY + BRIGHT;
  if (colours === 16 || fg < BRIGHT) return { ...style, fg, bg };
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
