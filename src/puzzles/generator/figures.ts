import { BARE_FLOOR } from "../../formats/maps/edit-map.js";
import type { LegendEntry } from "../../formats/maps/read-legend.js";
import { readMapSource } from "../../formats/maps/read-map.js";
import { Cache } from "../../odds/cache.js";

/** A part that a monster can play in a puzzle. Its HP come from the damage that the answer deals it. */
interface Figure {
  /** Its entry in a map's legend. */
  readonly entry: string;
  /** On the answer's path, in a blast or a shot that the last figure set off, or anywhere at all. */
  readonly place: "path" | "splash" | "anywhere";
  /** The answer must deal it at least this much, or else it stays as its entry has it. */
  readonly leastDamage?: number;
  /** Whether it is of another species if it has few HP or many, so that the map shows what each monster takes. */
  readonly isCrowd?: boolean;
}

const sleeper = (species: string, more = "") => `monster = "${species}"\nalertness = "sleeping"\n${more}`;

const figuresAmong = (crowd: string) =>
  ({
    plain: { entry: sleeper(crowd), place: "path", leastDamage: 8, isCrowd: true },
    bystander: { entry: sleeper(crowd), place: "splash", leastDamage: 8, isCrowd: true },
    witness: { entry: sleeper(crowd), place: "anywhere", leastDamage: 8, isCrowd: true },
    mirror: { entry: 'monster = "mirror"', place: "path" },
    brute: { entry: sleeper("sergeant"), place: "path", leastDamage: 40 },
    skater: { entry: sleeper("frost giant", 'terrain = "ice"\nhp = 99'), place: "path" },
    spore: { entry: sleeper("gas spore", "hp = 4"), place: "splash" },
    chaser: { entry: 'monster = "jackal"', place: "anywhere", leastDamage: 8 },
    gunner: {
      entry: 'monster = "soldier"\ninventory = [{ item = "wand of fire", charges = 1 }]',
      place: "anywhere",
      leastDamage: 8,
    },
    "fire ant": { entry: sleeper("fire ant"), place: "path", leastDamage: 8 },
    yeti: { entry: sleeper("yeti"), place: "path", leastDamage: 8 },
    "potion carrier": {
      entry: sleeper("soldier", 'inventory = [{ item = "potion of oil", count = 6 }]'),
      place: "path",
      leastDamage: 24,
    },
    "wand carrier": {
      entry: sleeper("gnomish wizard", `inventory = [${Array(3).fill('{ item = "wand of digging", charges = 0 }')}]`),
      place: "path",
      leastDamage: 24,
    },
    "shield bearer": {
      entry: sleeper("soldier", 'inventory = [{ item = "shield of reflection", worn = true }]'),
      place: "path",
      leastDamage: 8,
    },
  }) as const satisfies Record<string, Figure>;

export type FigureName = keyof ReturnType<typeof figuresAmong>;

export type ReadFigure = Omit<Figure, "entry"> & { readonly entry: LegendEntry };

const read = new Cache<ReadFigure>(Number.POSITIVE_INFINITY);

export function figureOf(name: FigureName, crowd: string): ReadFigure {
  return read.get(`${name} ${crowd}`, () => {
    const figure: Figure = figuresAmong(crowd)[name];
    return {
      ...figure,
      entry: readMapSource(`grid = "@x"\n[legend.x]\n${figure.entry}`).legend.get("x") ?? BARE_FLOOR,
    };
  });
}
