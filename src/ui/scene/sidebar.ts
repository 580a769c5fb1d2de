import type { Point } from "../../core/grid.js";
import type { Scene, SceneItem, SceneMonster } from "../../play/scene/scene.js";
import { capitalised, withoutArticle } from "../../text/names.js";
import { movesBetween } from "../geometry.js";
import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import type { Style } from "../terminal/style.js";
import { type Span, spansOf, type Text, textWidth, truncate } from "../terminal/text.js";
import { bar, healthStyle } from "../widgets/bar.js";
import { monsterLook } from "./looks.js";

/** One line of the sidebar. The note goes at its right, and `about` is what a click on it means. */
export interface Row {
  readonly text: Text;
  readonly note?: Text;
  readonly about?: SceneItem | SceneMonster;
}

/** A sidebar this wide has room for whole names and the whole pack. */
const WIDE = 34;
const ALARM: Style = { ...INK.danger, inverse: true };
const DEADLY = ["sliming", "sinking"];
const THREATS: Readonly<Record<string, string>> = {
  wand: "wand drawn",
  breath: "about to breathe",
  ball: "about to hurl",
};
const FOOTINGS: Readonly<Record<string, string>> = {
  I: "on ice",
  P: "on water",
  "}": "on water",
  L: "on lava",
  "^": "in a pit",
};
const CHARGES = / \((\d+)\)$/;
const STICK_OF = /(wand|staff) of /;
const SPARE_WORDS = [/^(blessed|uncursed) /, STICK_OF, /[+-]\d+ /];
const BLANK: Row = { text: "" };

export const heading = (text: string): Row => ({ text: { text, ...INK.heading } });
const label = (text: string): Span => ({ text, ...INK.muted });

function gauge(name: string, now: number, most: number, width: number, style?: Style): Row {
  const figures = `${now}/${most}`.padEnd(7);
  const ink = style ?? healthStyle(now / most);
  return { text: [label(`${name} `), { text: figures, ...ink, bold: true }], note: bar(now / most, width - 11, ink) };
}

export function healthRow({ hero }: Scene, width: number): Row {
  return gauge("HP", hero.hp, hero.maxHp, width);
}

/** Ground that matters, and that a creature's glyph hides. */
function footing({ terrain }: Scene, { x, y }: Point): string[] {
  const words = FOOTINGS[terrain[y]?.[x] ?? "?"];
  return words === undefined ? [] : [words];
}

function statusRows(scene: Scene): Row[] {
  const { hero } = scene;
  const rows: Row[] = Object.entries(hero.statuses).map(([name, turns]) => ({
    text: { text: capitalised(name), ...(DEADLY.includes(name) ? ALARM : name === "fast" ? INK.good : INK.warning) },
    note: `${turns}`,
  }));
  if (hero.held) rows.push({ text: { text: "Held", ...ALARM } });
  for (const words of footing(scene, hero)) rows.push({ text: { text: capitalised(words), ...INK.warning } });
  if (hero.warded) rows.push({ text: { text: "On Elbereth", ...INK.good } });
  return rows;
}

const chargesOf = ({ name }: SceneItem) => CHARGES.exec(name)?.[1];

/** Sheds the words that matter least until a name fits. */
function shortened(name: string, room: number): string {
  const shed = (text: string, words: RegExp) => (text.length > room ? text.replace(words, "") : text);
  return SPARE_WORDS.reduce(shed, name);
}

function itemRow(item: SceneItem, width: number): Row {
  const charges = chargesOf(item);
  const name = withoutArticle(item.name.replace(CHARGES, ""));
  const state = item.bagged ? "in bag" : item.worn ? "in use" : undefined;
  const note = state === undefined ? (charges ?? (item.itemClass === "wand" ? "?" : "")) : label(state);
  const text = shortened(width >= WIDE ? name : name.replace(STICK_OF, ""), width - textWidth(note) - 3);
  return {
    text: [
      { text: `${item.letter} `, ...INK.key },
      { text, ...(charges === "0" ? INK.disabled : {}) },
    ],
    note,
    about: item,
  };
}

