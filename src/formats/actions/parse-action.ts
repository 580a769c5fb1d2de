import { heroSpells } from "../../content/consumables.js";
import { ITEMS, items } from "../../content/items.js";
import { knacks } from "../../content/knacks/knacks.js";
import { RUNED_WANDS } from "../../content/runes.js";
import { DIRECTIONS } from "../../core/direction.js";
import type { Point } from "../../core/grid.js";
import { fail } from "../../core/input-error.js";
import { NameIndex, unknownName } from "../../core/names.js";
import { printable, quote } from "../../core/safe-text.js";
import { type Action, type Aim, type BareAction, type Choice, ITEM_VERBS, type WandRef } from "../../engine/action.js";
import { LONGEST_ENGRAVING } from "../../engine/hero/engraving.js";
import { shortName } from "../../engine/items/item.js";
import { ACQUIRABLE } from "../../engine/items/scrolls.js";
import { MAGE_SPELLS } from "../../engine/monsters/spell-choice.js";
import { unquoted } from "./quoting.js";

export const LONGEST_ACTION = 200;
const MOST_REMEMBERED = 4096;

const directions = NameIndex.of("direction", DIRECTIONS);
const mageSpells = NameIndex.ofWords("spell", MAGE_SPELLS);
const classes = NameIndex.ofWords("class", ACQUIRABLE);
const CHARGED = ITEMS.filter((kind) => kind.charges !== null);
const wands = new NameIndex("wand", [
  ...CHARGED.map((kind) => [shortName(kind), kind] as const),
  ...[...CHARGED, ...RUNED_WANDS].map((kind) => [kind.name, kind] as const),
]);

function pointOf(word: string): Point | undefined {
  const [, x, y] = /^(\d{1,6}),(\d{1,6})$/.exec(word) ?? [];
  return x === undefined ? undefined : { x: Number(x), y: Number(y) };
}

function letterOf(word = ""): string {
  return /^[a-zA-Z]$/.test(word) ? word : fail(`${quote(word)} is not an inventory letter`);
}

function numberOf(word = ""): number {
  return /^[1-9]\d{0,3}$/.test(word) ? Number(word) : fail(`${quote(word)} is not a number from 1 to 9999`);
}

function aimOf(word = ""): Aim {
  const direction = directions.find(word);
  if (direction !== undefined) return { type: "direction", direction };
  const type = word.toLowerCase();
  if (type === "self" || type === "cancel") return { type };
  const point =
    pointOf(word) ?? fail(`${unknownName("aim", word, [...directions.names, "self", "cancel"])} (a square is x,y)`);
  return { type: "square", ...point };
}

function wandOf(words: readonly string[]): WandRef {
  const name = words.join(" ");
  return name.length === 1 ? letterOf(name) : wands.get(name);
}

function choiceOf(words: readonly string[]): Choice {
  const name = words.join(" ");
  if (name.length === 1) return { type: "letter", letter: letterOf(name) };
  if (name.toLowerCase() === "cancel") return { type: "cancel" };
  const knack = knacks.find(name);
  if (knack !== undefined) return { type: "knack", knack };
  const itemClass = classes.find(name);
  return itemClass === undefined ? { type: "kind", kind: items.get(name) } : { type: "class", itemClass };
}

function castOf(words: readonly string[], isMonsters: boolean): BareAction {
  const name = words.join(" ");
  const beforeAim = words.length === 1 ? name : words.slice(0, -1).join(" ");
  const unaimed = heroSpells.find(name);
  if (mageSpells.find(name) || (isMonsters && !unaimed && !heroSpells.find(beforeAim)))
    return { verb: "mage spell", spell: name === "" ? null : mageSpells.get(name) };
  if (unaimed?.discharge === null) return { verb: "cast", spell: unaimed, aim: { type: "self" } };
  if (unaimed !== undefined || words.length === 0) fail('cast needs a spell and an aim, as in "cast magic missile e"');
  return { verb: "cast", spell: heroSpells.get(beforeAim), aim: aimOf(words.at(-1)) };
}

