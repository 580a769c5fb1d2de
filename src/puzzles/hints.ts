import type { Action } from "../engine/action.js";
import { letterUsed } from "../engine/action.js";
import { itemAt } from "../engine/items/pack.js";
import { formatAction } from "../formats/actions/format-action.js";
import type { MapFile } from "../formats/maps/map-file.js";
import { FOOTWORK } from "./options.js";
import { openingOf } from "./position.js";
import type { SolutionPlan } from "./solver.js";

/** Gives the shape of an answer, and neither its squares nor its aims. */
export function hintFor(map: MapFile, answer: SolutionPlan): string {
  const { hero } = openingOf(map);
  const inWords = (action: Action): string => {
    if (FOOTWORK.includes(action)) return action.verb === "wait" ? "wait" : "step";
    const item = itemAt(hero, letterUsed(action) ?? "");
    return item === undefined ? action.verb : `${action.verb} the ${item.kind.name}`;
  };
  return `One answer goes: ${answer.map(inWords).join(", ")}.`;
}

export function planText(plan: SolutionPlan): string {
  return plan.map(formatAction).join(", ");
}
