import { closeSync, fsyncSync, openSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";

// What is written lies in the system's memory, where a power cut loses it, until it is synced.

const SYNC_DELAY_MS = 500;

const unsynced = new Map<string, (error: unknown) => void>();
let timer: NodeJS.Timeout | undefined;

/** A file's name is kept by its folder, which must be synced too. Windows cannot open a folder, and has no need to. */
function partsOf(path: string): [path: string, flags: string][] {
  return process.platform === "win32"
    ? [[path, "r+"]]
    : [
        [path, "r"],
        [dirname(path), "r"],
      ];
}

/** Waits until a file is on the disk. */
export function syncNow(path: string): void {
  for (const [part, flags] of partsOf(path)) {
    const descriptor = openSync(part, flags);
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}

async function syncInBackground(path: string): Promise<void> {
  for (const [part, flags] of partsOf(path)) {
    const file = await open(part, flags);
    await file.sync().finally(() => file.close());
  }
}

function takeUnsynced(): [string, (error: unknown) => void][] {
  const taken = [...unsynced];
  unsynced.clear();
  timer = undefined;
  process.off("exit", syncOnExit);
  return taken;
}

function syncOnExit(): void {
  for (const [path, onError] of takeUnsynced()) {
    try {
      syncNow(path);
    } catch (error) {
      onError(error);
    }
  }
}

/** Has a file synced within a second, or as the program ends. Nothing waits for it. */
export function syncSoon(path: string, onError: (error: unknown) => void = () => {}): void {
  unsynced.set(path, onError);
  if (timer !== undefined) return;
  process.on("exit", syncOnExit);
  timer = setTimeout(() => {
    for (const [file, report] of takeUnsynced()) syncInBackground(file).catch(report);
  }, SYNC_DELAY_MS).unref();
}
