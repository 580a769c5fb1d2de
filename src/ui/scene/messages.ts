import type { Message, Tone } from "../../text/message.js";
import { PSI_BOLT_MESSAGES } from "../../text/phrases.js";
import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import type { Style } from "../terminal/style.js";
import { type Span, type Text, textWidth, truncate, wrap } from "../terminal/text.js";
import { PSI_INK } from "./psi.js";

const TONES: Readonly<Record<Tone, Style>> = {
  quiet: INK.muted,
  plain: {},
  good: INK.good,
  warning: INK.warning,
  loss: { fg: 209, bold: true, underline: true },
  danger: INK.danger,
};
const LEAST_URGENT_FIRST: readonly Tone[] = ["quiet", "plain", "good", "warning", "loss", "danger"];
const OLD: Style = { fg: 253, dim: true };

export function messageSpan({ text, tone }: Message): Span {
  return { text, ...(PSI_BOLT_MESSAGES.some((psi) => text.startsWith(psi)) ? PSI_INK : TONES[tone]) };
}

/** Messages one after another, as a paragraph. */
export function messageRun(messages: readonly Message[]): (Span | string)[] {
  return messages.flatMap((message) => [messageSpan(message), " "]);
}

function rowsOf(span: Span, width: number): Text[] {
  return textWidth(span.text) <= width ? [span] : wrap(span, width);
}

function cutShort(rows: readonly Span[][], width: number): Text[] {
  const more = { text: " (more in the history)", ...INK.muted };
  const end = truncate([...(rows.at(-1) ?? []), " ".repeat(width)], width - more.text.length);
  return [...rows.slice(0, -1), [end, more].flat()];
}

/** Runs a crowded turn's messages together. If they still do not fit, the least urgent are left to the history. */
function squeeze(messages: readonly Message[], width: number, height: number): Text[] {
  const urgency = ({ tone }: Message): number => LEAST_URGENT_FIRST.indexOf(tone);
  const ranked = messages.toSorted((a, b) => urgency(a) - urgency(b));
  // No message is shorter than this, which bounds the work for a very long turn.
  for (let dropped = Math.max(0, messages.length - (width * height) / 10) | 0; ; dropped++) {
    const kept = new Set(ranked.slice(dropped));
    const spans = messageRun(messages.filter((message) => kept.has(message)));
    const more = dropped === 0 ? [] : [{ text: `(${dropped} more in the history)`, ...INK.muted }];
    const rows = wrap([...spans, ...more], width);
    if (rows.length <= height) return rows;
    if (kept.size <= 1) return cutShort(rows.slice(0, height), width);
  }
}

let last: { newest: Message | undefined; shape: string; rows: Text[] } | undefined;

function layOut(messages: readonly Message[], fresh: number, width: number, height: number): Text[] {
  const firstFresh = Math.max(0, messages.length - fresh);
  const latest = messages.slice(firstFresh);
  let rows = latest.flatMap((message) => rowsOf(messageSpan(message), width));
  if (rows.length > height) rows = squeeze(latest, width, height);
  for (let index = firstFresh - 1; index >= 0 && rows.length < height; index--) {
    const older = rowsOf({ text: messages[index]?.text ?? "", ...OLD }, width);
    // The tail of a sentence would only puzzle.
    if (rows.length > 0 && rows.length + older.length > height) break;
    rows.unshift(...older);
  }
  return rows.slice(Math.max(0, rows.length - height));
}

/** The latest messages, oldest first. The last `fresh` of them are news, and the rest are dimmed. */
export function drawMessages(canvas: Canvas, messages: readonly Message[], fresh = messages.length): void {
  const newest = messages.at(-1);
  const shape = `${messages.length} ${fresh} ${canvas.width} ${canvas.height}`;
  if (last === undefined || last.newest !== newest || last.shape !== shape) {
    last = { newest, shape, rows: layOut(messages, fresh, canvas.width, canvas.height) };
  }
  canvas.box("messages", last.rows);
}
