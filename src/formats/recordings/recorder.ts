import { version } from "../../../package.json";
import { InputError } from "../../core/input-error.js";
import { printable } from "../../core/safe-text.js";
import type { Action, Refusal } from "../../engine/action.js";
import type { Game } from "../../engine/state.js";
import { play, type Watcher } from "../../play/play.js";
import { watchFlashes } from "../../play/scene/beats.js";
import type { Flash } from "../../play/scene/flashes.js";
import { type Glimpse, glimpseOf, type Scene } from "../../play/scene/scene.js";
import { newGame, type Setup } from "../../play/start/new-game.js";
import type { Message } from "../../text/message.js";
import { formatAction } from "../actions/format-action.js";
import { writeMap } from "../maps/write-map.js";
import type { StoredState } from "../stored/encode.js";
import { encodeGame } from "../stored/encode.js";
import { stateHash } from "../stored/hash.js";
import { type About, openingLines, RECORDING_LIMITS, stepLine } from "./format.js";
import { diff } from "./patch.js";

/** Takes whole lines of a recording, in order. */
export type Write = (lines: string) => void;

const latest = (list: readonly unknown[], most: number) => (list.length === 0 ? "" : JSON.stringify(list.slice(-most)));

export function aboutOf(game: Game, player: string | null = null): About {
  const { seed, role, rules, heat, sandbox, level } = game;
  const map = sandbox ? level.place.area : null;
  return {
    seed,
    role: role?.name ?? null,
    rules: rules.name,
    heat,
    map,
    scored: false,
    player,
    run: null,
    release: version,
  };
}

/** Plays a game's actions, and writes a line for each. */
export class Recorder {
  /** What the last line showed. */
  glimpse: Glimpse | undefined;
  private last: { readonly scene: Scene; readonly state: StoredState } | null = null;

  /** Carries on a recording whose last step is `number`, and has left the game as it is now. */
  constructor(
    readonly game: Game,
    private readonly write: Write,
    private number: number,
  ) {}

  /** Starts a game and its recording. `player` is a bot's name. */
  static start(
    setup: Setup,
    write: Write,
    player: string | null = null,
    ranking?: Pick<About, "run" | "scored">,
  ): Recorder {
    const recorder = new Recorder(newGame(setup), write, 0);
    const mapText = setup.map === undefined ? null : writeMap(setup.map).toml;
    write(openingLines({ ...aboutOf(recorder.game, player), ...ranking }, mapText) + recorder.line("", [], []));
    return recorder;
  }

  /** As `play`. A refused action is not recorded. */
  play(action: Action, watcher?: Watcher): Message[] | Refusal {
    const flashes: Flash[] = [];
    const own = watchFlashes(this.game, flashes);
    const result = play(this.game, action, {
      onEvent(event, message) {
        own.onEvent(event, message);
        watcher?.onEvent?.(event, message);
      },
      onDetail(detail) {
        own.onDetail(detail);
        watcher?.onDetail?.(detail);
      },
    });
    if (typeof result === "string") return result;
    this.number++;
    this.write(this.line(printable(formatAction(action)), result, flashes));
    return result;
  }

  private line(action: string, messages: readonly Message[], flashes: readonly Flash[]): string {
    const { game, number } = this;
    const before = number % RECORDING_LIMITS.stepsPerFull === 0 ? null : this.last;
    this.glimpse = glimpseOf(game);
    const now = { scene: this.glimpse.scene, state: encodeGame(game) };
    const stored = (part: "scene" | "state") =>
      JSON.stringify(before ? (diff(before[part], now[part]) ?? {}) : now[part]);
    this.last = now;
    return stepLine({
      isFull: before === null,
      number,
      turn: game.turn,
      depth: game.level.place.depth,
      standing: game.outcome?.type ?? "playing",
      hash: stateHash(game),
      action,
      messages: latest(messages, RECORDING_LIMITS.messages),
      flashes: latest(flashes, RECORDING_LIMITS.flashes),
      scene: stored("scene"),
      state: stored("state"),
    });
  }
}

/** Records a script's actions in memory. */
export function recordGame(setup: Setup, actions: readonly Action[]): string {
  const { scriptActions, bytes } = RECORDING_LIMITS;
  if (actions.length > scriptActions)
    throw new InputError(`at most ${scriptActions} actions can be watched or exported`);
  let text = "";
  const recorder = Recorder.start(setup, (line) => {
    text += line;
    if (text.length > bytes) throw new InputError(`its recording would be more than ${bytes >> 20} MiB`);
  });
  for (const action of actions) recorder.play(action);
  return text;
}
