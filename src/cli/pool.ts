import { EventEmitter, once } from "node:events";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { parentPort, Worker, workerData } from "node:worker_threads";

/** Prepares for jobs numbered from 0. The input and each result must be plain data, as they cross between threads. */
export type Task<Input, Result> = (input: Input) => ((job: number) => Result) | Promise<(job: number) => Result>;

interface Order {
  /** The name of the task's function. */
  readonly name: string;
  readonly input: unknown;
  readonly jobs: number;
  /** The number of the next job that nobody has taken, shared by all threads. */
  readonly next: Int32Array;
}

/** In milliseconds. A worker must start up and warm up before it is any help. */
const WORTH_A_WORKER = 500;

/** What a worker thread does. */
export async function serveJobs(tasks: readonly Task<never, unknown>[]): Promise<void> {
  const order = workerData as Order;
  const task = tasks.find(({ name }) => name === order.name);
  if (task === undefined) throw new Error(`${order.name} is not listed in worker.ts`);
  const work = await task(order.input as never);
  for (let job = Atomics.add(order.next, 0, 1); job < order.jobs; job = Atomics.add(order.next, 0, 1)) {
    parentPort?.postMessage([job, work(job)]);
  }
}

/** Runs jobs on this thread and, if they turn out to be long, on every other core. Results arrive in job order. */
export async function runJobs<Input, Result>(
  task: Task<Input, Result>,
  input: Input,
  jobs: number,
  onResult: (result: Result, job: number) => void,
): Promise<void> {
  const order: Order = { name: task.name, input, jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const work = await task(input);
  const results = new Map<number, unknown>();
  const failures: unknown[] = [];
  const started = performance.now();
  let workers: Worker[] | undefined;
  const news = new EventEmitter();
  const hire = (): Worker =>
    new Worker(new URL(import.meta.url), { workerData: order })
      .on("message", ([job, result]: [number, unknown]) => {
        results.set(job, result);
        news.emit("news");
      })
      .on("error", (error) => {
        failures.push(error);
        news.emit("news");
      });
  try {
    for (let delivered = 0; delivered < jobs; ) {
      const job = Atomics.add(order.next, 0, 1);
      if (job < jobs) results.set(job, work(job));
      const timeLeft = ((performance.now() - started) / (job + 1)) * (jobs - job - 1);
      if (timeLeft > WORTH_A_WORKER)
        workers ??= Array.from({ length: Math.min(availableParallelism(), jobs - job) - 1 }, hire);
      if (workers !== undefined) await (job < jobs ? setImmediate() : once(news, "news"));
      if (failures.length > 0) throw failures[0];
      for (; results.has(delivered); results.delete(delivered++)) onResult(results.get(delivered) as Result, delivered);
    }
  } finally {
    for (const worker of workers ?? []) void worker.terminate();
  }
}
