import * as v from "valibot";
import { contains } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import type { ToldTurn } from "../../play/ending/obituary.js";
import { BEATS, type Flash } from "../../play/scene/flashes.js";
import type { Scene } from "../../play/scene/scene.js";
import type { Message } from "../../text/message.js";
import { MAP_LIMITS } from "../maps/map-file.js";
import { amount, checked, list, outcome, parseJson, side, whole, words } from "../stored/checks.js";
import { RECORDING_LIMITS, type Step } from "./format.js";
import { Track } from "./track.js";

// What the player saw, as recordings store it. A field that is added later needs a default, for earlier recordings.

const point = { x: whole(0, MAP_LIMITS.side - 1), y: whole(0, MAP_LIMITS.side - 1) };
const things = <Fields extends v.ObjectEntries>(fields: Fields) => list(v.object({ ...point, ...fields }), 100_000);
const rows = list(v.pipe(v.string(), v.regex(/^[ -~]{1,256}$/)), MAP_LIMITS.side);
/** Screens look these up in tables, where "constructor" and its like would find something. */
const tag = v.pipe(
  words,
  v.check((name) => !(name in Object.prototype)),
);

const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1.001));
const intent = v.object({
  id: amount,
  name: words,
  warp: v.nullable(v.object(point)),
  path: things({ chance, glyph: words }),
  hero: v.nullable(v.object({ hit: chance, killed: chance, damage: v.pipe(v.number(), v.finite()) })),
  atRisk: list(v.object({ name: words, chance }), 1000),
  catches: list(v.object({ id: amount, hit: chance, killed: chance }), 1000),
  estimated: v.optional(v.boolean(), false),
});

const scene = v.object({
  heat: v.optional(amount, 0),
  turn: amount,
  depth: whole(0, 1000),
  area: tag,
  width: side,
  height: side,
  terrain: rows,
  visible: rows,
  hero: v.object({
    ...point,
    role: v.nullable(tag),
    hp: amount,
    maxHp: amount,
    ac: whole(-100_000, 100_000),
    level: amount,
    gold: amount,
    mana: amount,
    maxMana: amount,
    statuses: v.pipe(v.record(tag, amount), v.maxEntries(100)),
    properties: list(tag, 100),
    held: v.boolean(),
    warded: v.boolean(),
    knacks: v.optional(list(words, 100), []),
  }),
  monsters: list(
    v.object({
      ...point,
      id: amount,
      name: words,
      glyph: v.pipe(v.string(), v.regex(/^[!-~]$/)),
      colour: tag,
      hp: amount,
      maxHp: amount,
      conditions: list(tag, 100),
      threat: v.nullable(tag),
      strikes: v.optional(v.nullable(amount), null),
      strikesPack: v.optional(v.boolean(), false),
      boss: v.optional(v.boolean(), false),
      wards: v.optional(list(tag, 100), []),
      carries: v.optional(list(v.object({ name: words, itemClass: tag }), 1000), []),
    }),
    1000,
  ),
  inventory: list(
    v.object({ letter: words, name: words, itemClass: tag, worn: v.boolean(), bagged: v.boolean() }),
    1000,
  ),
  items: things({ name: words, itemClass: tag }),
  engravings: things({ text: words, burned: v.boolean() }),
  exits: things({ to: tag, twist: v.optional(v.nullable(tag), null), prize: v.optional(v.nullable(words), null) }),
  sites: things({ kind: tag }),
  steam: things({}),
  sensed: things({}),
  underFire: things({}),
  intents: v.optional(list(intent, 1000), []),
  dare: v.optional(v.nullable(v.object({ brief: words, progress: amount, goal: amount })), null),
  outcome,
});

const tone = v.fallback(v.picklist(["quiet", "plain", "good", "loss", "warning", "danger"]), "plain");
const messages = list(v.object({ text: words, tone }), RECORDING_LIMITS.messages);
const flashes = list(
  v.object({
    element: tag,
    glyph: words,
    squares: list(v.object(point), 100),
    begins: v.boolean(),
    beat: v.optional(v.picklist(BEATS)),
    text: v.optional(words),
  }),
  RECORDING_LIMITS.flashes,
);

export function checkScene(data: unknown): Scene {
  const found = checked("the scene", scene, data);
  const fits = (lines: string[]) =>
    lines.length === found.height && lines.every(({ length }) => length === found.width);
  if (fits(found.terrain) && fits(found.visible) && contains(found, found.hero.x, found.hero.y)) return found;
  throw new InputError("the scene is the wrong size");
}

export function messagesOf(step: Step): Message[] {
  return step.messages === "" ? [] : checked("a message", messages, parseJson(step.messages));
}

export function flashesOf(step: Step): Flash[] {
  return step.flashes === "" ? [] : checked("an animation", flashes, parseJson(step.flashes));
}

/** At most `count` of the latest messages up to the step at `index`, from no further back than one full step's span. */
export function recentMessages(steps: readonly Step[], index: number, count: number): Message[] {
  const found: Message[] = [];
  for (const step of steps.slice(Math.max(0, index - RECORDING_LIMITS.stepsPerFull), index + 1).reverse()) {
    if (found.length < count) found.unshift(...messagesOf(step));
  }
  return found.slice(-count);
}

/** The last `count` actions of which the hero was told something. */
export function lastTurns(steps: readonly Step[], count: number): ToldTurn[] {
  const scenes = new Track(steps, "scene");
  const told = [...steps.entries()].filter(([index, step]) => index > 0 && step.messages !== "");
  return told.slice(-count).map(([index, step]) => ({
    turn: steps[index - 1]?.turn ?? step.turn,
    hp: checkScene(scenes.at(index)).hero.hp,
    messages: messagesOf(step),
  }));
}
