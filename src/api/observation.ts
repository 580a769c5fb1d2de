import { ITEMS } from "../content/items.js";
import { latest, latestEach } from "../core/memo.js";
import type { Refusal } from "../engine/action.js";
import { type HeroSpell, weightOf } from "../engine/items/item.js";
import { carryingLimit } from "../engine/items/pack.js";
import { ACQUIRABLE, isAcquirable, questionOf, suits } from "../engine/items/scrolls.js";
import type { Game } from "../engine/state.js";
import { type Counter, type SeenItem, type View, viewOf } from "../engine/view.js";
import { totalScore } from "../play/ending/score.js";
import { pictureOf } from "../play/scene/picture.js";
import { type Scene, type SceneHero, type SceneItem, sceneItem, sceneOf } from "../play/scene/scene.js";
import type { Message } from "../text/message.js";
import { REFUSALS } from "../text/refusals.js";
import type { KnackName, RoleName, RulesetName } from "./library/names.js";

/** What came of an action. */
export interface Result {
  /** Why the action was not taken, if it was not. A refused action changes nothing. */
  readonly refused: Refusal | "cannot explore" | null;
  /** What the hero was told, or the refusal in words. */
  readonly messages: readonly string[];
}

/** An item as the hero knows it. What is not known is null. */
export interface ObservedItem extends SceneItem {
  /** Such as "wand of fire". */
  readonly kind: string | null;
  readonly count: number;
  readonly charges: number | null;
  /** Below 0 is cursed. */
  readonly blessing: number | null;
  /** Of the whole stack. */
  readonly weight: number;
}

/** A question that must be answered before anything else can be done. */
export type PendingQuestion =
  /** Answer with `zap LETTER AIM` or `zap LETTER cancel`. */
  | { readonly type: "aim"; readonly letter: string }
  /** Answer with `choose CHOICE`. */
  | { readonly type: "choice"; readonly scroll: string; readonly choices: readonly string[] };

/** The shop or workshop that the hero stands in. */
export interface ObservedCounter {
  readonly kind: string;
  /** For `buy NUMBER`. */
  readonly wares: readonly { readonly number: number; readonly item: ObservedItem; readonly gold: number }[];
  /** For `sell LETTER`. */
  readonly offers: readonly { readonly letter: string; readonly gold: number }[];
}

/** All that the hero knows, as plain data. */
export interface Observation extends Omit<Scene, "hero">, Result {
  readonly seed: string;
  readonly rules: RulesetName;
  readonly hero: Omit<SceneHero, "role" | "knacks"> & {
    readonly role: RoleName | null;
    readonly knacks: readonly KnackName[];
  };
  readonly over: boolean;
  /** What the game would score if it ended now. */
  readonly score: number;
  /** `terrain` with the hero, as `@`, and the monsters in sight drawn on it. */
  readonly map: readonly string[];
  readonly inventory: readonly ObservedItem[];
  readonly load: { readonly weight: number; readonly limit: number };
  readonly spells: readonly { readonly name: string; readonly mana: number; readonly aimed: boolean }[];
  /** Whether the hero stands on stairs down. */
  readonly onStairs: boolean;
  readonly pending: PendingQuestion | null;
  readonly counter: ObservedCounter | null;
}

export const NO_RESULT: Result = { refused: null, messages: [] };

export function resultOf(told: readonly Message[] | Refusal): Result {
  if (typeof told === "string") return { refused: told, messages: [REFUSALS[told]] };
  return { refused: null, messages: told.map(({ text }) => text) };
}

function observeItem(item: SeenItem): ObservedItem {
  const isIdentified = item.appearance === null;
  const { letter, name, itemClass, worn, bagged } = sceneItem(item);
  return {
    letter,
    name,
    itemClass,
    worn,
    bagged,
    kind: isIdentified ? item.kind.name : null,
    count: item.count,
    charges: isIdentified && item.kind.charges !== null ? item.charges : null,
    blessing: item.blessingKnown ? item.blessing : null,
    weight: weightOf([item]),
  };
}

const observePack = latestEach(observeItem);
const weighPack = latest(weightOf);

const observeSpells = latest((spells: readonly HeroSpell[]) =>
  spells.map(({ name, mana, discharge }) => ({ name, mana, aimed: discharge !== null })),
);

export function questionIn({ sheet: { pending }, hero }: View): PendingQuestion | null {
  if (pending === null) return null;
  if (pending.type === "aim") return { type: "aim", letter: pending.letter };
  if (pending.type === "knack")
    return { type: "choice", scroll: "knack", choices: [...pending.offers.map(({ name }) => name), "cancel"] };
  const { scroll } = pending;
  const choices = {
    letter: hero.inventory.filter((item) => suits(scroll, item)).map(({ letter }) => letter),
    kind: ITEMS.filter(isAcquirable).map(({ name }) => name),
    class: ACQUIRABLE,
    cancel: [],
  }[questionOf(scroll) ?? "cancel"];
  return { type: "choice", scroll: scroll.kind.name, choices: [...choices, "cancel"] };
}

function observeCounter({ kind, wares, offers }: Counter): ObservedCounter {
  return {
    kind,
    wares: wares.map(({ item, gold }, index) => ({ number: index + 1, item: observeItem(item), gold })),
    offers: offers.map(({ item, gold }) => ({ letter: item.letter, gold })),
  };
}

/** Its lists of rows, items and spells are shared with later observations, so it is for reading only. */
export function observe(game: Game, last: Result): Observation {
  const view = viewOf(game);
  const { hero, sheet } = view;
  const scene = sceneOf(view);
  // Written out, because V8 makes a slow object of one that is given this many fields by a spread or `Object.assign`.
  return {
    turn: scene.turn,
    depth: scene.depth,
    area: scene.area,
    heat: scene.heat,
    width: scene.width,
    height: scene.height,
    terrain: scene.terrain,
    visible: scene.visible,
    monsters: scene.monsters,
    items: scene.items,
    engravings: scene.engravings,
    exits: scene.exits,
    sites: scene.sites,
    steam: scene.steam,
    sensed: scene.sensed,
    underFire: scene.underFire,
    intents: scene.intents,
    dare: scene.dare,
    outcome: scene.outcome,
    inventory: observePack(hero.inventory),
    seed: view.seed,
    rules: view.rules.name as RulesetName,
    hero: scene.hero as Observation["hero"],
    over: view.outcome !== null,
    score: totalScore(game),
    refused: last.refused,
    messages: last.messages,
    load: { weight: weighPack(hero.inventory), limit: carryingLimit(sheet.strength) },
    spells: observeSpells(sheet.spells),
    onStairs: view.exits.some(({ square }) => square === hero.square),
    pending: questionIn(view),
    counter: view.counter && observeCounter(view.counter),
    map: pictureOf(scene.terrain, scene.monsters, scene.hero),
  };
}

/** An observation that a program may sort or write on. */
export function ownCopyOf(observation: Observation): Observation {
  const copy = <Entry extends object>(entry: Entry): Entry => ({ ...entry });
  const { terrain, visible, inventory, items, spells, outcome } = observation;
  return Object.assign(observation, {
    terrain: [...terrain],
    visible: [...visible],
    inventory: inventory.map(copy),
    items: items.map(copy),
    spells: spells.map(copy),
    outcome: outcome && copy(outcome),
  });
}
