import type { Scene, SceneItem } from "../../play/scene/scene.js";
import { capitalised, withoutArticle } from "../../text/names.js";
import { INK } from "../palette.js";
import type { Style } from "../terminal/style.js";
import { type Span, textWidth, wrap } from "../terminal/text.js";
import { bar, healthStyle } from "../widgets/bar.js";
import { itemLook } from "./looks.js";
import { ALARM, footing, monsterRows, wardRows } from "./monster-rows.js";
import { BLANK, label, Need, type Row } from "./rows.js";

const DEADLY = ["sliming", "sinking"];
const CHARGES = / \((\d+)\)$/;
const REFLECTIONS = / \((\d+) left\)$/;
const KIND_OF = /(wand|staff|potions?|scrolls?|ring|amulet) of /;
const SPARE_WORDS = [/^(blessed|uncursed) /, KIND_OF, /[+-]\d+ /];
/** An old save or a map may hold more wands than a belt. More than this many go several to a row. */
const MOST_WAND_ROWS = 6;
const KNACK_INK = { fg: 117 } as const;

function gauge(name: string, now: number, most: number, width: number, style?: Style): Row {
  const ink = style ?? healthStyle(now / most);
  const text = [label(`${name} `), { text: `${now}/${most}`.padEnd(7), ...ink, bold: true }];
  return { text, note: bar(now / most, width - 11, ink), need: style === undefined ? Need.Vital + 1 : Need.Useful };
}

/** Health, mana, and whatever ails or shields the hero. */
export function healthRows(scene: Scene, width: number): Row[] {
  const { hero } = scene;
  const ground = footing(scene, hero);
  const reflections = scene.inventory.flatMap(({ name, worn }) => (worn && REFLECTIONS.exec(name)?.[1]) || []);
  const blows = scene.monsters.reduce((sum, { strikes }) => sum + (strikes ?? 0), 0);
  const harms = [blows, ...scene.intents.map((intent) => intent.hero?.damage ?? 0)];
  const total = Math.round(harms.reduce((sum, harm) => sum + harm, 0));
  const coming = total >= hero.hp ? "DEADLY" : total === blows ? "Blows" : "Harm";
  const states: Span[] = [
    ...(blows > 0 || harms.filter(Math.round).length > 1
      ? [{ text: `${coming}\u00a0next\u00a0turn\u00a0~${total}`, ...(total >= hero.hp ? ALARM : INK.danger) }]
      : []),
    ...(scene.monsters.some(({ strikesPack }) => strikesPack)
      ? [{ text: "Blows\u00a0risk\u00a0your\u00a0pack", ...INK.danger }]
      : []),
    ...Object.entries(hero.statuses).map(([name, turns]) => ({
      text: `${capitalised(name)}\u00a0${turns}`,
      ...(DEADLY.includes(name) ? ALARM : name === "fast" ? INK.good : INK.warning),
    })),
    ...(hero.held ? [{ text: "Held", ...ALARM }] : []),
    ...(ground === undefined
      ? []
      : [{ text: `${ground === "pit" ? "In\u00a0a" : "On"}\u00a0${ground}`, ...INK.warning }]),
    ...reflections.map((count) => ({ text: `Reflects\u00a0${count}`, ...INK.good })),
    ...(hero.warded ? [{ text: "On\u00a0Elbereth", ...INK.good }] : []),
  ];
  const mana = hero.maxMana > 0 ? [gauge("MP", hero.mana, hero.maxMana, width, { fg: 111 })] : [];
  return [gauge("HP", hero.hp, hero.maxHp, width), ...mana, ...runOn(states, width, Need.Vital)];
}

/** Phrases side by side, on as few rows as will hold them. A phrase is kept whole by its no-break spaces. */
function runOn(phrases: readonly Span[], width: number, need: number): Row[] {
  const lines = phrases.length === 0 ? [] : wrap(phrases.flatMap((span) => [span, "  "]).slice(0, -1), width);
  return lines.map((spans) => ({
    text: spans.map((span) => ({ ...span, text: span.text.replaceAll("\u00a0", " ") })),
    need,
  }));
}

const DARE_INK = { fg: 222 } as const;

/** It is wanted most in a fight, so it does not give way to the pack or the dozers. */
export function dareRows({ dare }: Scene, news: readonly Row[] = []): Row[] {
  if (dare === null) return [];
  const { brief, progress, goal } = dare;
  if (progress >= goal) return [{ text: { text: "Dare won", ...INK.good }, need: Need.Extra }];
  const need = news[0]?.need ?? Need.Useful + 0.5;
  return [{ text: { text: `Dare ${progress}/${goal} ${brief}`, ...DARE_INK }, need }, ...news];
}

const chargesOf = ({ name }: SceneItem) => CHARGES.exec(name)?.[1];
const isWand = (item: SceneItem) => item.itemClass === "wand" || chargesOf(item) !== undefined;

