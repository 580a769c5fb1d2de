import { actorOf } from "../../../engine/act.js";
import type { Action, Refusal } from "../../../engine/action.js";
import { elementOf } from "../../../engine/discharge.js";
import { cloneGame } from "../../../engine/game.js";
import type { Ruleset } from "../../../engine/ruleset.js";
import type { Creature, Game } from "../../../engine/state.js";
import { type Aiming, aimingOf, dischargeOf } from "../../../engine/weapon.js";
import type { MapFile } from "../../../formats/maps/map-file.js";
import { Oddsmaker, PATIENCE } from "../../../odds/exact.js";
import type { Odds } from "../../../odds/odds.js";
import { eachWay } from "../../../play/doubts.js";
import type { Scene } from "../../../play/scene/scene.js";
import { trueScene } from "../../../play/scene/true-scene.js";
import { newGame } from "../../../play/start/new-game.js";
import { STUDY_SEED } from "../../../play/start/seed.js";

/** A map set in motion under one ruleset. Aiming anew reuses it. */
class StudyPosition {
  readonly game: Game;
  readonly scene: Scene;
  readonly oddsmaker: Oddsmaker;

  constructor(
    readonly map: MapFile,
    readonly rules: Ruleset,
  ) {
    this.game = newGame({ seed: STUDY_SEED, map, rules });
    this.scene = { ...trueScene(this.game), area: "" };
    this.oddsmaker = new Oddsmaker(cloneGame(this.game), PATIENCE.shot);
  }
}

/** All that follows from one shot on one map under one ruleset. */
export class Study {
  readonly game: Game;
  readonly scene: Scene;
  readonly shooter: Creature | undefined;
  readonly odds: Odds | Refusal;
  readonly aiming: Aiming;
  readonly element: string;
  private allWays: ReadonlyMap<string, Odds | Refusal> | undefined;

  private constructor(
    private readonly position: StudyPosition,
    readonly shot: Action,
  ) {
    this.game = position.game;
    this.scene = position.scene;
    const actor = actorOf(this.game, shot);
    this.shooter = typeof actor === "string" ? undefined : actor;
    this.odds = position.oddsmaker.odds(shot, true);
    const discharge = this.shooter && dischargeOf(this.shooter, shot);
    this.aiming = aimingOf(this.shooter ?? this.game.hero, shot);
    this.element = discharge ? elementOf(discharge) : "magic";
  }

  /** Works out only what differs from the `last` study. */
  static of(map: MapFile, rules: Ruleset, shot: Action, last?: Study): Study {
    if (last?.position.map !== map || last.position.rules !== rules)
      return new Study(new StudyPosition(map, rules), shot);
    return last.shot === shot ? last : new Study(last.position, shot);
  }

  /** The same shot in each of the eight directions. */
  get directions(): ReadonlyMap<string, Odds | Refusal> {
    this.allWays ??= new Map([...eachWay(this.shot)].map(([way, aimed]) => [way, this.position.oddsmaker.odds(aimed)]));
    return this.allWays;
  }
}
