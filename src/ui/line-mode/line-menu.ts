import { ROLES, roles } from "../../content/roles.js";
import { InputError } from "../../core/input-error.js";
import { NameIndex } from "../../core/names.js";
import { HEATS } from "../../engine/heat.js";
import { momentText, scoreLines } from "../../play/ending/obituary.js";
import { dailySetup } from "../../play/start/daily.js";
import { readHeat } from "../../play/start/heat.js";
import { setupOf } from "../../play/start/named-setup.js";
import type { Setup } from "../../play/start/new-game.js";
import { type Leg, shippedLeg } from "../../puzzles/course.js";
import { NO_LUCK } from "../../puzzles/puzzle.js";
import { reviewOf } from "../../review/review.js";
import type { Ending } from "../../storage/filing.js";
import { readPuzzles } from "../../storage/puzzle-files.js";
import { listSaves } from "../../storage/save-list.js";
import type { SavedSession } from "../../storage/saved-session.js";
import { resumeSession, startSession } from "../../storage/saves.js";
import { openedHeat, readScores } from "../../storage/scores.js";
import { anotherGame, randomSeed, sameGame } from "../again.js";
import { recordingNote } from "../report/leaving.js";
import { reviewLines } from "../report/review-lines.js";
import { saveDetails, saveLabel } from "../report/save-label.js";
import { scoreReport } from "../report/score-table.js";
import { LineGame } from "./line-game.js";
import { LinePuzzles } from "./line-puzzles.js";

const MOMENTS_TOLD = 5;
const SCORES_TOLD = 10;

function endingLines(ending: Ending): string[] {
  const { fate, when, seed, score, standing, goal, lastMoments, dumpFile, recording, warnings } = ending;
  return [
    "The last turns:",
    ...lastMoments.slice(-MOMENTS_TOLD).map(momentText),
    `${fate} ${when}. Seed ${seed}.`,
    ...scoreLines(score),
    `This game is ${standing}.`,
    ...reviewLines(reviewOf(recording)),
    ...(dumpFile === null ? [] : [`Character dump: ${dumpFile}`]),
    ...recordingNote(),
    ...warnings,
    goal,
    'Type "again" for a new seed, "retry" for the same seed, "help" or "quit".',
  ];
}

/** From what follows "new": a role, "heat" and a number, or both. */
function newSetup(wishes: string): Setup {
  const [role, heat = "0"] = wishes.split(/\s*\bheat\b\s*/i);
  return setupOf({ seed: randomSeed(), role: role || undefined, heat: readHeat(heat) });
}

function heatLines(): string[] {
  return [
    ...HEATS.map(({ rule }, heat) => `new heat ${heat}: ${rule}`),
    `Each keeps the rules of those before it. Your wins have opened heat ${openedHeat()}.`,
  ];
}

/** The whole of line mode: the menu between games, and the game when there is one. */
export class LineMenu {
  private game: LineGame | undefined;
  private puzzles: LinePuzzles | undefined;
  private last: { readonly session: SavedSession; readonly setup: Setup | undefined } | undefined;

  private readonly commands = new NameIndex<(argument: string) => string[]>("command", [
    ["continue", (number) => this.resume(Number(number || 1))],
    ["new", (wishes) => this.start(newSetup(wishes))],
    ["heats", () => heatLines()],
    ["daily", (role) => this.start({ ...dailySetup(new Date()), ...(role ? { role: roles.get(role) } : {}) })],
    ["again", () => this.replay(false)],
    ["retry", () => this.replay(true)],
    ["puzzles", () => this.openPuzzles(undefined)],
    ["tutorial", () => this.openPuzzles(shippedLeg(readPuzzles(), 0))],
    ["roles", () => ROLES.map(({ name, summary }) => `${name}: ${summary}`)],
    ["scores", () => this.scores()],
    ["help", () => this.greeting()],
  ]);

  greeting(): string[] {
    const saves = listSaves().map((save, index) => `continue ${index + 1}: ${saveLabel(save)}. ${saveDetails(save)}`);
    return [
      "Brainfire, line by line. Type one of these:",
      ...saves,
      'new, or "new" and a role, as in "new firefighter". daily, tutorial, puzzles, roles, heats, scores, quit.',
    ];
  }

  start(setup: Setup): string[] {
    return this.play(startSession(setup), setup);
  }

  openPuzzles(leg: Leg | undefined): string[] {
    this.puzzles = new LinePuzzles();
    return leg === undefined ? this.puzzles.greeting() : [NO_LUCK, ...this.puzzles.open(leg)];
  }

  respond(line: string): string[] {
    if (this.puzzles !== undefined) {
      if (!/^leave$/i.test(line)) return this.puzzles.respond(line);
      this.puzzles = undefined;
      return this.greeting();
    }
    if (this.game === undefined) {
      const [word = "", ...words] = line.split(/\s+/);
      return this.commands.get(word || "help")(words.join(" "));
    }
    const said = this.game.respond(line);
    const ending = this.last?.session.ending();
    if (!ending) return said;
    this.close();
    return [...said, ...endingLines(ending)];
  }

  /** Returns what to say on the way out. */
  close(): string[] {
    if (this.game === undefined || this.last === undefined) return [];
    this.game = undefined;
    this.last.session.close();
    return [
      this.last.session.takeWarning() ?? 'To play on, start brainfire and choose "continue".',
      ...recordingNote(),
    ];
  }

  private play(session: SavedSession, setup?: Setup): string[] {
    this.last = { session, setup };
    this.game = new LineGame(this.last.session);
    return this.game.opening();
  }

  private resume(number: number): string[] {
    const save = listSaves()[number - 1];
    if (save === undefined) throw new InputError('there is no such saved game; "help" lists them');
    return this.play(resumeSession(save));
  }

  private replay(keepsSeed: boolean): string[] {
    if (this.last === undefined) throw new InputError('no game has been played yet; type "new"');
    const { session, setup } = this.last;
    const next = keepsSeed
      ? (setup ?? sameGame(session.game))
      : anotherGame(session.game, setup, session.ending()?.nextHeat);
    if (next === undefined) throw new InputError("that game was on a map; start it again with --map");
    return this.start(next);
  }

  private scores(): string[] {
    const { entries, problem } = readScores();
    return [...scoreReport(entries.slice(0, SCORES_TOLD)), problem ?? ""];
  }
}
