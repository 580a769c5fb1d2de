import type { Dice } from "../../core/dice.js";
import type { FigureName } from "./figures.js";
import type { Divider } from "./room.js";

export interface Tool {
  readonly item: string;
  readonly use: "zap" | "break";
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
  /** Whether the first shot changes the ground for the second. */
  readonly opensWay?: boolean;
  readonly properties?: readonly string[];
  readonly knack?: string;
}

/** A theme, made up to a difficulty. */
export interface Recipe extends Theme {
  readonly steps: number;
  readonly opensWay: boolean;
  readonly fewestFoes: number;
  /** The species of the plain monsters. */
  readonly crowd: string;
}

const zap = (item: string): Tool => ({ item, use: "zap", charges: 1 });
const FIRE = zap("wand of fire");
const COLD = zap("wand of cold");
const LIGHTNING = zap("wand of lightning");
const DIGGING = zap("wand of digging");
const STAFF = zap("staff of lightning bolts");
const BALL = zap("wand of ball lightning");
const RAYS = [FIRE, COLD, LIGHTNING];

const anyDivider = (dice: Dice): Divider => dice.pick(["none", "none", "fence"]);

const THEMES: readonly ((dice: Dice) => Theme)[] = [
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
    tools: dice.shuffled(RAYS).slice(0, 2),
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
    figures: ["gunner", "bystander"],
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
  }),
  (dice) => ({
    name: "Way in",
    about: "A ray that destroys a door or a hedge goes no farther, but the next one does.",
    divider: dice.pick(["doors", "hedge"]),
    tools: [dice.pick([FIRE, LIGHTNING]), COLD],
    figures: [],
    opensWay: true,
  }),
  (dice) => ({
    name: "Stepping stones",
    about: "Cold freezes water hard enough to stand on.",
    divider: "moat",
    tools: [COLD, dice.pick([FIRE, LIGHTNING])],
    figures: ["yeti"],
    opensWay: true,
  }),
  (dice) => ({
    name: "Loophole",
    about: "A wand of digging bores a straight hole, and a ray can find its way through at a slant.",
    divider: "wall",
    tools: [DIGGING, dice.pick(RAYS)],
    figures: [],
    opensWay: true,
  }),
  (dice) => ({
    name: "Shield bearer",
    about: "The soldier's shield sends rays back. It does not stop a bolt, which ends at the first thing in its way.",
    divider: "none",
    tools: dice.shuffled([STAFF, dice.pick([FIRE, COLD])]),
    figures: ["shield bearer"],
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

/** Each grade's shots and steps add up to its par. */
const GRADES = [
  { shots: 1, steps: 1, foes: 2 },
  { shots: 1, steps: 2, foes: 3 },
  { shots: 2, steps: 1, foes: 4 },
  { shots: 2, steps: 2, foes: 4 },
  { shots: 3, steps: 1, foes: 6 },
  { shots: 2, steps: 3, foes: 5 },
] as const;

const HARDEST_WITH_STICKS = 3;
export const HARDEST_GRADE = GRADES.length - 1;

export function pickTheme(dice: Dice, grade: number): Theme {
  const { shots } = GRADES[grade] ?? GRADES[0];
  // A stick has an aim for every square, and a blast sets everyone moving. Long answers with those take too long to prove.
  const isQuickToProve = (tool: Tool) => tool.use === "zap" && tool !== STAFF && tool !== BALL;
  const fits = ({ tools }: Theme) =>
    tools.length <= shots && (grade <= HARDEST_WITH_STICKS || tools.every(isQuickToProve));
  return dice.pick(THEMES.map((make) => make(dice)).filter(fits));
}

export function recipeOf(dice: Dice, theme: Theme, grade: number): Recipe {
  const { shots, steps, foes } = GRADES[grade] ?? GRADES[0];
  const spare = dice.shuffled(RAYS.filter(({ item }) => !theme.tools.some((tool) => tool.item === item)));
  const more = spare.slice(0, Math.max(0, shots - theme.tools.length));
  const opensWay = theme.opensWay ?? false;
  // A blast wakes everyone, so a theme's own shots come last.
  const tools = opensWay ? [...theme.tools, ...more] : [...more, ...theme.tools];
  const crowd = dice.pick(["hill orc", "hobgoblin", "gnome lord", "giant rat"]);
  return { ...theme, crowd, tools, steps, opensWay, fewestFoes: foes - (opensWay ? 2 : 0) };
}
