import { botsTask } from "./bot-games.js";
import { serveJobs } from "./pool.js";
import { simulationTask } from "./shots/simulation.js";

/** A worker thread runs this same program, and finds its task here. List every task that is given to `runJobs`. */
export function work(): Promise<void> {
  return serveJobs([botsTask, simulationTask]);
}
