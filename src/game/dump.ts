import { printable } from "../core/names.js";
import type { Game, Outcome } from "../engine/state.js";
import type { Message } from "../text/message.js";
import { itemName } from "../text/names.js";
import { fateText, type Score, scoreOf } from "./score.js";

/** What the hero was told after one action, and the HP that it left. */
export interface Moment {
  readonly turn: number;
  readonly hp: number;
  readonly messages: readonly Message[];
}

/** How a game ended, in words. */
export interface Obituary {
  readonly hasWon: boolean;
  readonly role: string;
  readonly fate: string;
  /** "on depth 3 (caves), on turn 412". */
  readonly when: string;
  readonly seed: string;
  readonly score: Score;
  readonly lastMoments: readonly Moment[];
}

export function obituaryOf(game: Game, outcome: Outcome, lastMoments: readonly Moment[]): Obituary {
  const { depth, area } = game.level.place;
  return {
    hasWon: outcome.type === "won",
    role: game.role?.name ?? "Hero",
    fate: fateText(outcome),
    when: `on depth ${depth} (${area}), on turn ${game.turn}`,
    seed: printable(game.seed),
    score: scoreOf(game),
    lastMoments,
  };
}

export function momentText({ turn, hp, messages }: Moment): string {
  return `T:${turn} HP:${hp} ${messages.map(({ text }) => text).join(" ")}`;
}

export function scoreLines({ total, parts, conducts }: Score): string[] {
  return [
    `Score: ${total}`,
    ...parts.map(([reason, points]) => `  ${reason}: ${points}`),
    `Conducts kept: ${conducts.map(({ name, meaning }) => `${name} (${meaning})`).join(", ") || "none"}`,
  ];
}

/** The character dump. Nothing is a secret any more, so items have their true names. */
export function dumpOf(game: Game, obituary: Obituary, mapRows: readonly string[]): string {
  const { hero, sheet, deeds } = game;
  const pack = hero.inventory.map(
    (item) =>
      `  ${item.letter} - ${itemName({ ...item, appearance: null, candidates: [] })}${item.worn ? ", in use" : ""}`,
  );
  const sections = [
    [
      `Brainfire: a level ${hero.level} ${obituary.role}`,
      `${obituary.fate} ${obituary.when}.`,
      `Seed: ${obituary.seed}`,
      `Rules: ${game.rules.name}`,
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
