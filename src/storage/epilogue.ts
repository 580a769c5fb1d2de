import { basename } from "node:path";
import type { Action, Refusal } from "../engine/action.js";
import type { Game, Outcome } from "../engine/state.js";
import { viewOf } from "../engine/view.js";
import { dumpOf } from "../play/ending/dump.js";
import { type Moment, type Obituary, obituaryOf } from "../play/ending/obituary.js";
import type { Watcher } from "../play/play.js";
import { knownMap } from "../play/scene/picture.js";
import { sceneOf } from "../play/scene/scene.js";
import type { Session } from "../play/session.js";
import type { Message } from "../text/message.js";
import { homePath } from "./folders.js";
import { appendText } from "./ledger.js";
import { addScore, readScores } from "./scores.js";

const MOMENTS_KEPT = 30;

export interface Ending extends Obituary {
  /** "Number 2 of 14 games", or that the game is not scored. */
  readonly standing: string;
  readonly dumpFile: string | null;
  readonly warnings: readonly string[];
}

function enterScore({ game, recordingFile }: Session, obituary: Obituary, date: string) {
  const { entries, problem } = readScores();
  const { total, conducts } = obituary.score;
  const trouble = addScore({
    date,
    score: total,
    won: obituary.hasWon,
    fate: obituary.fate,
    role: obituary.role,
    rules: game.rules.name,
    seed: game.seed,
    depth: game.level.place.depth,
    turn: game.turn,
    conducts: conducts.map(({ name }) => name),
    recording: recordingFile && basename(recordingFile),
  });
  const rank = 1 + entries.filter(({ score }) => score >= total).length;
  const warnings = [problem, trouble && `The score was not saved. ${trouble}`];
  return { standing: `number ${rank} of ${entries.length + 1}`, warnings };
}

function conclude(session: Session, outcome: Outcome, moments: readonly Moment[]): Ending {
  const { game } = session;
  const date = new Date().toISOString();
  const obituary = obituaryOf(game, outcome, moments);
  const entered = session.scored ? enterScore(session, obituary, date) : { standing: "not ranked", warnings: [] };
  const map = knownMap(sceneOf(viewOf(game))).filter((row) => row !== "");
  const file = homePath("dumps", `${date.replace(/[:.]/g, "-")}-${process.pid}.txt`);
  const trouble = appendText(file, dumpOf(game, obituary, map));
  const warnings = [...entered.warnings, trouble && `The character dump was not saved. ${trouble}`];
  return {
    ...obituary,
    standing: entered.standing,
    dumpFile: trouble === null ? file : null,
    warnings: warnings.filter((warning) => warning !== null),
  };
}

/**
 * A session that remembers its last turns. The action that ends the game also enters the score and writes the dump, so
 * leaving during the last animation loses neither.
 */
export class Epilogue implements Session {
  ending: Ending | null = null;
  readonly earlierMessages: readonly Message[];
  readonly scored: boolean;
  private moments: Moment[] = [];

  constructor(private readonly inner: Session) {
    this.earlierMessages = inner.earlierMessages;
    this.scored = inner.scored;
  }

  get game(): Game {
    return this.inner.game;
  }

  get recordingFile(): string | null {
    return this.inner.recordingFile;
  }

  play(action: Action, watcher?: Watcher): Message[] | Refusal {
    const { turn } = this.game;
    const messages = this.inner.play(action, watcher);
    if (typeof messages === "string") return messages;
    const { hero, outcome } = this.game;
    if (messages.length > 0) this.moments = [...this.moments.slice(1 - MOMENTS_KEPT), { turn, hp: hero.hp, messages }];
    if (outcome !== null) this.ending = conclude(this.inner, outcome, this.moments);
    return messages;
  }

  takeWarning(): string | null {
    return this.inner.takeWarning();
  }

  close(): void {
    this.inner.close();
  }
}
