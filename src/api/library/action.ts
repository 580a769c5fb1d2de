import type { DirectionName } from "../../core/direction.js";
import type { Point } from "../../core/grid.js";
import type { ITEM_VERBS } from "../../engine/action.js";
import { quoted } from "../../formats/actions/quoting.js";
import { checkArgument, checkFields, isObject, type Requirement, TEXT, WHOLE_NUMBER } from "./arguments.js";
import type { KnackName } from "./names.js";

export type AimData = DirectionName | Point | "self" | "cancel";

/**
 * An action as plain data. `item` is an inventory letter or, on a map, the name of a wand that nobody carries. On a map,
 * `actor` gives the action to the monster on that square.
 */
export type ActionData = { readonly actor?: Point } & (
  | { readonly verb: "wait" | "descend" }
  | { readonly verb: "move" | "close"; readonly direction: DirectionName }
  | { readonly verb: "zap" | "throw"; readonly item: string; readonly aim: AimData }
  | { readonly verb: "break" | (typeof ITEM_VERBS)[number]; readonly item: string }
  /** With no item, a finger writes in the dust. */
  | { readonly verb: "engrave"; readonly item?: string; readonly text: string }
  | { readonly verb: "cast"; readonly spell?: string; readonly aim?: AimData }
  | { readonly verb: "read"; readonly item: string; readonly choice?: string }
  | { readonly verb: "choose"; readonly choice: KnackName | (string & {}) }
  | { readonly verb: "pickup"; readonly number?: number }
  | { readonly verb: "buy"; readonly number: number }
  | { readonly verb: "stash" | "unstash" | "forge"; readonly items: readonly string[] }
  | { readonly verb: "unleash" }
  | { readonly verb: "breathe" | "hurl"; readonly aim: AimData }
);

/** Any action's fields, in the order in which the action language has them. */
interface ActionFields {
  readonly actor?: Point;
  readonly verb: string;
  readonly item?: string;
  readonly items?: readonly string[];
  readonly spell?: string;
  readonly direction?: string;
  readonly aim?: AimData;
  readonly choice?: string;
  readonly number?: number;
  readonly text?: string;
}

function wordOf(part: Point | string | number | undefined): string {
  if (part === undefined) return "";
  return typeof part === "object" ? ` ${part.x},${part.y}` : ` ${part}`;
}

function textOf({ actor, verb, item, items, spell, direction, aim, choice, number, text }: ActionFields): string {
  const subject = item ?? items?.join(" ") ?? spell ?? (verb === "engrave" ? "-" : undefined);
  const object = direction ?? aim ?? choice ?? number ?? (text === undefined ? undefined : quoted(text));
  return `${actor === undefined ? "" : `${wordOf(actor)}: `}${verb}${wordOf(subject)}${wordOf(object)}`;
}

const isPoint = (value: unknown): boolean => isObject(value) && Number.isInteger(value.x) && Number.isInteger(value.y);

const FIELDS: Record<keyof ActionFields, Requirement> = {
  actor: ["a square, such as { x: 3, y: 1 }", isPoint],
  verb: TEXT,
  item: TEXT,
  items: ["a list of letters", (items) => Array.isArray(items) && items.every((item) => typeof item === "string")],
  spell: TEXT,
  direction: TEXT,
  aim: ['a direction, a square, "self" or "cancel"', (aim) => typeof aim === "string" || isPoint(aim)],
  choice: TEXT,
  number: WHOLE_NUMBER,
  text: TEXT,
};

/** Both forms become a line for the one parser, so a wrong value gets the same error as a wrong word. */
export function lineOf(action: ActionData | string): string {
  if (typeof action === "string") return action;
  checkArgument("an action", action, ['text or an object, such as "wait" or { verb: "wait" }', isObject]);
  checkFields("field", action, FIELDS);
  checkArgument('the field "verb"', action.verb, TEXT);
  return textOf(action);
}
