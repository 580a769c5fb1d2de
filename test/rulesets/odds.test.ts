import { expect, it } from "vitest";
import { disagreements } from "../odds/agreement.js";
import { having, monster, pack, room, V5, V343, V367, wand } from "./support.js";

const ROWS = ["-----------", "|.bwFfPe.s|", "|a@cIL.x.k|", "-mmmm------"];
const ground = (terrain) => `terrain = "${terrain}"`;
const LEGEND = {
  a: monster("golden naga", "hp = 9"),
  b: monster("soldier", "hp = 14", 'alertness = "sleeping"', pack(wand("lightning"), "potion of healing")),
  c: monster("troll", "hp = 20", ground("ice"), "statuses = { asleep = 9 }"),
  e: monster("giant eel", "hp = 24", ground("pool")),
  w: ground("web"),
  f: ground("fountain"),
  s: ground("secret door"),
  x: ground("boulder"),
  k: ground("cloud"),
  m: ground("mine wall"),
};
const WANDS = [
  wand("sleep", 4),
  wand("digging", 4),
  wand("death", 1),
  wand("fire", 0),
  wand("fire", 2, ", blessing = -1"),
];
// biome-ignore format: a list
const ACTIONS = [
  "break a", "break b", "break c", "break d", "zap d e", "zap e ne", "engrave e x", "zap a w",
  "2,1: zap a e", "2,1: zap a s", "2,1: zap fire e", "2,1: zap sleep sw", "zap cold se",
];

it.each(["standard", V367, V5, V343])("the odds of the rules around a zap are exact under %s", (rules) => {
  const hero = `hp = 18\nrole = "Wizard"\n${having("half spell damage")}${pack(...WANDS, "potion of speed")}`;
  for (const action of ACTIONS) {
    const build = () => room(rules, ROWS, { hero, ...LEGEND });
    if (build().refusal(action) === null) expect(disagreements(build(), action, 2500), action).toEqual([]);
    else expect([rules, action]).toEqual(["standard", "zap d e"]);
  }
});
