import { SPECIES } from "../../content/species.js";
import { TERRAIN_RECORDS } from "../../engine/terrain.js";
import { monsterGlyph } from "../../play/scene/picture.js";
import type { Scene, SceneMonster } from "../../play/scene/scene.js";
import { COLOURS } from "../palette.js";
import type { Style } from "../terminal/style.js";
import { alikeOf } from "./lookalikes.js";

/** How a thing is drawn. No two share both a glyph and the styles that survive without colour. */
export interface Appearance {
  readonly name: string;
  readonly glyph: string;
  readonly ascii: string;
  readonly style: Style;
  /** Whether it covers both cells of a wide square. */
  readonly fills: boolean;
}

function look(name: string, [glyph = " ", ascii = glyph]: string, style: Style = {}, fills = false): Appearance {
  return { name, glyph, ascii, style, fills };
}

export function glyphOf(appearance: Appearance, ascii: boolean): string {
  return ascii ? appearance.ascii : appearance.glyph;
}

/** By the glyphs of a scene. Walls, stone and floors take their colours from the area. */
export const TERRAIN_LOOKS: Readonly<Record<string, Appearance>> = Object.fromEntries(
  TERRAIN_RECORDS.flatMap(({ name, stored, look: drawn }) => {
    if (drawn === undefined) return [];
    const { glyphs, fills, ...style } = drawn;
    return [[stored, look(name, glyphs, style, fills)]];
  }),
);

/** Without NetHack's furniture, which only maps hold. */
export const DUNGEON_LOOKS = Object.values(TERRAIN_LOOKS).filter(({ name }) =>
  TERRAIN_RECORDS.some((terrain) => terrain.name === name && !terrain.furniture),
);

export const ITEM_LOOKS: Readonly<Record<string, Appearance>> = {
  wand: look("wand", "√_", { fg: 87, bold: true }),
  potion: look("potion", "!", { fg: 213, bold: true }),
  scroll: look("scroll", "?", { fg: 230, bold: true }),
  spellbook: look("spellbook", "¶+", { fg: 141, underline: true }),
  ring: look("ring", "=", { fg: 220, bold: true }),
  amulet: look("amulet", "♀`", { fg: 214, bold: true }),
  armor: look("armour", "[", { fg: 110 }),
  weapon: look("weapon", ")", { fg: 152 }),
  tool: look("tool", "(", { fg: 180 }),
  gold: look("gold", "$", { fg: 220, bold: true }),
};
const REMAINS = look("remains", "%%", { fg: 113, underline: true });

export function itemLook(itemClass: string): Appearance {
  return ITEM_LOOKS[itemClass] ?? REMAINS;
}

export const MARKS = {
  hero: look("you", "@", { fg: 231, bold: true }),
  site: look("a place to trade", "⌂$", { fg: 220, inverse: true }),
  engraving: look("engraving", "ε.", { fg: 189, underline: true }),
  steam: look("steam", "§*", { fg: 252 }, true),
  sensed: look("something unseen", "I", { fg: 203, bold: true }),
  underFire: look("under fire", "×x", { fg: 203 }),
} as const;

const INKS: Readonly<Record<string, number>> = COLOURS;
/** For species that share a letter, in turn. These tell them apart without colour. */
const ACCENTS: readonly Style[] = [{ bold: true }, { bold: true, underline: true }, { underline: true }, {}];

const ACCENT_OF = new Map(
  SPECIES.map((species) => {
    const rank = SPECIES.filter(({ glyph }) => glyph === species.glyph).indexOf(species);
    return [species.name, ACCENTS[rank % ACCENTS.length]];
  }),
);

/** A species always looks the same, whoever else is in sight. Only the hero is ever `@`. */
export function monsterLook(monster: SceneMonster): Appearance {
  const style = { fg: INKS[monster.colour], ...(ACCENT_OF.get(monster.name) ?? ACCENTS[2]) };
  const alarmed = { ...style, fg: 196, bg: 231, inverse: true };
  return look(monster.name, monsterGlyph(monster), monster.threat === null ? style : alarmed);
}

/** Follows a monster's letter: its ward, which a crowded sidebar may have no room to say, or else its row's number. */
export function tagOf(scene: Scene, monster: SceneMonster): string {
  const { name, wards } = monster;
  if (wards.includes("veil")) return ")";
  return wards.includes("reflection") && name !== "mirror" ? "]" : alikeOf(scene, monster).number;
}

/** In the glyphs of a scene: the ground that anything else may be drawn over. */
export const BARE_GROUND = ".:#";
