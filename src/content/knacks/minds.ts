import { d } from "../../core/dice.js";
import type { Knack } from "../../engine/knack.js";
import { Property } from "../../engine/property.js";
import { dealsDamage, giveCharges, takesFreeCharges } from "./hooks.js";

// Knacks for psi bolts and blindness.

export const MIND_KNACKS: readonly Knack[] = [
  {
    name: "grudge",
    family: "psi",
    summary: "A psi bolt that you take gives each ray wand a charge, and adds its damage to your next shot.",
    example: { rows: [".k.......", "@..D..D.+"], actions: ["1,0: cast psi bolt", "zap fire e"] },
    afterPsiBolt(game, damage) {
      game.sheet.grudge += damage;
      for (const item of game.hero.inventory) if (takesFreeCharges(item)) giveCharges(game, item);
    },
    shapes(shot, { sheet: { grudge } }) {
      if (grudge === 0 || !dealsDamage(shot)) return;
      shot.roll = d(shot.roll.count, shot.roll.sides, shot.roll.bonus + grudge);
      shot.atLaunch.push(({ sheet }) => Object.assign(sheet, { grudge: 0 }));
    },
  },
  {
    name: "mind's eye",
    family: "psi",
    summary: "You sense every enemy, blind or through walls, so you can bank shots round corners.",
    example: { rows: ["#########", ".........", ".@.#.d...", "...#..d.."], actions: ["zap fire ne"] },
    gives: Property.Telepathy,
  },
];
