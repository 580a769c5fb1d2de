import type { InputEvent } from "./events.js";
import { characterKey, sequenceEvent } from "./sequences.js";

const ESC = "\x1b";
const PASTE_START = "[200~";
const PASTE_END = "\x1b[201~";
const LONGEST_PASTE = 1 << 17;

// What follows ESC: an old-style mouse report, a Linux console function key, or a CSI or SS3 sequence.
const WHOLE = /\[M[\s\S]{3}|\[\[[A-Z]|\[\d+\$|\[(?![M[])[0-?]{0,256}[ -/]{0,4}[@-~]|O\d?[A-Za-y]/y;
const UNFINISHED = /(\[M[\s\S]{0,2}|\[\[|\[[0-?]{0,256}[ -/]{0,4}|O\d?)?$/y;
/** These open a terminal's reply in words, such as an OSC. It ends at BEL or ST, or is cut short by another control. */
const REPLY_OPENERS = "]P_^X";
const CURSOR_REPORT = /^\[2;(\d+)R$/;

/** How long to wait for the rest, in milliseconds. A lone ESC is usually the key, so it cannot wait long. */
const PATIENCE = { escape: 30, alt: 100, sequence: 500, paste: 2000 };

/** Turns a terminal's bytes into events, however the bytes are divided between reads. */
export class InputDecoder {
  /** Called with the column, from 0, when the terminal reports a cursor on its second row. */
  onCursor: ((column: number) => void) | undefined;
  private readonly utf8 = new TextDecoder();
  private pending = "";
  private pasted: string | undefined;
  private afterReturn = false;

  /** If set, call `flush` when no more bytes have come for this many milliseconds. */
  get patience(): number | undefined {
    if (this.pasted !== undefined) return PATIENCE.paste;
    if (this.pending === "") return undefined;
    return this.pending === ESC ? PATIENCE.escape : this.pending.length === 2 ? PATIENCE.alt : PATIENCE.sequence;
  }

  feed(bytes: Uint8Array): InputEvent[] {
    const input = this.pending + this.utf8.decode(bytes, { stream: true });
    const events: InputEvent[] = [];
    let at = 0;
    while (at < input.length) {
      const next = this.pasted === undefined ? this.readKey(input, at, events) : this.readPaste(input, at, events);
      if (next === at) break;
      at = next;
    }
    this.pending = input.slice(at);
    return events;
  }

  /** Gives up waiting. Esc was typed; anything else is an Alt key or a broken sequence. */
  flush(): InputEvent[] {
    const { pending, pasted } = this;
    this.pending = "";
    this.pasted = undefined;
    if (pasted !== undefined) return [{ type: "paste", text: pasted + pending }];
    return pending.replaceAll(ESC, "") === "" ? [...pending].map(() => ({ type: "key", key: "escape" })) : [];
  }

  private readKey(input: string, at: number, events: InputEvent[]): number {
    const character = String.fromCodePoint(input.codePointAt(at) ?? 0);
    const endsReturn = this.afterReturn && character === "\n";
    this.afterReturn = character === "\r";
    if (character === ESC) return this.readEscaped(input, at, events);
    const key = characterKey(character);
    if (key !== undefined && !endsReturn) events.push({ type: "key", key });
    return at + character.length;
  }

  private readEscaped(input: string, at: number, events: InputEvent[]): number {
    // Some terminals send Alt with an arrow as a second ESC.
    const start = input[at + 1] === ESC ? at + 2 : at + 1;
    WHOLE.lastIndex = UNFINISHED.lastIndex = start;
    const sequence = WHOLE.exec(input)?.[0];
    if (sequence !== undefined) {
      const column = CURSOR_REPORT.exec(sequence)?.[1];
      if (sequence === PASTE_START) this.pasted = "";
      else if (column !== undefined) this.onCursor?.(Number(column) - 1);
      else if (start === at + 1) events.push(...[sequenceEvent(sequence) ?? []].flat());
      return start + sequence.length;
    }
    if (UNFINISHED.test(input)) return at;
    const next = String.fromCodePoint(input.codePointAt(at + 1) ?? 0);
    if (next === ESC) events.push({ type: "key", key: "escape" });
    // Ctrl-C must always get through.
    if (next === ESC || next === "\x03") return at + 1;
    if (!REPLY_OPENERS.includes(next)) return at + 1 + next.length;
    // ST is ESC and a backslash, which is then dropped as an Alt key would be.
    const length = input.slice(at + 2).search(/\p{Cc}/u);
    return length < 0 ? at : at + 2 + length + Number(input[at + 2 + length] === "\x07");
  }

  private readPaste(input: string, at: number, events: InputEvent[]): number {
    const end = input.indexOf(PASTE_END, at);
    // The last few characters may be the start of the end marker.
    const upTo = end >= 0 ? end : Math.max(at, input.length - PASTE_END.length + 1);
    const text = (this.pasted + input.slice(at, upTo)).slice(0, LONGEST_PASTE);
    this.pasted = end >= 0 ? undefined : text;
    if (end < 0) return upTo;
    events.push({ type: "paste", text });
    return end + PASTE_END.length;
  }
}
