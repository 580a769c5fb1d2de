import { InputError } from "../../core/input-error.js";
import { quote } from "../../core/safe-text.js";
import { HIGHEST_HEAT } from "../../engine/heat.js";

export function readHeat(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_HEAT) return Number(text);
  throw new InputError(`the heat is a whole number from 0 to ${HIGHEST_HEAT}, not ${quote(text)}`);
}
