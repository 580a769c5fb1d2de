import { DIRECTIONS } from "../core/direction.js";
import { labelOf } from "../core/grid.js";
import { perform } from "../engine/act.js";
import { ITEM_VERBS } from "../engine/action.js";
import { cloneGame } from "../engine/game.js";
import type { Game } from "../engine/state.js";
import { type View, viewOf } from "../engine/view.js";
import { parseAction } from "../formats/actions/parse-action.js";
import { questionIn } from "./observation.js";

const COMPASS = DIRECTIONS.map(({ name }) => name);

/** Every line that takes one word from each list. */
function lines(...lists: (readonly (string | number)[])[]): string[] {
  return lists.reduce<string[]>(
    (starts, words) => starts.flatMap((start) => words.map((word) => `${start} ${word}`.trimStart())),
    [""],
  );
}

const numbersOf = (things: readonly unknown[]): number[] => things.map((_, index) => index + 1);

/** What the hero might try. Of all squares only the monsters' are aimed at, and of all texts only Elbereth is written. */
function candidates(view: View): string[] {
  const { hero, sheet, counter } = view;
  const letters = hero.inventory.map(({ letter }) => letter);
  const aims = [...COMPASS, "self", ...view.monsters.map(({ square }) => labelOf(view, square))];
  const question = questionIn(view);
  return [
    "wait",
    "descend",
    "pickup",
    ...lines(["move", "close"], COMPASS),
    ...lines(["zap"], letters, [...aims, "cancel"]),
    ...lines(["throw"], letters, aims),
    ...lines(["break", "read", "stash", "unstash", ...ITEM_VERBS], letters),
    ...lines(["engrave"], ["-", ...letters], ["Elbereth"]),
    ...sheet.spells.flatMap(({ name, discharge }) => (discharge ? lines([`cast ${name}`], aims) : `cast ${name}`)),
    ...lines(["pickup"], numbersOf(view.items.filter(({ square }) => square === hero.square))),
    ...lines(["buy"], numbersOf(counter?.wares ?? [])),
    ...lines(["forge"], counter === null ? [] : letters, letters),
    ...lines(["choose"], question?.type === "choice" ? question.choices : []),
  ];
}

/** The hero's actions that would not be refused. Each is tried on a copy of the game, so no rule is stated again here. */
export function legalActions(game: Game): string[] {
  let copy = cloneGame(game);
  return candidates(viewOf(game)).filter((line) => {
    if (perform(copy, parseAction(line)) !== null) return false;
    copy = cloneGame(game);
    return true;
  });
}
