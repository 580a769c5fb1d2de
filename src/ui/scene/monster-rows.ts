import type { Point } from "../../core/grid.js";
import type { Scene, SceneMonster } from "../../play/scene/scene.js";
import { movesBetween } from "../geometry.js";
import { INK } from "../palette.js";
import { plainText, type Span, textWidth, truncate } from "../terminal/text.js";
import { healthStyle } from "../widgets/bar.js";
import { alikeOf, isScenery } from "./lookalikes.js";
import { itemLook, monsterLook, tagOf } from "./looks.js";
import { label, Need, type Row } from "./rows.js";

export const ALARM = { ...INK.danger, inverse: true } as const;

const FOOTINGS: Readonly<Record<string, string>> = { I: "ice", P: "water", "}": "water", L: "lava", "^": "pit" };
/** A narrow sidebar has room for one short word. These are in the order in which they matter. */
// biome-ignore format: a table
const SHORT_WORDS: Readonly<Record<string, string>> = {
  wand: "zap", breath: "breath", harpoon: "hook", "psi bolt": "psi", "touch of death": "death",
  stunned: "reels", asleep: "zzz", paralysed: "stuck", leaving: "leaving", shelter: "safe", blind: "blind", veil: "veil",
  sleeping: "zzz", dozing: "doze", reflection: "refl", deflection: "defl", refraction: "splits", spent: "spent", braced: "braced",
};
const IDLE = ["dozing", "sleeping", "asleep", "paralysed"];
const PRESSING = ["steals", "calling"];
const MOST_CARRIED = 3;

/** Ground that matters, and that a creature's glyph hides. */
export function footing({ terrain }: Scene, { x, y }: Point): string | undefined {
  return FOOTINGS[terrain[y]?.[x] ?? "?"];
}

export function monsterSign(scene: Scene, monster: SceneMonster): Span {
  const { glyph, style } = monsterLook(monster);
  return { text: glyph + tagOf(scene, monster), ...style };
}

const isIdle = ({ conditions }: SceneMonster) => conditions.some((condition) => IDLE.includes(condition));

/** Committed attacks by their harm, then bosses, then the awake and near. */
function worstFirst({ hero, monsters, intents }: Scene): SceneMonster[] {
  const menace = (monster: SceneMonster): number => {
    const intent = intents.findIndex(({ id }) => id === monster.id);
    if (monster.threat !== null) return 3000 - intent;
    return (
      (monster.boss ? 2000 : isScenery(monster) ? -1000 : isIdle(monster) ? 0 : 1000) - movesBetween(hero, monster)
    );
  };
  return monsters.toSorted((a, b) => menace(b) - menace(a));
}

/** A row for each set of like monsters, but for those left out. */
export function monsterRows(scene: Scene, width: number, isLeftOut = (_: SceneMonster) => false): Row[] {
  const listed = worstFirst(scene).filter((monster) => !isLeftOut(monster));
  return listed.flatMap((monster) => {
    const { members } = alikeOf(scene, monster);
    const alike = listed.filter((other) => members.includes(other));
    return alike[0] === monster ? monsterRow(monster, scene, width, stateOf(monster, scene, width), alike.length) : [];
  });
}

/** "kobold shaman" becomes "kob. shaman". */
function shortened(name: string, room: number): string {
  const over = name.length - room;
  return over <= 0
    ? name
    : name.replace(/^\S{4,}(?= )/, (word) => `${word.slice(0, Math.max(1, word.length - over - 1))}.`);
}

/** The line of one monster, or of several that are alike, with this note. */
export function monsterRow(
  monster: SceneMonster,
  scene: Scene,
  width: number,
  note: (Span | string)[],
  count = 1,
): Row {
  const sign = monsterSign(scene, monster);
  const times = count > 1 ? ` x${count}` : "";
  const room = width - textWidth([sign, times, ...note]) - 2;
  const name = { text: ` ${plainText(truncate(shortened(monster.name, room), room))}${times}`, bold: monster.boss };
  const isQuiet = isIdle(monster) || isScenery(monster);
  const need = monster.boss
    ? Need.Vital + 1
    : monster.threat !== null
      ? Need.Vital
      : isQuiet
        ? Need.Useful
        : Need.Pressing;
  return {
    text: [sign, name],
    note,
    about: monster,
    need,
    sign: { ...sign, text: sign.text.slice(0, 1).repeat(isScenery(monster) ? 1 : count) },
  };
}

const blowsText = (damage: number): Span => ({ text: damage > 0 ? `hits~${damage}` : "hits", ...INK.danger });

function stateOf(monster: SceneMonster, scene: Scene, width: number): (Span | string)[] {
  const { id, hp, maxHp, strikes, conditions, wards, carries } = monster;
  const isMissile = monster.threat === "ball" || monster.threat === "bolt";
  const ball = isMissile ? scene.intents.find((intent) => intent.id === id)?.name : undefined;
  const threat = ball?.replace(/ of .*/, "") ?? monster.threat;
  const states = isScenery(monster) ? [] : [...conditions, ...wards];
  const first = Object.keys(SHORT_WORDS).find((word) => states.includes(word));
  const short = (first === undefined ? (states[0] ?? footing(scene, monster)) : SHORT_WORDS[first]) ?? "";
  const whole = [...states, footing(scene, monster) ?? []].flat().join(", ").replace("stunned", "reeling");
  const pack = [...new Set(carries.map(({ itemClass }) => itemLook(itemClass)))].slice(0, MOST_CARRIED);
  const tail = [
    ...pack.map(({ glyph, style }) => ({ text: glyph, ...style })),
    { text: ` ${hp}`.padStart(3), ...healthStyle(hp / maxHp) },
  ];
  const room = width - monster.name.length - textWidth(tail) - 4;
  const intent = threat === null || threat.length <= room - 4 ? threat : (SHORT_WORDS[threat] ?? threat.slice(0, 5));
  const pressing = conditions.find((condition) => PRESSING.includes(condition));
  const usual = strikes === null ? label(whole.length <= room - 4 ? whole : short) : blowsText(strikes);
  const quiet = pressing === undefined ? usual : { text: pressing, ...INK.danger };
  const state = intent === null ? quiet : { text: intent, ...ALARM };
  return [state, state.text !== "" && pack.length > 0 ? " " : "", ...tail];
}

/** What each of Demogorgon's wards calls for, by the property that tells it from those before. */
const WARD_ADVICE = {
  veil: "Veil: bank a ray",
  shelter: "Kill his shades first",
  reflection: "Mirror: use a blast",
  deflection: "Storm: use cold",
};

/** A line of its own, since his blows and spells would crowd it out of his. */
export function wardRows({ monsters }: Scene): Row[] {
  const { wards = [] } = monsters.find(({ name }) => name === "Demogorgon") ?? {};
  const [, advice] = Object.entries(WARD_ADVICE).find(([ward]) => wards.includes(ward)) ?? [];
  const text = monsters.some(({ name }) => name === "idol") ? "Kill his idols first" : advice;
  return text === undefined ? [] : [{ text: { text, ...INK.warning }, need: Need.Vital }];
}
