import { DIRECTIONS } from "../../../core/direction.js";
import type { Aim } from "../../../engine/action.js";
import type { View } from "../../../engine/view.js";
import type { DareOdds } from "../../../play/aiming/dare-odds.js";
import type { Preview, Prospect } from "../../../play/aiming/preview.js";
import { surveyJob } from "../../../play/aiming/shots.js";
import { type AimOption, FAIR_CHANCE } from "../../../play/aiming/survey.js";
import { beltOf } from "../../../play/aiming/weapons.js";
import type { Scene } from "../../../play/scene/scene.js";
import type { Keymap } from "../../../storage/keymap.js";
import { percent } from "../../../text/names.js";
import { arrowOf } from "../../geometry.js";
import { INK } from "../../palette.js";
import { monsterLook } from "../../scene/looks.js";
import { monsterRow, monsterRows, wardRows } from "../../scene/monster-rows.js";
import { label, Need, type Row } from "../../scene/rows.js";
import type { BestShots } from "../../scene/sidebar.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { Style } from "../../terminal/style.js";
import { type Span, truncate } from "../../terminal/text.js";

const WORTH_A_ROW = 0.015;
/** The sidebar has no room for odds, so it leaves out a shot that will probably miss. */
const WORTH_A_HINT = 1 / 3;
const MOST_SIGNS = 5;
const COMPASS_CELL = 9;
export const COMPASS_WIDTH = 3 * COMPASS_CELL;

/** Chances are in percent, as the heading says, so that a name has room beside them. */
function figures({ hit, killed, damage }: Prospect, ink: Style): Span[] {
  const cell = (text: string, style: Style): Span => ({
    text: text.padStart(4),
    ...(text === "0" ? INK.frame : style),
  });
  const chance = (value: number) => percent(value).slice(0, -1);
  return [
    { ...cell(chance(hit), ink), text: chance(hit).padStart(3) },
    cell(killed === null ? "?" : chance(killed), { ...ink, bold: true }),
    cell(killed === null ? "?" : `${Math.round(damage)}`, {}),
  ];
}

function asideRows(
  { who, effects, drowns, reflects, resists, damage }: Prospect,
  need: number,
  strikes: number | null = null,
): Row[] {
  const asides = [
    ...(strikes === null ? [] : [strikes > 0 ? `hits you ~${strikes}` : "hits you"]),
    ...(drowns ? [who.inventory.length > 0 && !who.isHero ? "drowns, loot and all" : "drowns"] : []),
    ...(reflects
      ? [damage > 0 ? "reflects the ray" : "reflects it"]
      : resists
        ? [who.isHero ? "resisted" : "resists it"]
        : []),
    ...effects.filter(({ chance }) => chance >= WORTH_A_ROW).map(({ name, chance }) => `${name} ${percent(chance)}`),
  ];
  const pairs = asides.flatMap((aside, index) => (index % 2 ? [] : [[aside, asides[index + 1] ?? []].flat()]));
  const lines = pairs.flatMap((pair) => (pair.join(", ").length <= 21 ? [pair.join(", ")] : pair));
  return lines.map((text) => ({ text: { text: `  ${text}`, ...INK.warning }, need }));
}

/** The table of chances beside a preview: the hero if at risk, those in the path, and then the other monsters. */
export function previewRows({ hero, atRisk, monsters }: Preview, scene: Scene, width: number): Row[] {
  const isStruck = (id: number) => monsters.some(({ who }) => who.id === id);
  const struck = monsters.flatMap((prospect) => {
    const monster = scene.monsters.find(({ id }) => id === prospect.who.id);
    if (monster === undefined) return [];
    const row = monsterRow(monster, scene, width, figures(prospect, INK.good));
    const need = prospect.reached >= FAIR_CHANCE ? Need.Pressing : Need.Useful;
    return [
      { ...row, need: Math.max(row.need, need + 0.5) },
      ...(prospect.reached < FAIR_CHANCE ? [] : asideRows(prospect, need, monster.strikes)),
    ];
  });
  const ownRisk = hero.hit >= FAIR_CHANCE ? Need.Pressing : Need.Extra;
  const others = monsterRows(scene, width, ({ id }) => isStruck(id)).map((row) => ({
    ...row,
    need: row.need >= Need.Vital ? row.need : Need.Useful,
  }));
  return [
    ...wardRows(scene),
    { text: label("chance %"), note: { text: "hit die dmg", ...INK.heading }, need: Need.Vital },
    ...struck,
    { text: [{ text: "@", ...INK.strong }, " you"], note: figures(hero, INK.danger), need: Need.Vital },
    ...asideRows({ ...hero, resists: hero.resists && hero.hit >= FAIR_CHANCE }, ownRisk),
    ...atRisk
      .filter(({ chance }) => chance >= WORTH_A_ROW)
      .map(({ name, chance }) => ({
        text: label(`  ${name.length > width - 7 ? name.replace(/^\w+ of /, "") : name}`),
        note: { text: percent(chance), ...INK.warning },
        need: ownRisk - 0.5,
      })),
    ...(others.length > 0 ? [{ text: "", need: Need.Spacing }, ...others] : []),
  ];
}