/** Sheds the words that matter least until a name fits. */
function shortened(name: string, room: number): string {
  const shed = (text: string, words: RegExp) => (text.length > room ? text.replace(words, "") : text);
  return SPARE_WORDS.reduce(shed, withoutArticle(name.replace(CHARGES, "")));
}

/** While one wand is aimed, the others give way to its victims. */
function wandRow(item: SceneItem, width: number, aimed: string | undefined, shot: readonly Span[] = []): Row {
  const isAimed = item.letter === aimed;
  const charges = chargesOf(item) ?? "?";
  const note = item.bagged ? [label("in bag "), charges] : [...shot, charges.padStart(shot.length > 0 ? 3 : 0)];
  const name = shortened(item.name.replace(KIND_OF, ""), width - textWidth(note) - 3);
  const need = aimed === undefined || isAimed ? Need.Vital : Need.Useful + 0.75;
  const ink = isAimed ? INK.selected : charges === "0" ? INK.disabled : {};
  const key = { text: item.letter, ...INK.key };
  return { text: [key, isAimed ? "►" : " ", { text: name, ...ink }], note, about: item, need };
}

/** By a wand's letter, the way of its best shot and whom that would hit. */
export type BestShots = ReadonlyMap<string, readonly Span[]>;

/** Every wand with its charges. `aimed` is the letter of one to mark. */
export function beltRows({ inventory }: Scene, width: number, aimed?: string, shots?: BestShots): Row[] {
  const wands = inventory.filter(isWand);
  if (wands.length <= MOST_WAND_ROWS) return wands.map((item) => wandRow(item, width, aimed, shots?.get(item.letter)));
  const across = Math.ceil(wands.length / MOST_WAND_ROWS);
  const column = Math.floor((width + 1) / across);
  const cell = (item: SceneItem): Span[] => {
    const charges = chargesOf(item) ?? "?";
    const room = Math.max(0, column - charges.length - 3);
    const name = shortened(item.name, 0).slice(0, room).padEnd(room);
    const ink = item.letter === aimed ? INK.selected : charges === "0" ? INK.disabled : {};
    return [{ text: `${item.letter} `, ...INK.key }, { text: name + charges, ...ink }, { text: " " }];
  };
  return Array.from({ length: Math.ceil(wands.length / across) }, (_, row) => ({
    text: wands
      .slice(row * across, (row + 1) * across)
      .flatMap(cell)
      .slice(0, -1),
    need: Need.Vital,
  }));
}

function packRow(item: SceneItem, width: number): Row {
  const { glyph, style } = itemLook(item.itemClass);
  const sign = { text: glyph, ...style };
  const note = label(item.bagged ? "in bag" : "");
  const text = [{ text: `${item.letter} `, ...INK.key }, sign, ` ${shortened(item.name, width - textWidth(note) - 5)}`];
  return { text, note, about: item, need: Need.Extra };
}

/** What a terminal cannot strike through is ruled through instead. */
function lostRow(name: string, width: number, isFlashing: boolean): Row {
  const words = shortened(name, width - 4).replaceAll(" ", "─");
  return { text: { text: `× ${words}`.padEnd(width, "─"), ...INK.danger, inverse: isFlashing }, need: Need.Vital };
}

export interface SidebarExtras {
  /** The names of what the last action destroyed in the hero's pack. */
  readonly lost: readonly string[];
  /** Whether the last of them is going at this moment. */
  readonly isLosing: boolean;
  readonly shots?: BestShots | undefined;
}

/** The hero, the belt, the monsters in sight and the pack. A fight crowds out the pack, and never a wand. */
export function sidebarRows(scene: Scene, width: number, { lost, isLosing, shots }: SidebarExtras): Row[] {
  const { hero } = scene;
  const knacks = hero.knacks.map((name) => ({ text: name.replaceAll(" ", "\u00a0"), ...KNACK_INK }));
  const monsters = monsterRows(scene, width);
  const pack = scene.inventory.filter((item) => !isWand(item) && !item.worn).map((item) => packRow(item, width));
  const section = (rows: readonly Row[], need: number) => (rows.length > 0 ? [{ ...BLANK, need }, ...rows] : []);
  return [
    {
      text: { text: hero.role ?? "Hero", ...INK.title },
      note: [label("AC"), `${hero.ac} `, label("$"), `${hero.gold}`],
      need: Need.Useful,
    },
    ...healthRows(scene, width),
    ...runOn(knacks, width, Need.Extra),
    ...dareRows(scene),
    ...section(beltRows(scene, width, undefined, shots), Need.Spacing),
    ...lost.map((name, index) => lostRow(name, width, isLosing && index === lost.length - 1)),
    ...section([...wardRows(scene), ...monsters], Need.Useful),
    ...section(pack, Need.Extra),
  ];
}
