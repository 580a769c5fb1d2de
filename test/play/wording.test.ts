import { expect, it } from "vitest";
import { BrainfireCommand } from "../../src/cli/options.js";
import { RULESETS } from "../../src/content/rulesets.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { play } from "../../src/play/play.js";
import { playAndTell } from "../../src/play/telling.js";
import { describeItem } from "../../src/text/describe/item.js";
import { describeMonster } from "../../src/text/describe/monster.js";
import { scenario } from "../support/scenario.js";

function told({ game }, action) {
  const session = { game, play: (next, watcher) => play(game, next, watcher) };
  return playAndTell(session, parseAction(action))
    .messages.map(({ text }) => text)
    .join(" ");
}

const holding = (item) => `[hero]\nhp = 900\ninventory = [${item}]\n`;
const sleeper = (hp) => `[legend.s]\nmonster = "soldier"\nalertness = "sleeping"\nhp = ${hp}`;

it("does not say that a monster wakes after saying that it is killed", () => {
  const wand = holding('{ item = "wand of fire", charges = 4 }');
  expect(told(scenario(["@s"], wand + sleeper(1)), "break a")).toMatch(/^(?!.*wakes).*kills the soldier/);
  expect(told(scenario(["@s"], wand + sleeper(500)), "break a")).toContain("The soldier wakes.");
});

it("says that a frost demon's blows deal shock damage", () => {
  const view = scenario(["@f"], '[legend.f]\nmonster = "lesser frost demon"').view();
  expect(describeMonster(view, view.monsters[0]).join(" ")).toContain("only feels cold, for 0-14 shock damage");
});

it("names the scroll that adds a stick's charges, and gives no chance for a recharge", () => {
  const { hero } = scenario(["@"], holding('{ item = "staff of firebolts", plus = 4, recharges = 3 }')).view();
  const text = describeItem(hero.inventory[0]).join(" ");
  expect(text).toContain("A scroll of enchantment adds charges: 15% to explode.");
  expect(text).not.toContain("recharge");
});

it("lists every ruleset in the help", () => {
  for (const name of RULESETS.flatMap(({ name, aliases }) => [name, ...aliases]))
    expect(new BrainfireCommand().shared("rules").options[0].description).toContain(name);
});

it("does not count a drowning as the shot's damage", () => {
  const shove = `${holding('"wand of lightning"')}knacks = ["shockwave"]\n[legend.s]\nmonster = "troll"\nhp = 500\nac = 11`;
  const [, damage] = /hits the troll for (\d+).*drowns/.exec(told(scenario(["@s.P+"], shove), "zap a e"));
  expect(Number(damage)).toBeLessThanOrEqual(36);
});

it("tells what a straight hit cost after the hit", () => {
  const game = scenario(["@..s"], '[hero]\nhp = 900\n[legend.s]\nmonster = "sapper"');
  expect(told(game, "3,0: hurl 0,0")).toMatch(/The bomb hits you! You lose \d+ HP\.$/);
});

it("tells what a blast did to others first, then its hit on the hero, and then what that cost", () => {
  const legend = '[legend.s]\nmonster = "sapper"\n[legend.d]\nmonster = "jackal"\nhp = 1';
  expect(told(scenario(["@d.s"], `[hero]\nhp = 900\n${legend}`), "3,0: hurl 0,0")).toMatch(
    /kills the jackal! The bomb hits you! You lose \d+ HP\.$/,
  );
});

it("tells what it cost when a blow bursts something in the pack", () => {
  const game = scenario(
    ["@f"],
    `${holding('{ item = "potion of water", count = 20 }')}[legend.f]\nmonster = "firefly"\nlevel = 20`,
  );
  const turns = Array.from({ length: 30 }, () => told(game, "wait"));
  expect(turns.join(" ")).toMatch(/bursts?! You lose \d+ HP\./);
});

it("credits a burst, not the shot that set it off, with what the burst kills", () => {
  const legend = '[legend.e]\nmonster = "gas spore"\nhp = 1\nac = 30\n[legend.d]\nmonster = "jackal"\nhp = 1';
  const text = told(scenario(["@...e.", "....d."], holding('"wand of lightning"') + legend), "zap a e");
  expect(text).toMatch(/lightning kills the gas spore.*blast kills the jackal/);
});

it("does not run a count of monsters into a count of hits", () => {
  const legend = '[legend.s]\nmonster = "troll"\nhp = 500\nac = 30';
  const text = told(scenario(["@.ss|"], holding('"wand of cold"') + legend), "zap a e");
  expect(text).toMatch(/hits the troll \(x2\) for \d+ and \d+/);
});

it("says so when a missile hits the hero for nothing", () => {
  const world = scenario(["@...s"], '[hero]\nhp = 9000\n[legend.s]\nmonster = "brigand"');
  const texts = Array.from({ length: 80 }, () => told(world, "4,0: hurl 0,0"));
  expect(texts.filter((text) => !/You lose \d+ HP|It only grazes you/.test(text))).toEqual([]);
  expect(texts.join()).toContain("It only grazes you.");
});

it("gives the damage of the hero's blow", () => {
  const world = scenario(["@s"], holding("") + sleeper(500));
  const texts = Array.from({ length: 10 }, () => told(world, "move e"));
  const dealt = [...texts.join().matchAll(/You hit the soldier for (\d+)\./g)].map(([, damage]) => Number(damage));
  expect(dealt.length).toBeGreaterThan(0);
  expect(dealt.reduce((sum, each) => sum + each)).toBe(500 - world.at(1, 0).hp);
});

it("does not say that the reader of a scroll of fire resists it", () => {
  const text = told(scenario(["@."], holding('"scroll of fire"')), "read a");
  expect([text.includes("resist"), text.includes("Your pack takes the worst")]).toEqual([false, true]);
});
