import { scenario } from "../support/scenario.js";

export const V367 = "nethack-3.6.7";
export const V343 = "nethack-3.4.3";
export const V5 = "nethack-5.0";

/** A map under a ruleset. `hero` and each entry of `legend` are lines of TOML. */
export function room(rules, rows, { top = "", hero = "", seed = "test", ...legend } = {}) {
  const entries = Object.entries(legend).map(([glyph, lines]) => `[legend."${glyph}"]\n${lines}`);
  const hp = /^hp/m.test(hero) ? "" : "hp = 9000";
  return scenario(rows, `rules = "${rules}"\n${top}\n[hero]\n${hp}\n${hero}\n${entries.join("\n")}`, seed);
}

export const monster = (name, ...more) => [`monster = "${name}"`, ...more].join("\n");
export const having = (...properties) => `properties = ${JSON.stringify(properties)}\n`;
export const pack = (...items) => `inventory = [${items.map((item) => (item[0] === "{" ? item : `"${item}"`))}]\n`;
export const wand = (name, charges = 8, more = "") => `{ item = "wand of ${name}", charges = ${charges} ${more}}`;
/** A target that every ray hits and none kills. */
export const STURDY = "hp = 9000\nac = 11";

export const overSeeds = (count, trial) => Array.from({ length: count }, (_, seed) => trial(seed));
export const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
export const said = (messages, words) => messages.some((text) => text.includes(words));
