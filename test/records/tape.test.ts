import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Tape } from "../../src/storage/tape.js";

test("a tape gives back all that was added, however it has been packed since", async () => {
  const tape = new Tape();
  const added: Buffer[] = [];
  for (const size of [2_000_000, 0, 10, 200_000, 100_000, 300_000, 7]) {
    const bytes = Buffer.alloc(size, `piece ${added.length}`);
    added.push(bytes);
    tape.add(bytes);
    const beforePacking = tape.bytes();
    await setImmediate();
    for (const whole of [beforePacking, tape.bytes()]) expect(whole.equals(Buffer.concat(added))).toBe(true);
  }
});
