import { RandomStream } from "../core/random.js";
import type { Choice, Refusal } from "./action.js";
import { refreshGear } from "./creature.js";
import type { Properties } from "./property.js";
import type { Shot } from "./shot.js";
import type { Game, State } from "./state.js";

const OFFERS = 3;
/** Where a second pact is among the offers. */
const PACT_DEPTH = 5;

/** A small position, and actions that show what a knack does there. */
export interface KnackExample {
  readonly rows: readonly string[];
  readonly actions: readonly string[];
}

/** One of the hero's ways of bending a rule. It works through the shot, so the odds are exact with no more code. */
export interface Knack {
  readonly name: string;
  readonly family: "rays" | "sticks" | "shots" | "breaking" | "psi" | "pacts";
  readonly summary: string;
  readonly example: KnackExample;
  /** Whether it is worth offering to this hero. */
  readonly suits?: (state: State) => boolean;
  readonly shapes?: (shot: Shot, state: Pick<State, "sheet">) => unknown;
  readonly afterPsiBolt?: (game: Game, damage: number) => void;
  /** On being picked, and on each later descent. */
  readonly atStairs?: (game: Game) => void;
  /** What is worth keeping with no charges, and so is never thrown away to make room. */
  readonly usesEmpty?: "wands" | "sticks";
  readonly sparesFromEmbers?: boolean;
  readonly gives?: Properties;
}

export function learn({ hero, sheet }: Pick<State, "hero" | "sheet">, knack: Knack): void {
  sheet.knacks = [...sheet.knacks, knack];
  hero.innate |= knack.gives ?? 0;
  refreshGear(hero);
}

const isPact = ({ family }: Knack): boolean => family === "pacts";

/** Offers come from the seed, and take nothing from the dice of play. */
function suitableKnacks(game: Game, occasion: string): Knack[] {
  const order = RandomStream.of(game.seed, occasion).shuffled(game.world.knacks);
  return order.filter((knack) => !game.sheet.knacks.includes(knack) && (knack.suits?.(game) ?? true));
}

function offer({ sheet }: Game, offers: readonly Knack[]): void {
  if (offers.length > 0) sheet.pending = { type: "knack", offers };
}

export function offerPacts(game: Game): void {
  offer(game, suitableKnacks(game, "pacts").filter(isPact).slice(0, OFFERS));
}

/** The stairs' offers and a dare's are drawn apart. */
export function offerKnacks(game: Game, occasion: "knacks" | "dare"): void {
  const { depth } = game.level.place;
  const suitable = suitableKnacks(game, `${occasion} ${depth}`);
  const pact = depth === PACT_DEPTH && occasion === "knacks" ? suitable.filter(isPact).slice(0, 1) : [];
  const rest = [...pact, ...suitable.filter((knack) => !isPact(knack))];
  // They are never all of one family, so that there is always another way to go.
  const offers = rest.splice(0, OFFERS - 1);
  const last = rest.find(({ family }) => offers.some((knack) => knack.family !== family)) ?? rest[0];
  offer(game, last === undefined ? offers : [...offers, last]);
}

export function pickKnack(game: Game, offers: readonly Knack[], choice: Choice): Refusal | null {
  if (choice.type !== "cancel" && (choice.type !== "knack" || !offers.includes(choice.knack))) return "bad choice";
  game.sheet.pending = null;
  if (choice.type === "knack") {
    learn(game, choice.knack);
    game.onEvent?.({ type: "knack-learned", knack: choice.knack });
    choice.knack.atStairs?.(game);
  }
  return null;
}
