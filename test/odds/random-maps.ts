import { ITEMS } from "../../src/content/items.js";
import { KNACKS } from "../../src/content/knacks/knacks.js";
import { RULESETS } from "../../src/content/rulesets.js";
import { SPECIES } from "../../src/content/species.js";
import { DIRECTION_NAMES } from "../../src/core/direction.js";
import { RandomStream } from "../../src/core/random.js";
import { isStackable } from "../../src/engine/items/item.js";
import { PROPERTIES } from "../../src/engine/property.js";
import { STATUSES } from "../../src/engine/status.js";

const GROUND = "..........................||  #+'PPI}ILT\"&F^rsp";
const OPTICS = ["rising vane", "falling vane", "prism"].map(
  (name, index) => `[legend.${"rsp"[index]}]\nterrain = "${name}"`,
);
const FRAGILE = ITEMS.filter(({ itemClass }) => ["potion", "scroll", "spellbook", "wand", "glob"].includes(itemClass));
const VAPOROUS = ITEMS.filter(({ vapour }) => vapour?.gives !== undefined);
const GEAR = Object.values(
  ITEMS.reduce((bySlot, kind) => {
    if (kind.gear !== null) bySlot[kind.gear.slot] = [...(bySlot[kind.gear.slot] ?? []), kind];
    return bySlot;
  }, {}),
);
const RAYS = ["fire", "fire", "fire", "lightning", "lightning", "cold", "magic missile", "sleep", "death", "digging"];
const STICKS = ["ball lightning", "lightning bolts", "firebolts"];

/** The hero's knacks for a map, as a line of its [hero] table. */
function knacks(dice) {
  const chosen = dice.shuffled(KNACKS).slice(0, dice.below(9));
  return `knacks = [${chosen.map(({ name }) => `"${name}"`)}]`;
}

function pack(dice) {
  const loose = Array.from({ length: dice.below(6) }, () => {
    const kind = dice.pick(dice.oneIn(4) ? VAPOROUS : FRAGILE);
    const count = isStackable(kind) ? dice.between(1, 4) : 1;
    return `{ item = "${kind.name}", count = ${count}, blessing = ${dice.pick([0, 0, -1, 1])} }`;
  });
  const worn = GEAR.filter(() => dice.oneIn(4)).map((kinds) => {
    const { name, gear } = dice.pick(kinds);
    const burns = gear.flammable ? `, burns = ${dice.below(4)}` : "";
    const wear = name.endsWith("of reflection") ? `, reflections = ${dice.below(3)}` : "";
    return `{ item = "${name}", worn = true${burns}${wear} }`;
  });
  return [...loose, ...worn];
}

function creature(dice, held = []) {
  return [
    `hp = ${dice.between(1, dice.pick([12, 70, 70, 150]))}`,
    `ac = ${dice.between(-10, 10)}`,
    `terrain = "${dice.pick(["floor", "floor", "ice"])}"`,
    `properties = [${PROPERTIES.filter(() => dice.oneIn(8)).map(([name]) => `"${name}"`)}]`,
    `statuses = { ${STATUSES.filter(() => dice.oneIn(15)).map((status) => `${status} = 5`)} }`,
    `inventory = [${[...held, ...pack(dice)]}]`,
  ].join("\n");
}

/** A small crowded map and an action on it, from a seed. */
export function randomShot(seed) {
  const dice = RandomStream.of(`${seed}`, "map");
  const [width, height] = [dice.between(3, 7), dice.between(1, 4)];
  const cells = Array.from({ length: width * height }, () => dice.pick([...GROUND]));
  const spots = dice.shuffled(cells.map((_, index) => index));
  const glyphs = [..."@abcdef"].slice(0, Math.min(cells.length, dice.between(2, 7)));
  for (const [index, glyph] of glyphs.entries()) cells[spots[index]] = glyph;
  const label = (index) => `${index % width},${Math.floor(index / width)}`;
  const rows = Array.from({ length: height }, (_, y) => `${cells.slice(y * width, (y + 1) * width).join("")}|`);

  const ray = dice.pick(RAYS);
  const way = dice.pick([...DIRECTION_NAMES, "e", "w"]);
  const target = label(dice.pick(spots.slice(0, glyphs.length + 1)));
  const isMonsters = dice.oneIn(4);
  // A monster that acts by its own nature must be of a species that can.
  const [wand, action, attack] = dice.pick([
    ...Array(12).fill([`wand of ${ray}`, `zap a ${way}`]),
    ...Array(3).fill([dice.pick(STICKS), `zap a ${target}`]),
    ...Array(4).fill([`wand of ${ray}`, "break a"]),
    ["fire horn", `zap a ${way}`],
    [`wand of ${ray}`, "zap a self"],
    ...(isMonsters
      ? [
          ...Array(8).fill(["wand of cold", "cast", "spell"]),
          ["wand of cold", `breathe ${way}`, "breath"],
          ["wand of cold", `hurl ${target}`, "ball"],
          ...["spell", "spell", "breath", "ball"].map((type) => [`wand of ${ray}`, "unleash", type]),
        ]
      : [
          [`wand of ${ray}`, `throw a ${target}`],
          [`wand of ${ray}`, "engrave a Elbereth"],
          [dice.pick(["potion of oil", dice.pick(VAPOROUS).name]), `throw a ${target}`],
        ]),
  ]);
  const kind = ITEMS.find(({ name }) => name.endsWith(wand));
  const charges = kind.charges === null ? "" : `, charges = ${dice.below(7)}`;
  const held = [`{ item = "${kind.name}"${charges}, blessing = ${dice.oneIn(6) ? -1 : 0} }`];

  const sporeOneIn = dice.pick([2, 30, 30]);
  const legend = glyphs.slice(1).map((glyph, index) => {
    const isActor = isMonsters && index === 0;
    const choices =
      isActor && attack ? SPECIES.filter((each) => each.attacks.some(({ type }) => type === attack)) : SPECIES;
    const species = !isActor && dice.oneIn(sporeOneIn) ? "gas spore" : dice.pick(choices).name;
    const alertness = `alertness = "${dice.oneIn(6) ? "sleeping" : "awake"}"`;
    return [`[legend.${glyph}]`, `monster = "${species}"`, alertness, creature(dice, isActor ? held : [])].join("\n");
  });
  const rules = dice.oneIn(2) ? "standard" : dice.pick(RULESETS).name;
  const hero = ["[hero]", rules === "standard" ? knacks(dice) : "", creature(dice, isMonsters ? [] : held)];
  // A map cannot say what a monster has committed to.
  const intents = spots.slice(1, glyphs.length).flatMap((spot, index) => {
    const isActing = index === 0 && action === "unleash";
    const threats = { spell: ["psi bolt", "touch of death"], breath: ["breath", "wand"], ball: ["ball", "bolt"] };
    const threat = dice.pick(threats[isActing ? attack : "spell"]);
    return isActing || (rules === "standard" && dice.oneIn(8)) ? [[label(spot), threat, label(dice.pick(spots))]] : [];
  });
  return {
    // Three open doors in a row would end the grid's quotes.
    rows: rows.map((row) => row.replaceAll("''", "'.")),
    rest: [`rules = "${rules}"`, ...hero, ...legend, ...OPTICS].join("\n"),
    action: isMonsters ? `${label(spots[1])}: ${action}` : action,
    intents,
  };
}
