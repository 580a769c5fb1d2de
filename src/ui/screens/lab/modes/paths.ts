import { isOnGrid, labelOf, type Point, pointOf, type Square } from "../../../../core/grid.js";
import { InputError } from "../../../../core/input-error.js";
import type { Odds, Path } from "../../../../odds/odds.js";
import { rollTaking } from "../../../../play/aiming/trace.js";
import { type Flash, rayGlyph } from "../../../../play/scene/flashes.js";
import { counted } from "../../../../text/names.js";
import { REFUSALS } from "../../../../text/refusals.js";
import { drawFlashes } from "../../../scene/flashes.js";
import type { Lab } from "../lab.js";
import type { Lens } from "../lens.js";
import type { Command, Mode } from "../mode.js";
import { type Strand, stepInto, strandsOf } from "../strands.js";
import { ListMode } from "./list.js";
import { StepsMode } from "./steps.js";

function chanceText(chance: number): string {
  return chance < 1e-4
    ? `1 in ${(1 / chance).toLocaleString("en", { notation: "compact" })}`
    : `${(100 * chance).toFixed(2)}%`;
}

const squaresBeside = ({ squares, origins }: Path): Square[] => squares.filter((_, at) => origins[at] === undefined);

/** The distinct routes of the shot, likeliest first. */
export class PathsMode extends ListMode implements Mode {
  readonly title = "Paths";
  readonly commands: readonly Command[];
  private readonly odds: Odds;
  private readonly start: Square;

  constructor(lab: Lab) {
    super(lab, "Paths");
    const { odds, shooter } = lab.study;
    if (typeof odds === "string") throw new InputError(REFUSALS[odds]);
    this.odds = odds;
    this.start = shooter?.square ?? 0;

    const route = ({ legs }: Strand) => legs.map((leg) => leg.heading + leg.length).join(" ");
    const routes = (path: Path) => strandsOf(odds.grid, path).map(route).join(" + ") || "no flight";
    // Knacks reach squares beside the route, so two paths may have the same one.
    const labels = odds.paths.map(routes);
    const isShared = new Set(labels).size < labels.length;
    const extra = (path: Path) => (isShared && squaresBeside(path).length > 0 ? ` +${squaresBeside(path).length}` : "");
    this.setRows(
      odds.paths.map((path, at) => ({ label: `${labels[at]}${extra(path)}`, note: chanceText(path.chance) })),
    );
    this.commands = [
      { key: "down", label: "Show the next path", hint: "less likely", run: () => this.select(this.selected + 1) },
      { key: "up", label: "Show the one before", hint: "more likely", run: () => this.select(this.selected - 1) },
      { key: "enter", label: "Find a roll that takes this path", hint: "step through it", run: () => this.follow() },
      this.leaving,
    ];
  }

  private get path(): Path {
    return this.odds.paths[this.selected] ?? { squares: [], origins: [], chance: 1 };
  }

  caption(): string {
    const { grid } = this.odds;
    const place = (square: Square): string => (isOnGrid(grid, square) ? labelOf(grid, square) : "the edge");
    const strands = strandsOf(grid, this.path).map(({ start, legs }, index) => {
      const route = legs.map((leg) => `${leg.heading} to ${place(leg.end)}`).join(", ");
      return index === 0 ? route : `and from ${place(start)} ${route}`;
    });
    const upTo = this.odds.paths.slice(0, this.selected + 1).reduce((total, { chance }) => total + chance, 0);
    const route = strands.join("; ") || "it does not fly";
    const beside = squaresBeside(this.path).length;
    const spread = beside > 0 && strands.length > 0 ? `, and ${counted("more square", beside)}` : "";
    return `${chanceText(this.path.chance)}: ${route}${spread}. With all that are likelier: ${chanceText(upTo)}.`;
  }

  focus(): Point {
    return pointOf(this.odds.grid, this.path.squares.at(-1) ?? this.start);
  }

  drawOver(lens: Lens, redrawCreatures: () => void): void {
    const { grid } = this.odds;
    const { element } = this.lab.study;
    const flashes = this.path.squares.map((square, index): Flash => {
      const step = stepInto(grid, this.path, index);
      const glyph = step === null ? "*" : rayGlyph(...step);
      return { element, glyph, squares: [pointOf(grid, square)], begins: false };
    });
    drawFlashes(lens, flashes);
    redrawCreatures();
  }

  private follow(): void {
    const { lab } = this;
    const roll = rollTaking(lab.study.game, lab.draft.shot, this.path.squares, lab.lastRoll + 1);
    if (roll === undefined) throw new InputError("this path is too rare to find a roll for");
    lab.enter(new StepsMode(lab, roll));
  }
}
