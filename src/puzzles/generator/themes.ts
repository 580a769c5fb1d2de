import { knacks } from "../../content/knacks/knacks.js";
import type { Dice } from "../../core/dice.js";
import { Terrain } from "../../engine/terrain.js";
import { capitalised } from "../../text/names.js";
import type { FigureName } from "./figures.js";
import type { Divider } from "./room.js";

export interface Tool {
  readonly item: string;
  readonly use: "zap" | "break" | "throw";
  readonly charges: number;
}

/** One idea for a puzzle. */
export interface Theme {
  readonly name: string;
  readonly about: string;
  readonly divider: Divider;
  /** In the order of their use. */
  readonly tools: readonly Tool[];
  /** The monsters that carry the idea. Plain ones are added to these. */
  readonly figures: readonly FigureName[];
  /** What the answer must fail without: the monsters' packs, or what its first shot does to the ground. */
  readonly needs?: "packs" | "ground";
  /** Vanes or prisms, which the answer must also fail without. */
  readonly optics?: readonly Terrain[];
  readonly properties?: readonly string[];
  readonly knack?: string | undefined;
}

const zap = (item: string): Tool => ({ item, use: "zap", charges: 1 });
const FIRE = zap("wand of fire");
const COLD = zap("wand of cold");
const LIGHTNING = zap("wand of lightning");
const DIGGING = zap("wand of digging");
const STAFF = zap("staff of lightning bolts");
const BALL = zap("wand of ball lightning");
export const RAYS = [FIRE, COLD, LIGHTNING];

const anyDivider = (dice: Dice): Divider => dice.pick(["none", "none", "fence"]);

export const THEMES: readonly ((dice: Dice) => Theme)[] = [
  (dice) => ({
    name: "Carom",
    about: "A ray goes on through whatever it hits.",
    divider: anyDivider(dice),
    tools: [dice.pick(RAYS)],
    figures: [],
  }),
  (dice) => ({
    name: "Twice over",
    about: "The sergeant takes two hits.",
    divider: anyDivider(dice),
    tools: Array(2).fill(dice.pick(RAYS)),
    figures: ["brute"],
  }),
  (dice) => ({
    name: "Thaw",
    about: "Fire melts ice, and giants cannot swim. Drowning one costs a ray none of its range.",
    divider: anyDivider(dice),
    tools: [FIRE],
    figures: ["skater", "skater"],
  }),
  (dice) => ({
    name: "Chain reaction",
    about: "A gas spore bursts over 3x3 when it dies, and can set off another.",
    divider: anyDivider(dice),
    tools: [dice.pick([...RAYS, STAFF])],
    figures: ["spore", "spore", "bystander", "bystander"],
  }),
  () => ({
    name: "The chase",
    about: "They are awake, and each takes the shortest way to you. Lead them into line.",
    divider: "none",
    tools: [FIRE],
    figures: ["chaser", "chaser"],
  }),
  (dice) => ({
    name: "Crossfire",
    about: "The soldier shows his aim, and fires there after your next move, whoever is in the way.",
    divider: "fence",
    tools: [dice.pick(RAYS)],
    figures: ["gunner"],
    needs: "packs",
  }),
  (dice) => ({
    name: "Hot and cold",
    about: "Fire cannot hurt a fire ant, nor cold a yeti.",
    divider: anyDivider(dice),
    tools: dice.shuffled([FIRE, COLD]),
    figures: ["fire ant", "yeti"],
  }),
  (dice) => ({
    name: "Baggage",
    about: "Fire boils potions and lightning bursts wands. Each that goes hurts its carrier.",
    divider: anyDivider(dice),
    tools: dice.shuffled([FIRE, LIGHTNING]),
    figures: ["potion carrier", "wand carrier"],
    needs: "packs",
  }),
  (dice) => ({
    name: "Way in",
    about: "A ray that destroys a door or a hedge goes no farther, but the next one does.",
    divider: dice.pick(["doors", "hedge"]),
    tools: [FIRE, FIRE],
    figures: [],
    needs: "ground",
  }),
  (dice) => ({
    name: "Stepping stones",
    about: "Cold freezes water hard enough to stand on.",
    divider: "moat",
    tools: [COLD, dice.pick([FIRE, LIGHTNING])],
    figures: ["yeti"],
    needs: "ground",
  }),
  (dice) => ({
    name: "Loophole",
    about: "A wand of digging bores a straight hole, and a ray can find its way through at a slant.",
    divider: "wall",
    tools: [DIGGING, dice.pick(RAYS)],
    figures: [],
    needs: "ground",
  }),
  (dice) => ({
    name: "Shield bearer",
    about: "The soldier's shield sends rays back. It does not stop a bolt, which ends at the first thing in its way.",
    divider: "none",
    tools: dice.shuffled([STAFF, dice.pick([FIRE, COLD])]),
    figures: ["shield bearer"],
  }),
  (dice) => ({
    name: "Weathervane",
    about: "A vane turns a ray at no cost in range. Walking into one swivels it, and is a move.",
    divider: "none",
    tools: [dice.pick(RAYS)],
    figures: [],
    optics: [Terrain.RisingVane, Terrain.FallingVane, dice.pick([Terrain.RisingVane, Terrain.FallingVane])],
  }),
  (dice) => ({
    name: "Spectrum",
    about: "A prism splits a ray into a fan of three, unless the ray has bounced.",
    divider: "none",
    tools: [dice.pick([FIRE, COLD])],
    figures: [],
    optics: [Terrain.Prism, Terrain.Prism],
  }),
  (dice) => ({
    name: "Thunderclap",
    about: "A ball bursts over 3x3 where it stops, through walls too, and wakes all who live.",
    divider: "none",
    tools: [dice.pick([FIRE, COLD]), BALL],
    figures: ["bystander", "bystander"],
  }),
  (dice) => ({
    name: "Snap",
    about: "A broken wand blasts every square around you, and here lightning cannot hurt you.",
    divider: "none",
    tools: [dice.pick([FIRE, COLD]), { ...LIGHTNING, use: "break", charges: 2 }],
    figures: ["bystander", "bystander", "bystander"],
    properties: ["shock resistance", "blindness resistance"],
  }),
];

/** The knacks that change whom a shot kills, each with the tools to show it. */
const KNACK_TOOLS: Readonly<Record<string, (dice: Dice) => Tool[]>> = {
  ...Object.fromEntries(
    ["fork", "glide", "seeker", "backhand", "ricochet", "fuse", "shrapnel", "broadside"].map((name) => [
      name,
      (dice: Dice) => [dice.pick([FIRE, COLD])],
    ]),
  ),
  skewer: () => [STAFF],
  grenadier: (dice) => [dice.pick([FIRE, COLD]), { ...LIGHTNING, use: "throw" }],
};

export const KNACK_THEMES: readonly ((dice: Dice) => Theme)[] = Object.entries(KNACK_TOOLS).map(
  ([name, toolsOf]) =>
    (dice) => ({
      name: capitalised(name),
      about: `Knack: ${knacks.get(name).summary}`,
      divider: anyDivider(dice),
      tools: toolsOf(dice),
      figures: ["plain"],
      knack: name,
    }),
);
