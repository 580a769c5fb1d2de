import { type Direction, step } from "../core/direction.js";
import { printable } from "../core/safe-text.js";
import type { Action, Aim } from "../engine/action.js";
import type { SeenCreature, View } from "../engine/view.js";
import { formatAction } from "../formats/actions/format-action.js";
import { itemUsed } from "../play/aiming/preview.js";
import { counted, itemNoun, listed, percent, theSpecies } from "../text/names.js";
import { type ShotForecast, totalOf } from "./forecast.js";

/** A creature that a shot is less likely than this to hit is not named as its target. */
const WORTH_NAMING = 0.25;
const MOST_KINDS_NAMED = 2;

const COMPASS: Readonly<Record<string, string>> = { n: "north", e: "east", s: "south", w: "west" };

const compass = (name: string): string => [...name].map((letter) => COMPASS[letter]).join("-");

function aimText(aim: Aim): string {
  if (aim.type === "direction") return compass(aim.direction.name);
  return aim.type === "square" ? `at ${aim.x},${aim.y}` : aim.type === "self" ? "at yourself" : "at nothing";
}

/** Whom a move would strike. */
export function targetOf(view: View, direction: Direction): SeenCreature | undefined {
  return view.monsters.find(({ square }) => square === step(view, view.hero.square, direction));
}

/** "zapping fire north-east", "stepping west". */
export function doing(view: View, action: Action): string {
  const item = itemUsed(view, action);
  const noun = item === undefined ? "wand" : itemNoun(item);
  if (action.verb === "zap" && item?.kind.itemClass === "tool") return `using the ${noun} ${aimText(action.aim)}`;
  if (action.verb === "zap") return `zapping ${noun.replace(/^(wand|staff) of /, "")} ${aimText(action.aim)}`;
  if (action.verb === "cast") return `casting ${action.spell.name} ${aimText(action.aim)}`;
  if (action.verb === "throw") return `throwing the ${noun} ${aimText(action.aim)}`;
  if (action.verb === "engrave") return `${action.wand === null ? "writing" : "engraving"} ${printable(action.text)}`;
  if (action.verb === "wait") return "waiting";
  if (action.verb === "descend") return "taking the stairs";
  if (action.verb === "move") {
    const target = targetOf(view, action.direction);
    return target ? `hitting ${theSpecies(target.species)}` : `stepping ${compass(action.direction.name)}`;
  }
  const verbs: Partial<Record<Action["verb"], string>> = {
    break: "breaking",
    quaff: "drinking",
    read: "reading",
    apply: "using",
  };
  return item && verbs[action.verb] ? `${verbs[action.verb]} the ${noun}` : `"${formatAction(action)}"`;
}

/** "the shaman and 2 jackals", or "5 enemies". */
export function company(creatures: readonly SeenCreature[]): string {
  const kinds = [...new Set(creatures.map(({ species }) => species))];
  if (kinds.length > MOST_KINDS_NAMED) return `${creatures.length} enemies`;
  return listed(
    kinds.map((species) => {
      const { length } = creatures.filter((who) => who.species === species);
      return length === 1 ? theSpecies(species) : counted(species.name, length);
    }),
  );
}

/** "48 damage and 1.9 kills on 2 jackals". These are means. */
export function promise({ marks }: ShotForecast): string {
  const targets = marks.filter(({ odds }) => Math.max(odds.hit, odds.killed) >= WORTH_NAMING).map(({ who }) => who);
  const [damage, kills] = [Math.round(totalOf(marks, "damage")), totalOf(marks, "killed")];
  const [only, second] = targets;
  if (only === undefined) return damage === 0 ? "nothing" : `${damage} damage`;
  const deaths = second === undefined ? `${percent(marks[0]?.odds.killed ?? 0)} to kill` : `${kills.toFixed(1)} kills`;
  return `${damage} damage to ${company(targets)}${kills < 0.05 ? "" : ` (${deaths})`}`;
}
