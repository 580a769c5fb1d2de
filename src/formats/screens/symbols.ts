import { DIRECTIONS } from "../../core/direction.js";
import type { Point } from "../../core/grid.js";
import type { ScreenCell } from "./cells.js";
import type { MapWindow } from "./layout.js";

// Every symbol set is turned into NetHack's default one, but for these shapes, which that set cannot tell apart.
export const [WALL, CORRIDOR, OPEN_DOOR, TREE, BARS] = ["─", "░", "■", "±", "≡"];

/** What one square of the map shows. */
export interface Sign {
  /** The character in the file. */
  readonly shown: string;
  readonly glyph: string;
  /** What it is instead, if a letter was taken for a shape or a shape for a letter. */
  readonly rival?: string;
  /** Undefined on a screen with no colour. */
  readonly colour: string | undefined;
}

export type SignAt = (x: number, y: number) => Sign;

function translation(rows: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(Object.entries(rows).flatMap(([glyph, forms]) => [...forms].map((form) => [form, glyph])));
}

const UNICODE = translation({
  [WALL]: "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩",
  [CORRIDOR]: "░▒▓␉",
  [OPEN_DOOR]: "■▪╬",
  [BARS]: "≠",
  ".": "·∙•⋅",
  "}": "◆♦≈",
  "{": "⌠¶",
  _: "π",
  "<": "≤",
  ">": "≥",
  "@": "☺",
});
/** IBM's bytes, as a terminal that takes them for Latin-1 shows them. */
const IBM_BYTES = translation({
  [WALL]: "³ÄÚ¿ÀÙÅÁÂ´Ã",
  [CORRIDOR]: "°±",
  [OPEN_DOOR]: "þ",
  [BARS]: "ð",
  [TREE]: "ñ",
  ".": "ú",
  "}": "÷",
  "{": "ô",
});
const DEC = translation({
  [WALL]: "qxlkmjntuvw",
  [CORRIDOR]: "a",
  [BARS]: "|",
  [TREE]: "g",
  ".": "~",
  "}": "`",
  _: "{",
  "<": "y",
  ">": "z",
});

export const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
] as const;
/** For each side, the DEC letters whose line reaches it. */
const REACHING = ["qlmntvw", "qkjnuvw", "xlkntuw", "xmjntuv"];

/** Without the codes that switch to line drawing, only its neighbours tell a DEC letter from a monster. */
function decLetter(shownAt: (offset: Point) => string, hasHashes: boolean): Pick<Sign, "glyph" | "rival"> {
  const shown = shownAt({ x: 0, y: 0 });
  const shape = DEC.get(shown);
  if (shape === undefined || shape === ".") return { glyph: shape ?? shown };
  const beside = SIDES.map(shownAt);
  const count = (letters: string): number => beside.filter((letter) => letters.includes(letter)).length;
  const [asShape, asLetter] = [
    { glyph: shape, rival: shown },
    { glyph: shown, rival: shape },
  ];
  const joins = (letter: string, side: number): boolean => REACHING[side ^ 1]?.includes(letter) ?? false;
  if (shape === WALL) {
    const ends = beside.flatMap((letter, side) => (REACHING[side]?.includes(shown) ? [{ letter, side }] : []));
    const isMet = ({ letter, side }: (typeof ends)[number]) => joins(letter, side);
    if (ends.some(isMet)) return { glyph: shape };
    // A piece of wall between two doors has the outside of the room beside it.
    if (ends.every(({ letter }) => "~.+-|a".includes(letter)) && count(" #a") > 0) return asShape;
    return count("~.") >= 3 || ends.every(({ letter }) => "~.#".includes(letter)) ? asLetter : asShape;
  }
  const isInWall = beside.some(joins);
  if (shape === CORRIDOR && hasHashes) return isInWall ? { glyph: OPEN_DOOR } : asLetter;
  if (shape === CORRIDOR) {
    // A corridor runs through rock, or between the walls of two rooms.
    const isByRock = DIRECTIONS.some(({ dx, dy }) => shownAt({ x: dx, y: dy }) === " ");
    return count("~.`") >= 2 ? asLetter : isByRock ? { glyph: shape } : asShape;
  }
  if (shape === "}") return count("`") > 0 ? asShape : asLetter;
  if (shape === BARS) return { glyph: isInWall && !hasHashes ? OPEN_DOOR : shape, rival: shown };
  return shape === "_" ? asLetter : asShape;
}

/** The signs in a screen's map window. Everything outside it is blank. */
export function signsOf(cells: readonly (readonly ScreenCell[])[], { left, top, right, bottom }: MapWindow) {
  const inside = cells.map((row, y) => (y >= top && y < bottom ? row.slice(left, right) : []));
  const text = inside.map((row) => row.map(({ shown }) => shown).join("")).join("\n");
  const all = inside.flat().filter(({ shown }) => shown !== " ");
  const hasColour = all.some(({ colour }) => colour !== "gray" && colour !== "white");
  const hasShifts = all.some(({ isDrawn }) => isDrawn);
  const isDecLetters = !hasShifts && !/[─│]|--/.test(text) && /qq[kjqw]|x[~.]|~~/.test(text);
  const shapes = /[Ä³ú]/.test(text) ? IBM_BYTES : UNICODE;
  const hasHashes = text.split("#").length > text.split("a").length;
  const cellAt = (x: number, y: number) => inside[y]?.[x - left];
  const signs = inside.map((row, y) =>
    row.map(({ shown, colour, isDrawn }, column): Sign => {
      const meant = isDecLetters
        ? decLetter((offset) => cellAt(left + column + offset.x, y + offset.y)?.shown ?? " ", hasHashes)
        : { glyph: (isDrawn ? DEC : shapes).get(shown) ?? shown };
      return { shown, colour: hasColour ? colour : undefined, ...meant };
    }),
  );
  const blank: Sign = { shown: " ", glyph: " ", colour: undefined };
  const signAt: SignAt = (x, y) => signs[y]?.[x - left] ?? blank;
  const width = left + Math.max(0, ...signs.map((row) => row.findLastIndex(({ glyph }) => glyph !== " ") + 1));
  return { signAt, width, isDecLetters, hasLines: isDecLetters || hasShifts || /[─│Ä³]/.test(text) };
}
