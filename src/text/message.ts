import { capitalised } from "./names.js";

/** How much a message should stand out. A loss is something of the hero's destroyed. */
export type Tone = "quiet" | "plain" | "good" | "loss" | "warning" | "danger";

export interface Message {
  readonly text: string;
  readonly tone: Tone;
}

/**
 * One event in words: what is said of the hero, and of a monster that the hero sees, with their tones. `{who}` is the
 * monster and `{what}` the item or ray. An empty sentence says nothing.
 */
export type Phrase = readonly [ofHero: string, heroTone: Tone, ofMonster?: string, monsterTone?: Tone];

/** Each sentence, split around its blanks. There are only as many as there are phrases. */
const pieces = new Map<string, readonly string[]>();

/** Fills in a sentence's `{who}` and `{what}`. */
export function worded(sentence: string, tone: Tone, who: string, what: string): Message | null {
  if (sentence === "") return null;
  let parts = pieces.get(sentence);
  if (parts === undefined) {
    parts = capitalised(sentence).split(/(\{who\}|\{what\})/);
    pieces.set(sentence, parts);
  }
  let text = parts[0] ?? "";
  for (let index = 1; index < parts.length; index += 2) {
    const word = parts[index] === "{who}" ? who : what;
    text += (text === "" ? capitalised(word) : word) + parts[index + 1];
  }
  return { text, tone };
}
