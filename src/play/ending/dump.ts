import type { Game } from "../../engine/state.js";
import { trueName } from "../../text/names.js";
import { momentText, type Obituary, scoreLines } from "./obituary.js";

/** The character dump. Nothing is a secret any more, so items have their true names. */
export function dumpOf(game: Game, obituary: Obituary, mapRows: readonly string[]): string {
  const { hero, sheet, deeds } = game;
  const pack = hero.inventory.map((item) => `  ${item.letter} - ${trueName(item)}${item.worn ? ", in use" : ""}`);
  const sections = [
    [
      `Brainfire: a level ${hero.level} ${obituary.role}`,
      `${obituary.fate} ${obituary.when}.`,
      `Seed: ${obituary.seed}`,
      `Rules: ${game.rules.name}, heat ${game.heat}`,
      `Knacks: ${sheet.knacks.map(({ name }) => name).join(", ") || "none"}`,
    ],
    scoreLines(obituary.score),
    mapRows,
    [
      `HP ${hero.hp}/${hero.maxHp}, AC ${hero.ac}, gold ${sheet.gold}`,
      `Strength ${sheet.strength}, dexterity ${sheet.dexterity}, constitution ${sheet.constitution}`,
      `Zaps ${deeds.zaps}, blows ${deeds.blows}, kills ${deeds.kills}`,
      `Ray damage ${deeds.rayDamage}, of which ${deeds.bankedDamage} after a bounce`,
    ],
    ["Inventory:", ...(pack.length > 0 ? pack : ["  nothing"])],
    ["Last turns:", ...obituary.lastMoments.map((moment) => `  ${momentText(moment)}`)],
  ];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