/** The text keeps its own spacing. In quotes it may be the word "cancel". */
function engravingOf(words: readonly string[], rest: string): BareAction {
  const length = [4, 3, 2].find((count) => count <= words.length && wands.find(words.slice(0, count).join(" "))) ?? 1;
  const written = rest.replace(new RegExp(`^(\\S+\\s*){${length}}`), "");
  const text = written.toLowerCase() === "cancel" ? "" : printable(unquoted(written));
  if (text.length > LONGEST_ENGRAVING) fail(`an engraving is at most ${LONGEST_ENGRAVING} characters long`);
  return { verb: "engrave", wand: words[0] === "-" ? null : wandOf(words.slice(0, length)), text };
}

interface Form {
  readonly example: string;
  readonly fewest: number;
  readonly most: number;
  readonly read: (words: readonly string[], rest: string, isMonsters: boolean) => BareAction;
}

const form = (example: string, fewest: number, most: number, read: Form["read"]): [string, Form] => [
  example.split(" ")[0] ?? "",
  { example, fewest, most, read },
];

const forms = new NameIndex<Form>("action", [
  form("move ne", 1, 1, ([word = ""]) => ({ verb: "move", direction: directions.get(word) })),
  form("wait", 0, 0, () => ({ verb: "wait" })),
  form("zap a ne", 2, 5, (words) => ({ verb: "zap", wand: wandOf(words.slice(0, -1)), aim: aimOf(words.at(-1)) })),
  form("break a", 1, 4, (words) => ({ verb: "break", wand: wandOf(words) })),
  form("engrave a Elbereth", 1, Infinity, engravingOf),
  form("cast magic missile e", 0, 4, (words, _, isMonsters) => castOf(words, isMonsters)),
  form("throw a 10,4", 2, 2, ([letter, aim]) => ({ verb: "throw", letter: letterOf(letter), aim: aimOf(aim) })),
  form("read a", 1, 6, ([letter, ...choice]) => ({
    verb: "read",
    letter: letterOf(letter),
    choice: choice.length > 0 ? choiceOf(choice) : null,
  })),
  form("choose b", 1, 5, (words) => ({ verb: "choose", choice: choiceOf(words) })),
  form("close e", 1, 1, ([word = ""]) => ({ verb: "close", direction: directions.get(word) })),
  form("unleash", 0, 0, () => ({ verb: "unleash" })),
  form("descend", 0, 0, () => ({ verb: "descend" })),
  form("pickup", 0, 1, ([word]) => ({ verb: "pickup", number: word === undefined ? null : numberOf(word) })),
  form("buy 1", 1, 1, ([word]) => ({ verb: "buy", number: numberOf(word) })),
  form("forge a b", 2, 2, (words) => ({ verb: "forge", letters: words.map(letterOf) })),
  ...ITEM_VERBS.map((verb) => form(`${verb} a`, 1, 1, ([word]) => ({ verb, letter: letterOf(word) }))),
  ...(["stash", "unstash"] as const).map((verb) =>
    form(`${verb} a b`, 1, 52, (words) => ({ verb, letters: words.map(letterOf) })),
  ),
  ...(["breathe", "hurl"] as const).map((verb) => form(`${verb} w`, 1, 1, ([word]) => ({ verb, aim: aimOf(word) }))),
]);

export const VERBS: readonly string[] = forms.names;

function readAction(line: string): Action {
  if (line.length > LONGEST_ACTION) fail(`an action is at most ${LONGEST_ACTION} characters long`);
  const [, x, y, verb = "", rest = ""] = /^(?:(\d+)\s*,\s*(\d+)\s*:\s*)?(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  if (verb === "") fail("there is no action here");
  const { example, fewest, most, read } = forms.get(verb);
  const words = rest === "" ? [] : rest.replace(/(\d)\s*,\s*/, "$1,").split(/\s+/);
  if (words.length < fewest || words.length > most) fail(`${quote(line.trim())} should look like "${example}"`);
  const deed = read(words, rest, x !== undefined);
  return x === undefined ? deed : { ...deed, actor: pointOf(`${x},${y}`) ?? fail("that square is off the map") };
}

/** A game repeats a few lines thousands of times, and actions are never changed, so each line is read once. */
const remembered = new Map<string, Action>();

/** Reads one action, or throws an `InputError`. Only inventory letters and engravings mind their letter case. */
export function parseAction(line: string): Action {
  let action = remembered.get(line);
  if (action === undefined) {
    action = readAction(line);
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(line, action);
  }
  return action;
}
