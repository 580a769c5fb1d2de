import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";

const held = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A claim from before the machine started is dead, whoever has its process's number now. */
function isLive(claim: string, pid: number): boolean {
  const made = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return isRunning(pid) && made > Date.now() - uptime() * 1000;
}

/**
 * Claims a file for this process, and returns the way to let it go; or null if a running process has it. Each writes
 * its own claim and only then looks for others, so two can both be refused but never both succeed.
 */
export function tryLock(path: string): (() => void) | null {
  if (held.has(path)) return null;
  const own = `${path}.${process.pid}.lock`;
  writeFileSync(own, "");
  held.add(path);
  const release = () => {
    held.delete(path);
    try {
      rmSync(own);
    } catch {
      // A claim that cannot be removed dies with this process.
    }
  };
  for (const name of readdirSync(dirname(path))) {
    const [, file, pid] = /^(.*)\.([1-9]\d{0,8})\.lock$/.exec(name) ?? [];
    if (file !== basename(path) || Number(pid) === process.pid) continue;
    const claim = join(dirname(path), name);
    if (isLive(claim, Number(pid))) {
      release();
      return null;
    }
    rmSync(claim, { force: true });
  }
  return release;
}
