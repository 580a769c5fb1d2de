import { NameIndex } from "../core/names.js";

/** All that tells one bot from another. */
export interface Style {
  readonly name: string;
  /** Whether it uses wands, horns and attack spells at all. */
  readonly zaps: boolean;
  /** Whether it counts what a ray does to monsters after its first bounce. */
  readonly banks: boolean;
}

export const STYLES: readonly Style[] = [
  { name: "brawler", zaps: false, banks: false },
  { name: "gunner", zaps: true, banks: false },
  { name: "tactician", zaps: true, banks: true },
];

export const styles = NameIndex.of("bot", STYLES);
