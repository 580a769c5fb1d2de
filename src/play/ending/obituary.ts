import { STANDARD } from "../../content/rulesets.js";
import { printable } from "../../core/safe-text.js";
import type { Game, Outcome } from "../../engine/state.js";
import type { Message } from "../../text/message.js";
import { fateText } from "../../text/outcome.js";
import { type Score, scoreOf } from "./score.js";

/** What the hero was told after one action, and the HP that it left. */
export interface ToldTurn {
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
  /** One line for a friend, who can play the same run from it. */
  readonly share: string;
  readonly score: Score;
  readonly lastMoments: readonly ToldTurn[];
}

function shareLine({ seed, role, rules, heat, sheet, level, turn }: Game, outcome: Outcome): string {
  const knacks = sheet.knacks.map(({ name }) => name).join(", ");
  const setup = [
    `seed ${printable(seed)}`,
    role?.name ?? "Hero",
    ...(rules === STANDARD ? [] : [rules.name]),
    `heat ${heat}${knacks === "" ? "" : ` (${knacks})`}`,
  ];
  return `Brainfire ${setup.join(", ")}: ${fateText(outcome)} on depth ${level.place.depth}, turn ${turn}.`;
}

export function obituaryOf(game: Game, outcome: Outcome, lastMoments: readonly ToldTurn[]): Obituary {
  const { depth, area } = game.level.place;
  return {
    hasWon: outcome.type === "won",
    role: game.role?.name ?? "Hero",
    fate: fateText(outcome),
    when: `on depth ${depth} (${area}), on turn ${game.turn}`,
    seed: printable(game.seed),
    share: shareLine(game, outcome),
    score: scoreOf(game),
    lastMoments,
  };
}

export function momentText({ turn, hp, messages }: ToldTurn): string {
  return `T:${turn} HP:${hp} ${messages.map(({ text }) => text).join(" ")}`;
}

export function scoreLines({ total, parts, conducts }: Score): string[] {
  return [
    `Score: ${total}`,
    ...parts.map(([reason, points]) => `  ${reason}: ${points}`),
    `Conducts kept: ${conducts.map(({ name, meaning }) => `${name} (${meaning})`).join(", ") || "none"}`,
  ];
}
