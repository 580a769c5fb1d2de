import { perform } from "../engine/act.js";
import { cloneGame } from "../engine/game.js";
import { percent, theSpecies } from "../text/names.js";
import { forecastOf } from "./forecast.js";
import type { Critic, Decision, TurningPoint } from "./turning-point.js";

/** In standard deviations. About one run in six is beyond this on each side. */
const NOTABLE = 1;

/** Compares what the odds promised with what the dice gave. */
export class Croupier implements Critic {
  private readonly kills = { expected: 0, actual: 0, variance: 0 };
  private readonly damage = { expected: 0, actual: 0 };
  /** The least likely thing that came to pass. */
  private upset: (Omit<TurningPoint, "kind"> & { readonly chance: number }) | undefined;

  consider({ index, view, action, game }: Decision): void {
    const marks = forecastOf(view, action)?.marks ?? [];
    if (marks.length === 0) return;
    const after = cloneGame(game);
    perform(after, action);
    for (const { who, odds } of marks) {
      const hp = after.level.monsters.find(({ id }) => id === who.id)?.hp ?? 0;
      this.damage.expected += odds.damage;
      this.damage.actual += who.hp - hp;
      this.kills.expected += odds.killed;
      this.kills.actual += Number(hp === 0);
      this.kills.variance += odds.killed * (1 - odds.killed);
      const chance = hp === 0 ? odds.killed : 1 - odds.killed;
      if (chance > 0 && chance < (this.upset?.chance ?? Infinity)) {
        const text = `${theSpecies(who.species)} ${hp === 0 ? "died" : "lived"}, at ${percent(chance)}`;
        this.upset = { index, turn: view.turn, text, chance };
      }
    }
  }

  findings(): TurningPoint[] {
    const { kills, damage, upset } = this;
    if (upset === undefined) return [];
    const deviation = (kills.actual - kills.expected) / Math.sqrt(kills.variance || 1);
    const verdict = Math.abs(deviation) < NOTABLE ? "Fair" : deviation > 0 ? "Kind" : "Harsh";
    const text =
      `${verdict} dice: ${kills.actual} kills where the odds said ${kills.expected.toFixed(1)}, and ${damage.actual} damage for ${Math.round(damage.expected)}.` +
      (upset.chance < 0.5 ? ` Here ${upset.text}.` : "");
    return [{ kind: "luck", index: upset.index, turn: upset.turn, text }];
  }
}
