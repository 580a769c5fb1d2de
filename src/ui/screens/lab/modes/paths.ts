import type { Direction } from "../../../../core/direction.js";
import {
  blockAround,
  type Grid,
  isOnGrid,
  labelOf,
  type Point,
  pointOf,
  type Square,
  xOf,
  yOf,
} from "../../../../core/grid.js";
import { InputError } from "../../../../core/input-error.js";
import type { Odds, Path } from "../../../../odds/odds.js";
import { rollTaking } from "../../../../play/aiming/trace.js";
import { type Flash, rayGlyph } from "../../../../play/scene/flashes.js";
import { headingName } from "../../../../text/explain.js";
import { REFUSALS } from "../../../../text/refusals.js";
import { drawFlashes } from "../../../scene/flashes.js";
import type { Canvas } from "../../../terminal/canvas.js";
import type { InputEvent } from "../../../terminal/events.js";
import type { Lab } from "../lab.js";
import type { Lens } from "../lens.js";
import type { Command, Mode } from "../mode.js";
import { heading } from "../rows.js";
import { SideList } from "./list.js";
import { StepsMode } from "./steps.js";

/** A straight stretch of a path. */
interface PathLeg {
  readonly heading: string;
  readonly end: Square;
  readonly length: number;
}

function chanceText(chance: number): string {
  return chance < 1e-4
    ? `1 in ${(1 / chance).toLocaleString("en", { notation: "compact" })}`
    : `${(100 * chance).toFixed(2)}%`;
}

function offset(grid: Grid, from: Square, to: Square): [dx: number, dy: number] {
  return [xOf(grid, to) - xOf(grid, from), yOf(grid, to) - yOf(grid, from)];
}

/** The distinct routes of the shot, likeliest first. */
export class PathsMode implements Mode {
  readonly title = "Paths";
  readonly commands: readonly Command[];
  private readonly odds: Odds;
  private readonly start: Square;
  private readonly list = new SideList();

  constructor(private readonly lab: Lab) {
    const { odds, shooter } = lab.study;
    if (typeof odds === "string") throw new InputError(REFUSALS[odds]);
    this.odds = odds;
    this.start = shooter?.square ?? 0;
    const { list } = this;
    list.setRows(
      odds.paths.map((path) => {
        const legs = this.legsOf(path).map((leg) => `${leg.heading}${leg.length}`);
        return { label: legs.join(" ") || "no flight", note: chanceText(path.chance) };
      }),
    );
    this.commands = [
      { key: "down", label: "Show the next path", hint: "less likely", run: () => list.select(list.selected + 1) },
      { key: "up", label: "Show the one before", hint: "more likely", run: () => list.select(list.selected - 1) },
      { key: "enter", label: "Find a roll that takes this path", hint: "step through it", run: () => this.follow() },
      { key: "escape", label: "Go back to the odds", hint: "back to the odds", run: () => lab.enter(undefined) },
    ];
  }

  private get path(): Path {
    return this.odds.paths[this.list.selected] ?? { squares: [], chance: 1 };
  }

  caption(): string {
    const { grid } = this.odds;
    const legs = this.legsOf(this.path).map(
      ({ heading: way, end }) => `${way} to ${isOnGrid(grid, end) ? labelOf(grid, end) : "the edge"}`,
    );
    const upTo = this.odds.paths.slice(0, this.list.selected + 1).reduce((total, { chance }) => total + chance, 0);
    const route = legs.length === 0 ? "it does not fly" : legs.join(", ");
    return `${chanceText(this.path.chance)}: ${route}. With all that are likelier: ${chanceText(upTo)}.`;
  }

  focus(): Point {
    return pointOf(this.odds.grid, this.path.squares.at(-1) ?? this.start);
  }

  drawOver(lens: Lens, redrawCreatures: () => void): void {
    const { grid } = this.odds;
    const { element } = this.lab.study;
    const { flight, blast } = this.split(this.path);
    const flash = (glyph: string, squares: readonly Square[]): Flash => ({
      element,
      glyph,
      squares: squares.map((square) => pointOf(grid, square)),
      begins: false,
    });
    const flashes = flight.map((square, index) =>
      flash(rayGlyph(...offset(grid, flight[index - 1] ?? this.start, square)), [square]),
    );
    drawFlashes(lens, blast.length === 0 ? flashes : [...flashes, flash("*", blast)]);
    redrawCreatures();
  }

  drawPanel(canvas: Canvas): void {
    this.list.draw(canvas, [heading("Paths", `${this.list.selected + 1} of ${this.odds.paths.length}`)]);
  }

  handle(event: InputEvent): boolean {
    return this.list.handle(event, true);
  }

  move({ dx, dy }: Direction): void {
    this.list.select(this.list.selected + (dy || dx));
  }

  /** A path that ends in a blast lists the blast's squares last. */
  private split({ squares }: Path): { flight: readonly Square[]; blast: readonly Square[] } {
    const blocks = [...this.odds.blasts.keys()].map((centre) => blockAround(this.odds.grid, centre));
    const blast = blocks.find((block) => `${squares.slice(-block.length)}` === `${block}`) ?? [];
    return { flight: squares.slice(0, squares.length - blast.length), blast };
  }

  private legsOf(path: Path): PathLeg[] {
    const legs: PathLeg[] = [];
    for (const end of this.split(path).flight) {
      const last = legs.at(-1);
      const way = headingName(...offset(this.odds.grid, last?.end ?? this.start, end));
      if (last?.heading === way) legs[legs.length - 1] = { heading: way, end, length: last.length + 1 };
      else if (way !== "") legs.push({ heading: way, end, length: 1 });
    }
    return legs;
  }

  private follow(): void {
    const { lab } = this;
    const roll = rollTaking(lab.study.game, lab.draft.shot, this.path.squares, lab.lastRoll + 1);
    if (roll === undefined) throw new InputError("this path is too rare to find a roll for");
    lab.enter(new StepsMode(lab, roll));
  }
}
