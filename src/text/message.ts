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
