import { DIRECTIONS } from "../core/direction.js";
import { isOnGrid, labelOf, type Square, strideOf } from "../core/grid.js";
import { creatureAt } from "../engine/creature.js";
import { thrownBackOneIn } from "../engine/effects/bounce.js";
import type { Detail } from "../engine/events.js";
import { has, Property } from "../engine/property.js";
import { type Shot, shotOf } from "../engine/shot.js";
import type { Creature, Game } from "../engine/state.js";
import { isBarrier, Terrain, terrainAt, terrainName } from "../engine/terrain.js";
import { capitalised, listed, percent, rollText, theSpecies } from "./names.js";

type DetailOf<Type extends Detail["type"]> = Extract<Detail, { type: Type }>;

/** Why something happened. With a `title` it is a new step, and without one it adds to the last. */
export interface Reason {
  readonly title?: string;
  readonly text: string;
}

export function headingName(dx: number, dy: number): string {
  return DIRECTIONS.find((way) => way.dx === dx && way.dy === dy)?.name ?? "";
}

function called(who: Creature): string {
  return who.isHero ? "you" : theSpecies(who.species);
}

function whyBounced(game: Game, { square, reason, usableSides, dx, dy }: DetailOf<"bounce">): string {
  const sides = usableSides.map((side) => labelOf(game.level, side)).join(" and ");
  const heading = headingName(dx, dy);
  const oneIn = `1 in ${thrownBackOneIn(game.rules, terrainAt(game.level, square))}`;
  switch (reason) {
    case "straight":
      return `A straight ray always reverses, so it heads ${heading}.`;
    case "no side":
      return `Neither side square is usable, so it reverses and heads ${heading}.`;
    case "thrown back":
      return `It could have glanced off by ${sides}, but is thrown straight back (${oneIn}) and heads ${heading}.`;
    case "one side":
      return `Only the side square ${sides} is usable. It escapes the ${oneIn} of being thrown back, and heads ${heading}.`;
    case "two sides":
      return `Both side squares, ${sides}, are usable. It escapes the ${oneIn} of being thrown back, and an even toss sends it ${heading}.`;
  }
}

function whyRolled({ roll, value, ac }: DetailOf<"ray-roll">, who: Creature): string {
  const armour = ac === who.ac ? `AC ${ac}` : `${ac}, drawn from -1 to AC ${who.ac}`;
  if (roll === 0) return `The roll is 0, so a d10 must come under ${armour}: it is ${value}.`;
  return `The roll is ${roll} (of 0-19). Against ${armour}, it needs ${Math.max(1, 4 - ac)} or more.`;
}

/** Follows an action's details as they come, and says why each thing happens. */
export class Explainer {
  private shot: Shot | undefined;
  private square: Square | undefined;
  private ground = Terrain.Floor;
  private range = 0;

  constructor(private readonly game: Game) {}

  explain(detail: Detail): Reason | null {
    const { game } = this;
    const who = this.square === undefined ? null : creatureAt(game, this.square);
    switch (detail.type) {
      case "launch":
        return this.launch(detail);
      case "step":
        return this.step(detail);
      case "bounce":
        this.range = detail.range;
        return {
          title: `bounces ${headingName(detail.dx, detail.dy)}`,
          text: whyBounced(game, detail) + this.spend(0, `The bounce costs ${this.shot?.bounceCost} more`),
        };
      case "refracted": {
        const ways = listed(detail.ways.map(({ dx, dy }) => headingName(dx, dy)));
        const text = `The ${terrainName(this.ground)} sends it ${ways}. That counts as a bounce, and costs no range.`;
        return { title: detail.ways.length > 1 ? "splits" : `turns ${ways}`, text };
      }
      case "leap": {
        const where = labelOf(game.level, detail.square);
        return { title: `arcs to ${where}`, text: `The arc knack makes it leap to ${where}, with no hit roll.` };
      }
      case "slowed":
        return { text: this.spend(detail.cost, `The ${terrainName(this.ground)} costs ${detail.cost}`).trim() };
      case "ray-roll":
        return who && this.roll(who, detail.value < detail.ac, whyRolled(detail, who));
      case "bolt-roll": {
        const text = `The roll is ${detail.roll} (of 0-19). Against that defence, it needs less than ${detail.needed}.`;
        return who && this.roll(who, detail.roll < detail.needed, text);
      }
      case "blast": {
        const centre = labelOf(game.level, detail.centre);
        return {
          title: `bursts at ${centre}`,
          text: `It bursts over the 3x3 squares around ${centre}, with no hit roll.`,
        };
      }
      case "saved":
        return {
          text: `${capitalised(called(detail.who))} makes a ${percent(detail.chance)} save, which halves the damage.`,
        };
      case "hurt":
        return { text: `Damage to ${called(detail.who)}: ${detail.amount}, leaving ${detail.who.hp} HP.` };
      case "effect-over":
        return this.end();
    }
  }

