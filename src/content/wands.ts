import { between, d } from "../core/dice.js";
import type { Discharge } from "../engine/discharge.js";
import type { ItemKind } from "../engine/items/item.js";
import { ball, bolt, ray } from "./discharges.js";
import { kind } from "./item-kind.js";

/** The share of the commonest wand: whatever the others leave of 100, so that a new wand changes no other entry. */
const THE_REST = -1;

function sharedOut(wands: readonly ItemKind[]): ItemKind[] {
  const abundance = wands.reduce((left, each) => left - Math.max(0, each.abundance), 100);
  return wands.map((each) =>
    each.abundance === THE_REST ? kind(each.itemClass, each.name, each.summary, { ...each, abundance }) : each,
  );
}

/** `abundance` is its share of random wands, in percent. */
function wand(
  name: string,
  abundance: number,
  price: number,
  discharge: Discharge,
  summary: string,
  details: Partial<ItemKind> = {},
): ItemKind {
  return kind("wand", `wand of ${name}`, summary, {
    abundance,
    price,
    discharge,
    weight: 7,
    charges: between(4, 8),
    ...details,
  });
}

function stick(name: string, itemLevel: number, discharge: Discharge, summary: string, price = 500): ItemKind {
  return kind("wand", name, summary, {
    abundance: 5,
    price,
    weight: 80,
    charges: between(1, 20),
    itemLevel,
    discharge,
  });
}

export const WAND_OF_FIRE = wand(
  "fire",
  4,
  175,
  ray("bolt of fire", "fire", d(6, 6), { breakSides: 8 }),
  "A bouncing ray that burns packs, doors and hedges, melts ice and dries pools.",
);
export const BALL_LIGHTNING = stick(
  "wand of ball lightning",
  4,
  ball("ball of lightning", "shock", 49),
  "A 3x3 blast at any square, with no hit roll.",
);

export const WANDS: readonly ItemKind[] = sharedOut([
  WAND_OF_FIRE,
  wand(
    "lightning",
    4,
    175,
    ray("bolt of lightning", "shock", d(6, 6), { breakSides: 16 }),
    "A bouncing ray that blinds, and destroys wands, rings and doors.",
    { proofAgainst: "shock" },
  ),
  wand(
    "cold",
    10,
    175,
    ray("bolt of cold", "cold", d(6, 6), { breakSides: 8 }),
    "A bouncing ray that shatters potions and doors, and freezes water and lava.",
  ),
  wand(
    "magic missile",
    THE_REST,
    150,
    ray("magic missile", "magic", d(2, 6)),
    "A weak bouncing ray that almost nothing resists.",
  ),
  wand(
    "sleep",
    6,
    175,
    ray("sleep ray", "sleep", d(6, 25), { selfRoll: d(1, 50), burstSides: 6 }),
    "A bouncing ray that puts its victims to sleep.",
  ),
  wand(
    "digging",
    14,
    150,
    { shape: "dig", name: "digging beam" },
    "Bores a straight tunnel, and so changes how rays bounce.",
  ),
  wand(
    "death",
    1,
    500,
    ray("death ray", "death", d(0, 1), { breakSides: 16, burstSides: 10 }),
    "A bouncing ray that kills all but demons, the undead and the magic resistant. No knack refills it.",
    { itemLevel: 3 },
  ),
  stick(
    "staff of lightning bolts",
    3,
    bolt("lightning bolt", "shock", 74),
    "One bolt at any square. It stops at the first thing in its way.",
  ),
  stick(
    "staff of firebolts",
    3,
    bolt("firebolt", "fire", 74),
    "One bolt at any square. It stops at the first thing in its way.",
  ),
  BALL_LIGHTNING,
  stick("staff of missiles", 1, bolt("missile", "physical", 19), "One weak bolt that nothing resists.", 50),
]);
