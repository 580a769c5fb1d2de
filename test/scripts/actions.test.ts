import fc from "fast-check";
import { expect, test } from "vitest";
import { heroSpells } from "../../src/content/consumables.js";
import { ITEMS } from "../../src/content/items.js";
import { DIRECTIONS } from "../../src/core/direction.js";
import { InputError } from "../../src/core/input-error.js";
import { printable } from "../../src/core/safe-text.js";
import { ITEM_VERBS } from "../../src/engine/action.js";
import { LETTERS } from "../../src/engine/items/pack.js";
import { ACQUIRABLE } from "../../src/engine/items/scrolls.js";
import { MAGE_SPELLS } from "../../src/engine/monsters/spell-choice.js";
import { formatAction } from "../../src/formats/actions/format-action.js";
import { parseAction, VERBS } from "../../src/formats/actions/parse-action.js";
import { readScript } from "../../src/formats/scripts/read-script.js";
import { runScript } from "../../src/formats/scripts/run-script.js";
import { writeScript } from "../../src/formats/scripts/write-script.js";
import { scenario } from "../support/scenario.js";

const oneOf = (values) => fc.constantFrom(...values);
const shape = (fields) => fc.record(fields, { noNullPrototype: true });
const kindOf = (tag, name, fields = {}) => shape({ [tag]: oneOf([name].flat()), ...fields });

const TRICKY = [
  '"',
  "'",
  "“",
  "”",
  "\\",
  "#",
  " #",
  " ",
  "x3",
  " x3",
  "cancel",
  "horn",
  ",",
  ":",
  "\\u0041",
  "é",
  "🔥",
];
const tricky = fc.oneof(
  fc.array(oneOf(TRICKY), { maxLength: 6 }).map((parts) => parts.join("")),
  fc.string({ unit: "binary", maxLength: 12 }),
);
const point = { x: fc.nat(255), y: fc.nat(255) };
const letter = oneOf(LETTERS);
const direction = oneOf(DIRECTIONS);
const aim = fc.oneof(
  kindOf("type", "direction", { direction }),
  kindOf("type", "square", point),
  kindOf("type", ["self", "cancel"]),
);
const wand = fc.oneof(letter, oneOf(ITEMS.filter(({ charges }) => charges !== null)));
const choice = fc.oneof(
  kindOf("type", "letter", { letter }),
  kindOf("type", "kind", { kind: oneOf(ITEMS) }),
  kindOf("type", "class", { itemClass: oneOf(ACQUIRABLE) }),
  kindOf("type", "cancel"),
);
const spells = heroSpells.names.map((name) => heroSpells.get(name));
const heroDeed = fc.oneof(
  kindOf("verb", ["wait", "descend"]),
  kindOf("verb", ["move", "close"], { direction }),
  kindOf("verb", ITEM_VERBS, { letter }),
  kindOf("verb", "zap", { wand, aim }),
  kindOf("verb", "break", { wand }),
  kindOf("verb", "throw", { letter, aim }),
  kindOf("verb", "cast", { spell: oneOf(spells.filter(({ discharge }) => discharge)), aim }),
  kindOf("verb", "cast", { spell: oneOf(spells.filter(({ discharge }) => !discharge)), aim: kindOf("type", "self") }),
  { weight: 6, arbitrary: kindOf("verb", "engrave", { wand: fc.option(wand), text: tricky.map(printable) }) },
  kindOf("verb", "read", { letter, choice: fc.option(choice) }),
  kindOf("verb", "choose", { choice }),
  kindOf("verb", "pickup", { number: fc.option(fc.integer({ min: 1, max: 9999 })) }),
  kindOf("verb", "buy", { number: fc.integer({ min: 1, max: 9999 }) }),
  kindOf("verb", ["stash", "unstash"], { letters: fc.array(letter, { minLength: 1, maxLength: 52 }) }),
  kindOf("verb", "forge", { letters: fc.tuple(letter, letter) }),
);
const actor = shape(point);
const action = fc.oneof(
  { weight: 6, arbitrary: heroDeed },
  fc.tuple(heroDeed, actor).map(([deed, square]) => ({ ...deed, actor: square })),
  kindOf("verb", "mage spell", { actor, spell: fc.option(oneOf(MAGE_SPELLS)) }),
  kindOf("verb", ["breathe", "hurl"], { actor, aim }),
);

test("every action reads back as it was written", () => {
  const property = fc.property(action, (each) => void expect(parseAction(formatAction(each))).toEqual(each));
  fc.assert(property, { seed: 1, numRuns: 4000 });
});

test("a written script reads back with the same seed and actions", () => {
  const runs = fc.array(fc.tuple(action, fc.integer({ min: 1, max: 3 })), { maxLength: 5 });
  const property = fc.property(tricky, runs, (seed, each) => {
    const actions = each.flatMap(([one, times]) => Array(times).fill(one));
    const text = writeScript({ seed }, actions.map(formatAction));
    const { settings, lines } = readScript(new TextDecoder().decode(Buffer.from(text)));
    expect(settings.seed).toBe(seed);
    expect(lines.flatMap((line) => Array(line.repeats).fill(line.action))).toEqual(actions);
    expect(text.split("\n").map(printable).join("\n")).toBe(text);
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
});

test("any words at all are either a script that runs, or an input error with a line and no control character", () => {
  const subjects = "hp max monster monsters terrain message status has charges position not no is at blind soldier ice";
  const others = "a b e self 1,1 3,1: 99,99 -1 5 = < >= != ! seed: role: wand of fire psi bolt constructor __proto__";
  const word = fc.oneof(
    oneOf([...VERBS, ...subjects.split(" "), ...others.split(" ")]),
    oneOf(subjects.split(" ")),
    tricky,
  );
  const line = fc.tuple(oneOf(["", "expect", "expect", ...VERBS]), fc.array(word, { maxLength: 4 }));
  const outcomes = { ran: 0, refused: 0 };
  const property = fc.property(line, ([first, rest]) => {
    try {
      const script = readScript([first, ...rest].join(" "), "fuzz.txt");
      runScript(script, scenario(["#####", "#@.s#", "#####"], "legend.s.monster = 'soldier'").game);
      outcomes.ran++;
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/^fuzz\.txt:\d+: \P{Cc}+$/u);
      outcomes.refused++;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 6000 });
  expect(Math.min(outcomes.ran, outcomes.refused)).toBeGreaterThan(100);
});
