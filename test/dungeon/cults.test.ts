import { describe, expect, it } from "vitest";
import { ROUTE } from "../../src/content/areas.js";
import { CULTS, cultsAt } from "../../src/content/cults.js";
import { everyLevel, named } from "./support.js";

const LEVELS = everyLevel(30);
const cultsOn = (level) => CULTS.filter(({ name }) => named(level, name.slice(0, -1)).length > 0);

describe("cults", () => {
  it("are on a level exactly when its stairs say so", () => {
    for (const { seed, level, label } of LEVELS)
      expect(new Set(cultsOn(level)), label).toEqual(new Set(cultsAt(seed, level.place)));
  });

  it("come four to a run, and differ behind a depth's two stairs", () => {
    for (const seed of new Set(LEVELS.map(({ seed }) => seed))) {
      const dealt = ROUTE.map((areas, above) => areas.map((area) => cultsAt(seed, { depth: above + 1, area })));
      expect(new Set(dealt.flat(2)).size).toBe(4);
      for (const [above, [one, other]] of [...dealt.entries()].slice(1, -1))
        expect(new Set([...one, ...other]).size).toBe(above < 3 ? 3 : 4);
    }
  });

  it("all turn up, and each is said in a line", () => {
    expect(new Set(LEVELS.flatMap(({ level }) => cultsOn(level))).size).toBe(CULTS.length);
    expect(CULTS.filter(({ summary }) => summary.length > 60)).toEqual([]);
  });
});
