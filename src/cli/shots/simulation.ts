import { InputError } from "../../core/input-error.js";
import { latest } from "../../core/memo.js";
import type { Action, Refusal } from "../../engine/action.js";
import type { Figures } from "../../odds/figures.js";
import { batchCount, batchOf, runBatch } from "../../odds/simulate.js";
import { Tally } from "../../odds/tally.js";
import { USUAL_SEED } from "../../play/start/seed.js";
import { narrate } from "../../text/narrate.js";
import { shotReport } from "../../ui/report/shot-report.js";
import { lookOf } from "../../ui/terminal/capabilities.js";
import { runJobs } from "../pool.js";
import { Progress } from "../progress.js";
import { printFigures, printGlance, printReport, warnOfReading } from "./screen.js";
import { headingOf, type MapText, readSource, type ShotCase, type ShotOptions, shotOf, unrefused } from "./shot.js";

export interface SimulateOptions extends ShotOptions {
  readonly trials: number;
  readonly seed?: string;
}

interface Simulations {
  readonly sources: readonly MapText[];
  readonly options: SimulateOptions;
}

/** Only the map in hand is kept. */
const latestShot = latest(shotOf);

/** Jobs are each map's batches in turn. */
function shotFor({ sources, options }: Simulations, job: number): ShotCase {
  const source = sources[Math.floor(job / batchCount(options.trials))];
  if (source === undefined) throw new RangeError(`there is no job ${job}`);
  return latestShot(source, options);
}

export function simulationTask(input: Simulations): (job: number) => Figures | Refusal {
  const { seed = USUAL_SEED, trials } = input.options;
  return (job) => {
    const { game, action } = shotFor(input, job);
    const batch = batchOf(seed, trials, job % batchCount(trials));
    return runBatch(game, action, batch, (now, event) => narrate(now, event)?.text ?? null);
  };
}

function simulateGlance(shot: ShotCase, options: SimulateOptions): void {
  const { seed = USUAL_SEED, trials } = options;
  const meansOf = (action: Action): Figures => {
    const tally = new Tally();
    for (let batch = 0; batch < batchCount(trials); batch++) {
      const totals = runBatch(shot.game, action, batchOf(seed, trials, batch), () => null);
      tally.add(unrefused(totals, shot));
    }
    return tally.means(trials);
  };
  printGlance(shot, options, () => `${trials} trials`, meansOf);
}

export async function printSimulations(files: readonly string[], options: SimulateOptions): Promise<void> {
  const { trials } = options;
  const input = { sources: files.map(readSource), options };
  // A bad map is reported before any long run, and here rather than in a worker.
  const glances = input.sources.flatMap((source) => {
    const shot = shotOf(source, options);
    warnOfReading(shot);
    return shot.isGlance ? [shot] : [];
  });
  if (glances.length > 0) {
    if (glances.length < files.length) throw new InputError("screens and maps together need an aimed action from --do");
    for (const shot of glances) simulateGlance(shot, options);
    return;
  }
  const batches = batchCount(trials);
  const progress = new Progress(trials * files.length, "trials");
  let tally = new Tally();
  let done = 0;
  await runJobs(simulationTask, input, batches * files.length, (totals, job) => {
    tally.add(typeof totals === "string" ? unrefused<Figures>(totals, shotFor(input, job)) : totals);
    done += batchOf("", trials, job % batches).trials;
    if ((job + 1) % batches === 0) {
      const means = tally.means(trials);
      tally = new Tally();
      progress.clear();
      const shot = shotFor(input, job);
      const heading = (job < batches ? "" : "\n") + headingOf(shot, `${trials} trials`);
      if (options.json) printFigures(shot, means);
      else printReport(shot, heading, shotReport(shot.game, means, lookOf(options)));
    }
    if (done < trials * files.length) progress.update(done);
  });
}
