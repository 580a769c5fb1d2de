import type { SeenItem } from "../../engine/view.js";

/** Whether the hero knows this to have no charges left. */
export function isSpent({ kind, appearance, charges }: SeenItem): boolean {
  return kind.charges !== null && appearance === null && charges === 0;
}
