import { describe, expect, it } from "vitest";
import { kit, playOn, ROOM } from "./support.js";

const SPENT = '{ item = "wand of fire", charges = 0 }, ';

describe("the sidebar", () => {
  it("keeps a charged wand in view however many are empty, and offers it first", () => {
    const { screen } = playOn(ROOM, kit(`${SPENT.repeat(14)}"wand of cold"`));
    expect(screen.text).toContain("o cold");
    screen.press("z");
    expect(screen.text).toContain("► o  wand of cold");
  });

  it("drops a blessing before it cuts a name", () => {
    const { screen } = playOn(ROOM, kit('{ item = "wand of magic missile", blessing = 1 }'));
    expect(screen.text).toMatch(/a magic missile +\d/);
  });

  it("shortens the health bar for a long name", () => {
    expect(playOn(ROOM, kit("", "", 'monster = "weeping archangel"')).screen.text).toContain("weeping archangel ■");
  });

  it("lists one mirror, after what can do harm", () => {
    const { screen } = playOn([".bbb.", "..@..", "....a"], `${kit("")}[legend.b]\nmonster = "mirror"`);
    expect(screen.text).toMatch(/soldier.*mirror/s);
    expect(screen.text.match(/0 mirror/g)).toHaveLength(1);
  });
});