  private spend(amount: number, what: string): string {
    if (this.shot?.discharge.shape !== "ray") return "";
    this.range = Math.max(0, this.range - amount);
    return ` ${what}, leaving range ${this.range}.`;
  }

  private launch({ who, by, range }: DetailOf<"launch">): Reason {
    const shot = shotOf(this.game, who, by);
    this.shot = shot;
    this.square = undefined;
    this.range = range;
    const dice = by.shape === "dig" || by.element === "death" ? "" : ` (${rollText(shot.roll)})`;
    const start = `The ${by.name}${dice} leaves ${labelOf(this.game.level, who.square)}`;
    if (by.shape !== "ray") return { title: "sets off", text: `${start}.` };
    return {
      title: `range ${range}`,
      text: `${start}. Its range is rolled from ${shot.shortestRange} to ${shot.longestRange}, and is ${range}.`,
    };
  }

  private step({ square, dx, dy, range }: DetailOf<"step">): Reason {
    const { level } = this.game;
    const isAnother = this.square !== undefined && this.square + dy * strideOf(level) + dx !== square;
    this.square = square;
    this.range = range;
    this.ground = terrainAt(level, square);
    const where = isOnGrid(level, square) ? labelOf(level, square) : "the edge";
    const left = this.shot?.discharge.shape === "ray" ? ` Range left: ${range}.` : "";
    const move = `${headingName(dx, dy)} to ${where}`;
    return {
      title: move,
      text: `${isAnother ? "Another branch" : "It"} moves ${move} (${terrainName(this.ground)}).${left}`,
    };
  }

  private roll(who: Creature, hits: boolean, why: string): Reason {
    const hitCost = this.shot?.hitCost ?? 0;
    const cost = hits ? this.spend(hitCost, `A hit costs ${hitCost}`) : "";
    const reflects = this.shot?.discharge.shape === "ray" && has(who, Property.Reflection);
    return { title: `${hits ? (reflects ? "reflects off" : "hits") : "misses"} ${called(who)}`, text: why + cost };
  }

  private end(): Reason | null {
    const { ground, square } = this;
    const { discharge: flying, flies } = this.shot ?? {};
    this.shot = undefined;
    if (flying === undefined || square === undefined) return null;
    const stop = (text: string): Reason => ({ title: "ends", text });
    if (this.game.hero.hp === 0) return stop("Your death ends it at once.");
    if (flying.shape === "dig") return stop("The beam digs no further.");
    if (flying.shape === "ray") {
      return stop(isBarrier(ground) ? `A ray always ends on a ${terrainName(ground)}.` : "Its range is used up.");
    }
    const where = labelOf(this.game.level, square);
    if (flying.isStampede) return stop(`The charge ended at ${where}. It tramples all in its way, with no hit roll.`);
    const why = `: a ${flying.shape} stops at its target, or at the first thing in its way`;
    return stop(`It ended at ${where}${flies === "until blocked" ? why : ""}.`);
  }
}
