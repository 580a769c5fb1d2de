import { items } from "../../content/items.js";
import type { Dice } from "../../core/dice.js";
import { isStick } from "../../engine/items/item.js";
import { KNACK_THEMES, RAYS, THEMES, type Theme } from "./themes.js";

/** A theme, made up to a difficulty. */
export interface PuzzleRecipe extends Theme {
  readonly steps: number;
  readonly opensWay: boolean;
  readonly fewestFoes: number;
  /** Whether to see to it that few other answers are as short. With the longest answers that takes too long. */
  readonly countsRivals: boolean;
  /** The species of the plain monsters. */
  readonly crowd: string;
}

/** Each grade's shots and steps add up to its par. The hardest has a knack on top of another theme. */
const GRADES = [
  { shots: 1, steps: 1, foes: 2 },
  { shots: 1, steps: 2, foes: 3 },
  { shots: 2, steps: 1, foes: 4 },
  { shots: 2, steps: 2, foes: 4 },
  { shots: 3, steps: 1, foes: 6 },
  { shots: 3, steps: 1, foes: 7 },
] as const;

const HARDEST_QUICK_GRADE = 3;
const HARDEST_GRADE = GRADES.length - 1;

/** A stick has an aim for every square, and a blast sets everyone moving. A long answer with those is slow to prove. */
function isSlowToProve({ tools }: Theme): boolean {
  return tools.some(({ use, item }) => use !== "zap" || isStick(items.get(item)));
}

/** Once other themes have failed, it takes one with a knack: those shots have the most room for monsters. */
export function pickTheme(dice: Dice, grade: number, failures: number): Theme {
  const { shots } = GRADES[grade] ?? GRADES[0];
  const isHard = grade > HARDEST_QUICK_GRADE;
  const isHurried = failures > (isHard ? 0 : 1);
  const fits = (theme: Theme) => theme.tools.length <= shots && !((isHard || isHurried) && isSlowToProve(theme));
  const pickFrom = (themes: typeof THEMES) => dice.pick(themes.map((make) => make(dice)).filter(fits));
  if (isHurried) return pickFrom(KNACK_THEMES);
  if (grade < HARDEST_GRADE) return pickFrom(grade > 0 && dice.oneIn(3) ? KNACK_THEMES : THEMES);
  const [theme, { name, about, knack }] = [pickFrom(THEMES), pickFrom(KNACK_THEMES)];
  return { ...theme, name: `${theme.name}, with ${name.toLowerCase()}`, about: `${theme.about} ${about}`, knack };
}

export function recipeOf(dice: Dice, theme: Theme, grade: number): PuzzleRecipe {
  const { shots, steps: mostSteps, foes } = GRADES[grade] ?? GRADES[0];
  const steps = isSlowToProve(theme) && shots > 1 ? 1 : mostSteps;
  // More charges in a ray that the theme has are far quicker to prove than another wand.
  const spare = theme.tools.findLast((tool) => RAYS.includes(tool)) ?? dice.pick(RAYS);
  const more = Array.from({ length: shots - theme.tools.length }, () => spare);
  const opensWay = theme.needs === "ground";
  // A blast wakes everyone, so a theme's own shots come last.
  const tools = opensWay ? [...theme.tools, ...more] : [...more, ...theme.tools];
  const crowd = dice.pick(["hill orc", "hobgoblin", "gnome lord"]);
  return {
    ...theme,
    crowd,
    tools,
    steps,
    opensWay,
    countsRivals: grade <= HARDEST_QUICK_GRADE,
    fewestFoes: foes - (opensWay ? 1 : 0),
  };
}