/** What a shot may do for the dare. The chance comes of trials, so it is given in tenths. */
export function dareOddsRows({ wins, gains }: DareOdds): Row[] {
  const [chance, verb] = wins >= FAIR_CHANCE ? [wins, "win it"] : [gains, "add to it"];
  const text = `  ~${Math.round(10 * chance) * 10}% to ${verb}`;
  return chance < FAIR_CHANCE ? [] : [{ text: { text, ...INK.good }, need: Need.Pressing }];
}

/** The glyphs of those whom a shot is likely to hit. Those who would probably die of it are inverted. */
export function victimSigns({ monsters, hero }: Preview, scene: Scene): Span[] {
  const signs = monsters.flatMap(({ who, hit, killed }) => {
    const monster = scene.monsters.find(({ id }) => id === who.id);
    if (monster === undefined || Math.max(hit, killed ?? 0) < FAIR_CHANCE) return [];
    const { glyph, style } = monsterLook({ ...monster, threat: null });
    return [{ text: glyph, ...style, inverse: (killed ?? 0) >= 0.5, dim: hit < 0.5 }];
  });
  return hero.hit >= FAIR_CHANCE ? [{ text: "@", ...INK.danger }, ...signs] : signs;
}

/** What has been found so far of each wand's best shot, so that nobody need aim just to learn that there is none. */
export function bestShots(view: View, scene: Scene): BestShots {
  const found = beltOf(view).flatMap((weapon) => {
    const best = surveyJob(view, weapon, "rough").result?.hits[0];
    if (best === undefined || weapon.letter === undefined || weapon.backfires) return [];
    const { aim, preview } = best;
    if (preview.monsters.every(({ hit, killed }) => Math.max(hit, killed ?? 0) < WORTH_A_HINT)) return [];
    const way = aim.type === "direction" ? arrowOf(aim.direction.dx, aim.direction.dy) : "*";
    return [[weapon.letter, [{ text: way, ...INK.key }, ...victimSigns(preview, scene).slice(0, MOST_SIGNS)]] as const];
  });
  return new Map(found);
}

/** What all eight directions would hit, laid out as they lie. A click on one aims that way. */
export function drawCompass(canvas: Canvas, options: readonly AimOption[], aimed: Aim, scene: Scene, keymap: Keymap) {
  for (const direction of DIRECTIONS) {
    const option = options.find(({ aim }) => aim.type === "direction" && aim.direction === direction);
    const { keys } = keymap.binding(`move-${direction.name}`);
    const key = keys.find((each) => each.length === 1) ?? " ";
    const arrow = arrowOf(direction.dx, direction.dy);
    const signs = option === undefined ? [] : victimSigns(option.preview, scene);
    const isAimed = aimed.type === "direction" && aimed.direction === direction;
    const cell = canvas.region((direction.dx + 1) * COMPASS_CELL, direction.dy + 1, COMPASS_CELL - 1, 1);
    const ink = isAimed ? INK.selected : signs.some(({ text }) => text !== "@") ? INK.key : INK.frame;
    const gap = option === undefined || option.preview.odds.isExact ? " " : { text: "~", ...INK.muted };
    cell.text(0, 0, truncate([{ text: key + arrow, ...ink }, gap, ...signs], cell.width));
    if (keys[0] !== undefined) cell.clickAs(keys[0]);
  }
  const isExact = options.every(({ preview }) => preview.odds.isExact);
  const last = isExact ? [{ text: "@", ...INK.danger }, " you"] : ["~ estimate"];
  canvas.text(0, 3, [{ text: " ", inverse: true }, " likely kill  ", ...last], INK.muted);
}
