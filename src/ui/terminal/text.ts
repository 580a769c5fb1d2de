import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../../core/safe-text.js";
import type { Style } from "./style.js";

export interface Span extends Style {
  readonly text: string;
}

/** Anything that can be written on a canvas. Strings are never parsed: there are no tags. */
export type Text = string | Span | readonly (string | Span)[];

const ORDINARY = /^[ -~\u00a0-\u00ac\u00ae-\u00ff…\u2190-\u22ff\u2500-\u25fc♦☼♣]*$/;

/** Latin-1, arrows, signs, lines and blocks: most of a screen needs no cleaning, and has a column to each unit. */
export function isOrdinary(text: string): boolean {
  return ORDINARY.test(text);
}

export function spansOf(text: Text): Span[] {
  const parts = typeof text === "string" || "text" in text ? [text] : text;
  return parts.map((part) => (typeof part === "string" ? { text: part } : part));
}

export function plainText(text: Text): string {
  if (typeof text === "string") return text;
  return "text" in text ? text.text : text.reduce((all: string, part) => all + plainText(part), "");
}

/** Splits text into what a terminal shows as single characters, all of them safe to send to it. */
export function glyphsOf(text: string): string[] {
  if (isOrdinary(text)) return text.split("");
  // These patterns take a millisecond to build, so they wait here until they are needed.
  const visible = printable(text).replace(/\p{Default_Ignorable_Code_Point}|\p{Cf}|\ue000/gu, "");
  // A character keeps its accents. Accents with nothing to sit on are left out.
  return visible.match(/[^\p{Mn}\p{Me}][\p{Mn}\p{Me}]{0,4}/gu) ?? [];
}

export function glyphWidth(glyph: string): number {
  const point = glyph.codePointAt(0) ?? 0;
  return point < 0x1100 || (point >= 0x2500 && point < 0x25fd) ? 1 : eastAsianWidth(point);
}

/** The number of columns that the text takes. */
export function textWidth(text: Text): number {
  const plain = plainText(text);
  if (isOrdinary(plain)) return plain.length;
  return glyphsOf(plain).reduce((width, glyph) => width + glyphWidth(glyph), 0);
}

/** Ends text that is too long with an ellipsis. */
export function truncate(text: Text, width: number): Text {
  if (textWidth(text) <= width) return text;
  const kept: Span[] = [];
  let room = width - 1;
  for (const span of spansOf(text)) {
    let start = "";
    for (const glyph of glyphsOf(span.text)) {
      room -= glyphWidth(glyph);
      if (room < 0) return [...kept, { ...span, text: width > 0 ? `${start}…` : "" }];
      start += glyph;
    }
    kept.push(span);
  }
  return kept;
}

interface Piece {
  readonly glyph: string;
  readonly span: Span;
}

/** Breaks text into lines, at spaces where it can and at every newline. An indented line stays indented. */
export function wrap(text: Text, width: number): Span[][] {
  const plain = plainText(text);
  if (plain.length <= width && isOrdinary(plain)) return [spansOf(text).filter((span) => span.text !== "")];
  const paragraphs: Piece[][] = [[]];
  for (const span of spansOf(text)) {
    span.text.split("\n").forEach((part, index) => {
      if (index > 0) paragraphs.push([]);
      for (const glyph of glyphsOf(part)) paragraphs.at(-1)?.push({ glyph, span });
    });
  }
  return paragraphs.flatMap((pieces) => wrapParagraph(pieces, width)).map(joinPieces);
}

function wrapParagraph(pieces: readonly Piece[], width: number): Piece[][] {
  const isSpace = (index: number) => pieces[index]?.glyph === " ";
  let depth = 0;
  while (isSpace(depth) && depth < width / 2 - 1) depth++;
  const indent = pieces.slice(0, depth);
  const lines: Piece[][] = [];
  let start = depth;
  do {
    let end = start;
    for (let used = depth; end < pieces.length; end++) {
      used += glyphWidth(pieces[end]?.glyph ?? " ");
      if (used > width && end > start) break;
    }
    let space = end;
    while (end < pieces.length && space > start && !isSpace(space)) space--;
    if (space > start) end = space;
    lines.push([...indent, ...pieces.slice(start, end)]);
    for (start = end; isSpace(start); ) start++;
  } while (start < pieces.length);
  return lines;
}

function joinPieces(pieces: readonly Piece[]): Span[] {
  const runs: { span: Span; text: string }[] = [];
  for (const { glyph, span } of pieces) {
    const last = runs.at(-1);
    if (last?.span === span) last.text += glyph;
    else runs.push({ span, text: glyph });
  }
  return runs.map(({ span, text }) => ({ ...span, text }));
}
