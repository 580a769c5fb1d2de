import type { InputEvent } from "./events.js";
import { characterKey, sequenceEvent } from "./sequences.js";

const ESC = "\x1b";
const PASTE_START = "[200~";
const PASTE_END = "\x1b[201~";
const LONGEST_PASTE = 1 << 17;

// What follows ESC: an old-style mouse report, a Linux console function key, or a CSI or SS3 sequence.
const WHOLE = /\[M[\s\S]{3}|\[\[[A-Z]|\[(?![M[])[0-?]{0,32}[$@-~]|O\d?[A-Za-y]/y;
const UNFINISHED = /(\[M[\s\S]{0,2}|\[\[|\[[0-?]{0,32}|O\d?)?$/y;

/** How long to wait for the rest, in milliseconds. A lone ESC is usually the key, so it cannot wait long. */
const PATIENCE = { escape: 30, sequence: 500, paste: 2000 };

/** Turns a terminal's bytes into events, however the bytes are divided between reads. */
export class InputDecoder {
  private readonly utf8 = new TextDecoder();
  private pending = "";
  private pasted: string | undefined;
  private afterReturn = false;

  /** If set, call `flush` when no more bytes have come for this many milliseconds. */
  get patience(): number | undefined {
    if (this.pasted !== undefined) return PATIENCE.paste;
    if (this.pending === "") return undefined;
    return this.pending === ESC ? PATIENCE.escape : PATIENCE.sequence;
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

  /** Gives up waiting. Esc, perhaps with one more key, was typed; anything longer is a broken sequence. */
  flush(): InputEvent[] {
    const { pending, pasted } = this;
    this.pending = "";
    this.pasted = undefined;
    if (pasted !== undefined) return [{ type: "paste", text: pasted + pending }];
    return pending.length > 2 ? [] : [...pending].map((key) => ({ type: "key", key: characterKey(key) ?? key }));
  }

  private readKey(input: string, at: number, events: InputEvent[]): number {
    const character = String.fromCodePoint(input.codePointAt(at) ?? 0);
    const endsReturn = this.afterReturn && character === "\n";
    this.afterReturn = character === "\r";
    if (character === ESC) {
      WHOLE.lastIndex = UNFINISHED.lastIndex = at + 1;
      const sequence = WHOLE.exec(input)?.[0];
      if (sequence !== undefined) {
        if (sequence === PASTE_START) this.pasted = "";
        const event = sequenceEvent(sequence);
        if (event !== undefined) events.push(event);
        return at + 1 + sequence.length;
      }
      if (UNFINISHED.test(input)) return at;
    }
    const key = characterKey(character);
    if (key !== undefined && !endsReturn) events.push({ type: "key", key });
    return at + character.length;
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
