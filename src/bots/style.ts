import { NameIndex } from "../core/names.js";

/** All that tells one bot from another. */
export interface BotStyle {
  readonly name: string;
  /** Whether it uses wands, horns and attack spells at all. */
  readonly zaps: boolean;
  /** Whether it counts what a shot does to monsters after its first bounce. */
  readonly banks: boolean;
  /** Whether it makes for the stairs, and fights only what it cannot leave behind. */
  readonly runs: boolean;
}

export const TACTICIAN: BotStyle = { name: "tactician", zaps: true, banks: true, runs: false };

/** The bots that play when none is named. */
export const STYLES: readonly BotStyle[] = [
  { ...TACTICIAN, name: "brawler", zaps: false },
  { ...TACTICIAN, name: "gunner", banks: false },
  TACTICIAN,
];

export const styles = NameIndex.of("bot", [...STYLES, { ...TACTICIAN, name: "runner", runs: true }]);
