import { squareAt } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import type { GameEvent } from "../../engine/events.js";
import { cloneGame } from "../../engine/game.js";
import { seesCreature } from "../../engine/sight/sight.js";
import type { Creature, Game } from "../../engine/state.js";
import { Oddsmaker } from "../../odds/exact.js";
import { type Feat, FeatSpotter } from "./feats.js";

/** A shot threatens an enemy that it has more than this chance to hit. */
const THREATENING = 0.3;
/** How unlikely a branch must be to be left out, and how near that chance the result must come to be looked at again. */
const PRECISIONS = [
  [0.1, 0.25],
  [0.02, 0.15],
  [0.001, 0.02],
  [0, 0],
] as const;

/** What happened on one level. */
export interface LevelLog {
  readonly depth: number;
  readonly area: string;
  /** The share of full HP, and the charges carried, on arrival. */
  readonly hpShare: number;
  readonly charges: number;
  turns: number;
  actions: number;
  /** Actions taken with no awake enemy in sight. */
  idleActions: number;
  shots: number;
  /** By who did it and how: "soldier: bolt of fire". */
  readonly hpLost: Record<string, number>;
}

export interface GameStory {
  readonly levels: readonly LevelLog[];
  /** Shots taken with two or more awake enemies in sight. */
  readonly crowdShots: number;
  /** Shots that threatened two or more enemies. */
  readonly doubleShots: number;
  readonly mostWands: number;
  readonly feats: readonly Feat[];
}

const isEnemy = (who: Creature): boolean => !who.isHero && !who.species.traits.inert;
const isAwake = (who: Creature): boolean => who.alertness === "awake" && who.statuses.asleep === 0;
const nameOf = (who: Creature): string => (who.isHero ? "self" : who.species.name);

export const chargesOf = ({ inventory }: Creature): number => inventory.reduce((sum, item) => sum + item.charges, 0);

/** A zap or a cast that is not aimed at the hero. */
function isShot({ level, hero }: Game, action: Action): boolean {
  if (action.verb !== "zap" && (action.verb !== "cast" || action.spell.discharge === null)) return false;
  const { aim } = action;
  return aim.type === "direction" || (aim.type === "square" && squareAt(level, aim.x, aim.y) !== hero.square);
}

/** Exact odds can take long, so they are worked out only where near ones leave a doubt. */
function isDouble(game: Game, shot: Action): boolean {
  const enemies = game.level.monsters.filter(isEnemy).map(({ id }) => id);
  if (enemies.length < 2) return false;
  const oddsmaker = new Oddsmaker(cloneGame(game));
  let chance = 0;
  for (const [negligible, doubt] of PRECISIONS) {
    oddsmaker.negligible = negligible;
    const odds = oddsmaker.odds(shot);
    const struck = typeof odds === "string" ? [] : odds.creatures.filter(({ id }) => enemies.includes(id));
    chance = struck.map(({ hit }) => hit).sort((a, b) => b - a)[1] ?? 0;
    if (Math.abs(chance - THREATENING) > doubt) break;
  }
  return chance > THREATENING;
}

/** Follows one game for the report. Unlike a bot, it reads the game itself. */
export class GameLog {
  private readonly spotter: FeatSpotter;
  private readonly levels: LevelLog[] = [];
  private level: LevelLog;
  private readonly counts = { crowdShots: 0, doubleShots: 0, mostWands: 0 };
  private hp: number;
  /** Who last let something go, and the latest thing that could have hurt the hero. */
  private attacker = "";
  private cause = "";

  constructor(private readonly game: Game) {
    this.spotter = new FeatSpotter(game);
    this.hp = game.hero.hp;
    this.level = this.arrive();
  }

  /** Has `perform` play an action, and notes it unless it is refused. */
  follow<Refused>(action: Action, perform: (onEvent: (event: GameEvent) => void) => Refused | null): Refused | null {
    const { game, level, counts } = this;
    const { turn, level: where } = game;
    const awake = where.monsters.filter((who) => isEnemy(who) && isAwake(who) && seesCreature(game, who)).length;
    const shoots = isShot(game, action);
    const threatensTwo = shoots && isDouble(game, action);
    this.attacker = "self";
    this.cause = "terrain";
    this.spotter.beforeAction();
    const refusal = perform(this.onEvent);
    if (refusal !== null) return refusal;
    this.noteHp();
    this.spotter.afterAction(action);
    level.actions++;
    level.turns += game.turn - turn;
    level.idleActions += Number(awake === 0);
    level.shots += Number(shoots);
    counts.crowdShots += Number(shoots && awake >= 2);
    counts.doubleShots += Number(threatensTwo);
    const wands = game.hero.inventory.filter(({ kind }) => kind.itemClass === "wand").length;
    counts.mostWands = Math.max(counts.mostWands, wands);
    if (game.level !== where) this.level = this.arrive();
    return null;
  }

  story(): GameStory {
    return { levels: this.levels, ...this.counts, feats: [...this.spotter.feats] };
  }

  private readonly onEvent = (event: GameEvent): void => {
    this.noteHp();
    this.spotter.onEvent(event);
    const { type } = event;
    if (type === "zapped" || type === "breathed" || type === "hurled" || type === "charged")
      this.attacker = nameOf(event.who);
    else if (type === "hit" && event.who.isHero) this.cause = `${this.attacker}: ${event.by.name}`;
    else if (type === "blow" || type === "psi-bolt" || type === "mage-spell")
      this.cause = `${nameOf(event.who)}: ${type === "mage-spell" ? event.spell : type.replace("-", " ")}`;
    else if (type === "broke" || type === "backfired") this.cause = `${nameOf(event.who)}: exploding wand`;
    else if (type === "died" && !event.who.isHero && event.who.species.attacks.length === 0)
      this.cause = `${nameOf(event.who)}: burst`;
  };

  private noteHp(): void {
    const { hp } = this.game.hero;
    const { hpLost } = this.level;
    if (hp < this.hp) hpLost[this.cause] = (hpLost[this.cause] ?? 0) + this.hp - hp;
    this.hp = hp;
  }

  private arrive(): LevelLog {
    const { hero, level } = this.game;
    const { depth, area } = level.place;
    const hpShare = hero.hp / hero.maxHp;
    const counts = { turns: 0, actions: 0, idleActions: 0, shots: 0 };
    const log = { depth, area, hpShare, charges: chargesOf(hero), ...counts, hpLost: {} };
    this.levels.push(log);
    return log;
  }
}
