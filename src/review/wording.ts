import { compassName, type Direction, step } from "../core/direction.js";
import { printable } from "../core/safe-text.js";
import type { Action, Aim } from "../engine/action.js";
import type { Species } from "../engine/species.js";
import type { SeenCreature, View } from "../engine/view.js";
import { formatAction } from "../formats/actions/format-action.js";
import { itemUsed } from "../play/aiming/preview.js";
import type { TurnTrial } from "../play/trial.js";
import { counted, itemNoun, listed, percent, theSpecies } from "../text/names.js";
import { forecastOf, hinders, type ShotForecast, totalOf } from "./forecast.js";

/** A creature that a shot is less likely than this to hit is not named as its target. */
const WORTH_NAMING = 0.25;
const WORTH_FEARING = 0.1;
const MOST_KINDS_NAMED = 2;
const USES: Partial<Record<string, string>> = { break: "breaking", quaff: "drinking", read: "reading", apply: "using" };

function aimText(aim: Aim): string {
  if (aim.type === "direction") return compassName(aim.direction);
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
    return target ? `hitting ${theSpecies(target.species)}` : `stepping ${compassName(action.direction)}`;
  }
  return item && USES[action.verb] ? `${USES[action.verb]} the ${noun}` : `"${formatAction(action)}"`;
}

/** "the shaman and 2 jackals", or "5 enemies". */
function company(creatures: readonly SeenCreature[]): string {
  const kinds = [...new Set(creatures.map(({ species }) => species))];
  if (kinds.length > MOST_KINDS_NAMED) return `${creatures.length} enemies`;
  const countOf = (species: Species): number => creatures.filter((who) => who.species === species).length;
  return listed(kinds.map((kind) => (countOf(kind) === 1 ? theSpecies(kind) : counted(kind.name, countOf(kind)))));
}

/** "48 damage and 1.9 kills on 2 jackals". These are means. */
export function promise({ marks, isExact }: ShotForecast): string {
  const targets = marks.filter(({ odds }) => Math.max(odds.hit, odds.killed) >= WORTH_NAMING).map(({ who }) => who);
  const [damage, kills] = [Math.round(totalOf(marks, "damage")), totalOf(marks, "killed")];
  const [only, second] = targets;
  if (only === undefined) return damage === 0 ? "nothing" : `${damage} damage`;
  const deaths = second === undefined ? `${percent(marks[0]?.odds.killed ?? 0)} to kill` : `${kills.toFixed(1)} kills`;
  return `${isExact ? "" : "about "}${damage} damage to ${company(targets)}${kills < 0.05 ? "" : ` (${deaths})`}`;
}

function gainText(view: View, action: Action, { dealt }: TurnTrial): string[] {
  const forecast = forecastOf(view, action);
  if (hinders(view, action, forecast) && totalOf(forecast?.marks ?? [], "damage") < 1) return [];
  if (forecast !== null) return [promise(forecast)];
  if (dealt >= 1) return [`about ${Math.round(dealt)} damage`];
  return action.verb === "move" && targetOf(view, action.direction) !== undefined ? ["no damage"] : [];
}

function riskText({ taken, death, fate, culprit }: TurnTrial): string {
  const hp = Math.round(Math.abs(taken));
  if (death >= WORTH_FEARING && fate !== undefined) {
    const chance = death > 0.97 ? "almost surely" : `about ${Math.round(death * 20) * 5}% to be`;
    return `${chance} ${fate.charAt(0).toLowerCase()}${fate.slice(1)}`;
  }
  if (hp === 0) return "unhurt";
  return taken < 0
    ? `ending the turn about ${hp} HP up`
    : `losing about ${hp} HP${culprit === undefined ? "" : ` to ${culprit}`}`;
}

/** "hitting the orc: about 3 damage, losing about 9 HP to the shaman." */
export function prospects(view: View, action: Action, trial: TurnTrial): string {
  return `${doing(view, action)}: ${[...gainText(view, action, trial), riskText(trial)].join(", ")}.`;
}
