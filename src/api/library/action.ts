import type { DirectionName } from "../../core/direction.js";
import type { Point } from "../../core/grid.js";
import type { ITEM_VERBS, Action as ReadAction } from "../../engine/action.js";
import { parseAction } from "../../formats/actions/parse-action.js";
import { quoted } from "../../formats/actions/quoting.js";

export type Aim = DirectionName | Point | "self" | "cancel";

/**
 * An action as plain data. `item` is an inventory letter or, on a map, the name of a wand that nobody carries. On a map,
 * `actor` gives the action to the monster on that square.
 */
export type Action = { readonly actor?: Point } & (
  | { readonly verb: "wait" | "descend" }
  | { readonly verb: "move" | "close"; readonly direction: DirectionName }
  | { readonly verb: "zap" | "throw"; readonly item: string; readonly aim: Aim }
  | { readonly verb: "break" | (typeof ITEM_VERBS)[number]; readonly item: string }
  /** With no item, a finger writes in the dust. */
  | { readonly verb: "engrave"; readonly item?: string; readonly text: string }
  | { readonly verb: "cast"; readonly spell?: string; readonly aim?: Aim }
  | { readonly verb: "read"; readonly item: string; readonly choice?: string }
  | { readonly verb: "choose"; readonly choice: string }
  | { readonly verb: "pickup"; readonly number?: number }
  | { readonly verb: "buy"; readonly number: number }
  | { readonly verb: "stash" | "unstash" | "forge"; readonly items: readonly string[] }
  | { readonly verb: "breathe" | "hurl"; readonly aim: Aim }
);

/** Any action's fields, in the order in which the action language has them. */
interface Fields {
  readonly actor?: Point;
  readonly verb: string;
  readonly item?: string;
  readonly items?: readonly string[];
  readonly spell?: string;
  readonly direction?: string;
  readonly aim?: Aim;
  readonly choice?: string;
  readonly number?: number;
  readonly text?: string;
}

function wordOf(part: Point | string | number | undefined): string {
  if (part === undefined) return "";
  return typeof part === "object" ? ` ${part.x},${part.y}` : ` ${part}`;
}

function textOf({ actor, verb, item, items, spell, direction, aim, choice, number, text }: Fields): string {
  const subject = item ?? items?.join(" ") ?? spell ?? (verb === "engrave" ? "-" : undefined);
  const object = direction ?? aim ?? choice ?? number ?? (text === undefined ? undefined : quoted(text));
  return `${actor === undefined ? "" : `${wordOf(actor)}: `}${verb}${wordOf(subject)}${wordOf(object)}`;
}

/** Both forms go through the one parser, so a wrong field gets the same error as a wrong word. */
export function readAction(action: Action | string): ReadAction {
  return parseAction(typeof action === "string" ? action : textOf(action));
}
