import { perform } from "../engine/act.js";
import { cloneGame } from "../engine/game.js";
import { intentOf, unleash } from "../engine/monsters/intent.js";
import type { Game } from "../engine/state.js";
import { viewOf } from "../engine/view.js";
import type { CreatureOdds } from "../odds/odds.js";
import { previewer } from "../odds/preview.js";
import { percent, theSpecies } from "../text/names.js";
import { type ForecastTarget, forecastOf } from "./forecast.js";
import type { Critic, Decision, TurningPoint, ViewAt } from "./turning-point.js";

/** In standard deviations. About one run in six is beyond this on each side. */
const NOTABLE = 1;
const UNLIKELY = 1 / 3;
const OWN_LIFE = 1000;

/** A total that the odds promised, and what came. */
class Account {
  expected = 0;
  actual = 0;

  add(expected: number, actual: number): void {
    this.expected += expected;
    this.actual += actual;
  }
}

interface Likelihood {
  readonly chance: number;
  readonly isExact: boolean;
}

interface Upset extends Pick<TurningPoint, "index" | "turn"> {
  /** How unlikely it was, times the HP of the life that it decided. */
  readonly weight: number;
  readonly what: string;
  readonly chance: number;
  /** For a chance that is only estimated: a better estimate, which is slow, and so left for the one that is quoted. */
  readonly closer: ((viewAt: ViewAt) => Likelihood) | null;
}

type Side = "kind" | "harsh";

const weightOf = (chance: number, stake: number): number => (1 - chance) ** 2 * (chance < UNLIKELY ? stake : 1);

function upsetText({ what, chance, closer }: Upset, viewAt: ViewAt): string {
  const { chance: quoted, isExact } = closer?.(viewAt) ?? { chance, isExact: true };
  const figure = percent(quoted);
  const about = isExact || figure.startsWith("<") ? "" : "about ";
  return quoted < UNLIKELY ? ` Here ${what}, which was ${about}${figure} likely.` : "";
}

/** Compares the odds that the hero was shown with what the dice gave. */
export class Croupier implements Critic {
  private readonly kills = new Account();
  private readonly dealt = new Account();
  private readonly taken = new Account();
  private variance = 0;
  /** The biggest upset that went the hero's way, and the biggest that did not. */
  private readonly upsets: { kind?: Upset; harsh?: Upset } = {};

  consider(decision: Decision): void {
    const { view, action, game, forecast } = decision;
    if (forecast === null && view.monsters.every(({ threat }) => threat === null)) return;
    const after = cloneGame(game);
    perform(after, action);
    for (const mark of forecast?.marks ?? []) this.settleShot(decision, mark, after);
    if (forecast !== null) this.taken.add(forecast.self?.damage ?? 0, game.hero.hp - after.hero.hp);
    if (after.sheet.pending === null && action.verb !== "descend") this.settleIntents(decision, after);
  }

  findings(viewAt: ViewAt): TurningPoint[] {
    const { kills, dealt, taken, upsets } = this;
    const deviation = (kills.actual - kills.expected) / Math.sqrt(this.variance || 1);
    const upset = deviation < 0 ? (upsets.harsh ?? upsets.kind) : (upsets.kind ?? upsets.harsh);
    if (upset === undefined) return [];
    const verdict = Math.abs(deviation) < NOTABLE ? "Fair" : deviation > 0 ? "Kind" : "Harsh";
    const figures = [
      `${kills.actual} ${kills.actual === 1 ? "kill" : "kills"} (the odds said ${kills.expected.toFixed(1)})`,
      `${dealt.actual} damage dealt (${Math.round(dealt.expected)})`,
    ];
    if (taken.actual + taken.expected >= 1)
      figures.push(`${taken.actual} taken from shots (${Math.round(taken.expected)})`);
    const { index, turn } = upset;
    return [{ kind: "luck", index, turn, text: `${verdict} dice: ${figures.join(", ")}.${upsetText(upset, viewAt)}` }];
  }

  private settleShot(decision: Decision, { who, odds }: ForecastTarget, after: Game): void {
    const hp = after.level.monsters.find(({ id }) => id === who.id)?.hp ?? 0;
    this.dealt.add(odds.damage, who.hp - hp);
    this.kills.add(odds.killed, Number(hp === 0));
    this.variance += odds.killed * (1 - odds.killed);
    const [side, verb] = hp === 0 ? (["kind", "died"] as const) : (["harsh", "lived"] as const);
    const chanceBy = ({ killed }: CreatureOdds): number => (hp === 0 ? killed : 1 - killed);
    const chance = chanceBy(odds);
    const what = `${theSpecies(who.species)} ${verb}`;
    const { index, action, forecast } = decision;
    const lookCloser = (viewAt: ViewAt): Likelihood => {
      const closer = forecastOf(viewAt(index), action);
      const own = closer?.marks.find((mark) => mark.who.id === who.id);
      return { chance: chanceBy(own?.odds ?? odds) || chance, isExact: own !== undefined && closer?.isExact === true };
    };
    this.note(side, decision, chance, who.maxHp, what, forecast?.isExact ? null : lookCloser);
  }

  /** Committed attacks go off straight after the action, so they roll here as they did in the game. */
  private settleIntents(decision: Decision, game: Game): void {
    const { hero } = game;
    for (const monster of game.level.monsters) {
      const intent = intentOf(game.level, monster);
      if (intent === null || monster.hp === 0 || game.outcome !== null) continue;
      game.sight.update(hero);
      const odds = previewer(viewOf(game)).odds(intent);
      const own = typeof odds === "string" ? undefined : odds.creatures.find(({ id }) => id === hero.id);
      const { hp } = hero;
      unleash(game, monster);
      if (own === undefined) continue;
      this.taken.add(own.damage, hp - hero.hp);
      const name = theSpecies(monster.species);
      if (hero.hp === 0) this.note("harsh", decision, own.killed, OWN_LIFE, `${name} killed you`);
      else this.note("kind", decision, 1 - own.killed, OWN_LIFE, `you survived ${name}`);
    }
  }

  private note(
    side: Side,
    at: Decision,
    chance: number,
    stake: number,
    what: string,
    closer: Upset["closer"] = null,
  ): void {
    const weight = weightOf(chance, stake);
    // What had no chance at all came of something that the hero could not see, and not of the dice.
    if (chance > 0 && weight > (this.upsets[side]?.weight ?? -1))
      this.upsets[side] = { index: at.index, turn: at.view.turn, weight, chance, what, closer };
  }
}