function monsterRows(monster: SceneMonster, scene: Scene, width: number): Row[] {
  const isWide = width >= WIDE;
  const { glyph, style } = monsterLook(monster, scene.monsters);
  const { hp, maxHp, threat, conditions } = monster;
  const health = [label(isWide ? `${hp}/${maxHp} ` : ""), ...bar(hp / maxHp, isWide ? 10 : 5)];
  const state = [...conditions, ...footing(scene, monster)].join(", ");
  const fits = monster.name.length + state.length + textWidth(health) + 4 <= width;
  const isLong = monster.name.length + textWidth(health) + 3 > width;
  const text = [{ text: glyph, ...style }, ` ${monster.name}`, label(fits ? ` ${state}` : "")];
  const rows: Row[] = [{ text, note: isLong ? bar(hp / maxHp, 3) : health, about: monster }];
  if (threat !== null) rows.push({ text: ["  ", { text: THREATS[threat] ?? threat, ...ALARM }], about: monster });
  else if (!fits && state !== "") rows.push({ text: label(`  ${state}`), about: monster });
  return rows;
}

function cut(rows: readonly Row[], room: number): readonly Row[] {
  return rows.length <= room ? rows : [...rows.slice(0, Math.max(0, room - 1)), { text: label("  and more") }];
}

/** The hero, the wands and the monsters in sight, most pressing first. `load` is the weight carried and its limit. */
export function sidebarRows(scene: Scene, { width, height }: Canvas, load?: string): Row[] {
  const { hero } = scene;
  const isWide = width >= WIDE;
  const top: Row[] = [
    { text: { text: hero.role ?? "Hero", ...INK.title }, note: [label("level "), `${hero.level}`] },
    healthRow(scene, width),
    ...(hero.maxMana > 0 ? [gauge("MP", hero.mana, hero.maxMana, width, { fg: 111 })] : []),
    { text: [label("AC "), `${hero.ac} `, label("$"), `${hero.gold}`], note: load ? [label("Wt "), load] : "" },
    ...statusRows(scene),
  ];
  const range = (monster: SceneMonster) => (monster.threat === null ? movesBetween(hero, monster) : 0);
  const isScenery = ({ name }: SceneMonster) => Number(name === "mirror");
  const isSpent = (item: SceneItem) => Number(chargesOf(item) === "0");
  const monsters = scene.monsters
    .toSorted((a, b) => isScenery(a) - isScenery(b) || range(a) - range(b))
    .slice(0, height)
    // One mirror says what the glyph is. A hall full of them would crowd out the wands.
    .filter((monster, index, all) => !isScenery(monster) || index === all.findIndex(isScenery))
    .flatMap((monster) => monsterRows(monster, scene, width));
  const items = scene.inventory
    .filter(({ itemClass, name }) => isWide || itemClass === "wand" || CHARGES.test(name))
    .sort((a, b) => isSpent(a) - isSpent(b))
    .map((item) => itemRow(item, width));
  const room = height - top.length - 4;
  const shownItems = cut(
    items,
    Math.max(3, monsters.length > 0 ? room - Math.min(monsters.length, room >> 1) : room + 2),
  );
  return [
    ...top,
    ...(items.length > 0 ? [BLANK, heading(isWide ? "Pack" : "Wands"), ...shownItems] : []),
    ...(monsters.length > 0 ? [BLANK, heading("In sight"), ...cut(monsters, room - shownItems.length)] : []),
  ];
}

export function drawRows(canvas: Canvas, rows: readonly Row[]): void {
  const lines = cut(rows, canvas.height).map(({ text, note = "" }) => {
    const room = canvas.width - textWidth(note);
    const start = truncate(text, room - (note === "" ? 0 : 1));
    return [...spansOf(start), " ".repeat(Math.max(0, room - textWidth(start))), ...spansOf(note)];
  });
  canvas.box("sidebar", lines);
}
