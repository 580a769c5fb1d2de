import type { Game } from "../../engine/state.js";
import { play } from "../../play/play.js";
import { watchFlashes } from "../../play/scene/beats.js";
import type { Flash } from "../../play/scene/flashes.js";
import { allSeeing } from "../../play/scene/true-scene.js";
import { parseAction } from "../actions/parse-action.js";
import { stateHash } from "../stored/hash.js";
import type { Step } from "./format.js";

/**
 * Every frame of a step's effects, seen or not. Only those seen are stored, so the action is played again on `before`.
 * Null if today's rules play it differently.
 */
export function allFlashes(before: Game, step: Step): Flash[] | null {
  const flashes: Flash[] = [];
  play(before, parseAction(step.action), watchFlashes(allSeeing(before), flashes));
  return stateHash(before) === step.hash ? flashes : null;
}
