import { monsters } from "../../content/species.js";
import { labelOf, type Square } from "../../core/grid.js";
import { NameIndex } from "../../core/names.js";
import type { Game } from "../../engine/state.js";
import { exactOdds } from "../../odds/exact.js";
import { type Figures, figuresOf } from "../../odds/figures.js";
import { REFUSALS } from "../../text/refusals.js";
import { parseAction } from "../actions/parse-action.js";
import { type Check, itemised, squareOf } from "./check.js";
import { Words } from "./words.js";

const figureNames = NameIndex.ofWords("figure", ["hit", "killed", "damage", "blinded", "reached"] as const);
type OddsFigure = ReturnType<typeof figureNames.get>;

function figureAt(figures: Figures, label: string, name: OddsFigure): number {
  return (name === "reached" ? figures.squares[label] : figures.creatures[label]?.[name]) ?? 0;
}

/** Reads the hero, a square, or a species, which stands for the square of each such monster. */
function readSquares(words: Words): (game: Game) => Square[] {
  if (words.take(/^(hero|you|self)$/i)) return ({ hero }) => [hero.square];
  const point = words.square();
  if (point !== undefined) return (game) => [squareOf(game, point)];
  const wanted = words.name(monsters, '"hero", a square or a monster', figureNames);
  return ({ level }) => level.monsters.filter(({ species }) => species === wanted).map(({ square }) => square);
}

/** Reads what follows "odds", as in "zap a ne: jackal killed > 90%". The action is not taken. */
export function oddsCheck(line: Words): Check {
  const [, written, claim = ""] = /^(.*):(.*)$/s.exec(line.text()) ?? [];
  const action = parseAction(written ?? line.lack('an action and a claim, as in "odds zap a ne: hero hit < 5%"'));
  const words = new Words(claim.trim());
  const squaresIn = readSquares(words);
  const name = words.name(figureNames, "a figure, such as killed");
  const compare =
    words.roundedComparison(name !== "damage" && name !== "blinded") ?? words.lack('a comparison, such as "> 90%"');
  if (!words.isEmpty) words.lack("nothing more");
  return ({ game }) => {
    const odds = exactOdds(game, action);
    if (typeof odds === "string") return { holds: false, found: `no odds: ${REFUSALS[odds]}` };
    const figures = figuresOf(odds);
    const labels = squaresIn(game).map((square) => labelOf(game.level, square));
    const found = labels.map((label) => `${label} ${name} ${Number(figureAt(figures, label, name).toPrecision(6))}`);
    return {
      holds: labels.some((label) => compare(figureAt(figures, label, name))),
      found: itemised(found, "no such monster"),
    };
  };
}
