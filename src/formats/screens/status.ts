import type { TomlTable } from "../toml/patch.js";
import { withoutCodes } from "./cells.js";

/** What a screen's status lines say. */
export interface StatusLines {
  /** Keys of a map's `[hero]`. */
  readonly hero: TomlTable;
  readonly depth: number | undefined;
  /** The plane or the quest level, in lower case, if the hero is on one. */
  readonly place: string | undefined;
  readonly isPolymorphed: boolean;
  readonly isAloft: boolean;
}

// A border can put the letter x right before a word.
export const HIT_POINTS = /(?<![a-wyz])(?:HP|Hit ?points)\s*:\s*(\d+)\s*\(\s*(\d+)\)/i;
const ARMOUR_CLASS = /(?<![a-wyz])(?:AC|Armor.class)\s*:\s*(-?\d+)/i;
/** A line that is part of the status, in the usual layout. */
export const STATUS_LINE = /\b(St|Dx|HP|Pw|AC|Dlvl|Dl|Xp|Exp|HD|T):\s*-?\d/;

/** The lines do not say how long a condition has left. */
const SOME_TURNS = 100;
/** NetHack shortens these when the line is full. */
const CONDITIONS = {
  blind: /\b(Blind|Blnd|Bl)\b/,
  deaf: /\b(Deaf|Def|Df)\b/,
  stunned: /\b(Stun|St(?!:))\b/,
  confused: /\b(Conf|Cnf|Cf)\b/,
  hallucinating: /\b(Hallu|Hal|Hl)\b/,
};

/** Whether text has NetHack's status lines. A TOML map may quote them. */
export function hasStatusLines(text: string): boolean {
  const plain = withoutCodes(text);
  return HIT_POINTS.test(plain) && ARMOUR_CLASS.test(plain) && !/^\s*["']?grid["']?\s*=/im.test(plain);
}

/** Reads text that holds the status and nothing else. */
export function readStatusLines(text: string): StatusLines {
  const figure = (pattern: RegExp, group = 1): number | undefined => {
    const found = pattern.exec(text)?.[group];
    return found === undefined ? undefined : Number(found);
  };
  // The hero's name comes before the figures, and may be any word.
  const afterName = text.replace(/^.*?(?=\bSt:\d)/m, "");
  const [now, most] = [figure(HIT_POINTS), figure(HIT_POINTS, 2)];
  // A dumplog shows the HP of the dead.
  const hp = now || most;
  const conditions = Object.entries(CONDITIONS).filter(([, pattern]) => pattern.test(afterName));
  const isAloft = /\b(Lev|Lv|Fly|Fl)\b/.test(afterName);
  return {
    hero: {
      hp,
      max_hp: hp === most ? undefined : most,
      level: figure(/\b(?:Xp|Exp|HD|Experience)\s*:\s*(\d+)/),
      ac: figure(ARMOUR_CLASS),
      strength: figure(/\b(?:St|Strength)\s*:\s*(\d+)/),
      dexterity: figure(/\b(?:Dx|Dexterity)\s*:\s*(\d+)/),
      constitution: figure(/\b(?:Co|Constitution)\s*:\s*(\d+)/),
      properties: isAloft ? ["levitation"] : undefined,
      statuses: Object.fromEntries(conditions.map(([status]) => [status, SOME_TURNS])),
    },
    depth: figure(/\bDl(?:vl)?:\s*(\d+)/),
    place: /\b(Air|Water|Fire|Earth|Astral|Home|End Game)\b/.exec(afterName)?.[1]?.toLowerCase(),
    isPolymorphed: /\bHD\s*:/.test(text),
    isAloft,
  };
}
