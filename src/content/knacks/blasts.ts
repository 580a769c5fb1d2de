import { fullCharge } from "../../engine/items/belt.js";
import { type Item, isStick } from "../../engine/items/item.js";
import type { Knack } from "../../engine/knack.js";
import type { Game, State } from "../../engine/state.js";
import { forSticks, giveCharges, lacks, takesFreeCharges } from "./hooks.js";

// Knacks for bolts, balls and broken wands.

const STICK_CHARGES = 2;
const HALF_FULL = 4;
const MOSTLY_FULL = 6;

const stickOf = ({ hero }: State): Item | undefined => hero.inventory.find(({ kind }) => isStick(kind));

const hasSoundStick = (state: State): boolean => (stickOf(state)?.blessing ?? -1) >= 0;

/** A knack for sticks would soon be idle without charges of its own. */
function feedStick(game: Game): void {
  const stick = stickOf(game);
  const room = stick === undefined ? 0 : fullCharge(stick.kind) - stick.charges;
  if (stick !== undefined && room > 0) giveCharges(game, stick, Math.min(room, STICK_CHARGES));
}

function salvage(game: Game, { charges }: Item): void {
  let left = charges;
  for (const wand of game.hero.inventory.filter(takesFreeCharges)) {
    const share = Math.min(left, fullCharge(wand.kind) - wand.charges);
    if (share > 0) giveCharges(game, wand, share);
    left -= share;
  }
}

export const BLAST_KNACKS: readonly Knack[] = [
  {
    name: "skewer",
    family: "sticks",
    summary: `Bolts and balls hit everyone on their way. Your stick gains ${STICK_CHARGES} charges now, and at each depth.`,
    example: { rows: ["@.d..d.d."], actions: ["zap lightning bolts 7,0"] },
    suits: (state) => hasSoundStick(state) && lacks("lob")(state),
    atStairs: feedStick,
    usesEmpty: "sticks",
    shapes: forSticks((shot) => Object.assign(shot, { flies: "through" })),
  },
  {
    name: "lob",
    family: "sticks",
    summary: `Bolts and balls fly over walls and heads. Your stick gains ${STICK_CHARGES} charges now, and at each depth.`,
    example: { rows: ["...#...d.", "@.o#..o..", "...#....."], actions: ["zap ball lightning 7,1"] },
    suits: (state) => hasSoundStick(state) && lacks("skewer")(state),
    atStairs: feedStick,
    usesEmpty: "sticks",
    shapes: forSticks((shot) => Object.assign(shot, { flies: "over" })),
  },
  {
    name: "grenadier",
    family: "breaking",
    summary: "Throw a ray wand to burst it far off, with at least four charges. What it held tops up your others.",
    example: { rows: [".....d...", "@......d.", ".....d..."], actions: ["throw a 6,1"] },
    usesEmpty: "wands",
    shapes(shot) {
      shot.canBeThrown = true;
      shot.atBreak.push(salvage);
      shot.leastBlastCharges = HALF_FULL;
    },
  },
  {
    name: "eye of the storm",
    family: "breaking",
    summary: "Your own blasts spare you, but not your pack. Even an empty ray wand breaks with six charges.",
    example: { rows: [".d.d.", "..@..", ".dd.."], actions: ["break a"] },
    sparesFromEmbers: true,
    usesEmpty: "wands",
    shapes(shot) {
      shot.sparesShooter = true;
      shot.leastBlastCharges = MOSTLY_FULL;
    },
  },
];
