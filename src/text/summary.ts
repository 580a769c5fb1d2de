import { turnsAside, veilOf } from "../engine/effects/strike.js";
import type { Detail, GameEvent } from "../engine/events.js";
import { seesCreature, seesSquare } from "../engine/sight/sight.js";
import type { Creature, Game } from "../engine/state.js";
import type { Message } from "./message.js";
import { capitalised, listed } from "./names.js";
import { nameOf } from "./narrate.js";

/** What one effect did to one monster. */
interface MessageTally {
  readonly name: string;
  readonly isThing: boolean;
  hits: number;
  damage: number;
  readonly fates: Set<GameEvent["type"]>;
}

const FOLDED: readonly GameEvent["type"][] = [
  "hit",
  "caught-in-blast",
  "missed",
  "reflected",
  "resisted",
  "flash-blinded",
  "died",
];

function times(count: number): string {
  return count < 2 ? "" : count === 2 ? " twice" : ` ${count} times`;
}

/** What happened to a monster, in the words that go before and after its damage, and how often it was hit. */
function wording(
  { name, isThing, hits, damage, fates }: MessageTally,
  mayRollNothing: boolean,
): readonly [before: string, after: string, hits?: string] {
  if (fates.has("died")) return [`${isThing ? "destroys" : "kills"} ${name}`, ""];
  if (fates.has("reflected")) return [`is reflected by ${name}`, ""];
  if (hits === 0 && damage === 0 && !fates.has("resisted")) return [`misses ${name}`, ""];
  const defence = (["sheltered", "veiled", "resisted"] as const).find((fate) => fates.has(fate));
  const harmless = defence ?? (mayRollNothing && damage === 0 && "no damage");
  const asides = [harmless, fates.has("flash-blinded") && "blinded"].filter(Boolean);
  return [`hits ${name}`, asides.length > 0 ? ` (${asides.join(", ")})` : "", times(hits)];
}

/** Monsters that fared alike share a clause: "hits the jackal (x2) for 17 and 14". */
function clausesOf(tallies: readonly MessageTally[], mayRollNothing: boolean): string[] {
  const groups = new Map<string, { before: string; after: string; hits: string; count: number; damages: string[] }>();
  for (const tally of tallies) {
    const [before, after, hits = ""] = wording(tally, mayRollNothing);
    const group = groups.get(before + after) ?? { before, after, hits, count: 0, damages: [] };
    group.count++;
    if (tally.damage > 0 && !tally.fates.has("died")) group.damages.push(`${tally.damage}`);
    groups.set(before + after, group);
  }
  return [...groups.values()].map(
    ({ before, after, hits, count, damages }) =>
      `${before}${count > 1 ? ` (x${count})` : hits}${damages.length > 0 ? ` for ${listed(damages)}` : ""}${after}`,
  );
}

/** One ray, bolt or blast in flight. It folds what happens to monsters into one sentence. */
export class Summary {
  private readonly tallies = new Map<number, MessageTally>();
  private bouncesSeen = 0;
  /** Of the one branch that has just moved. */
  private bounces = 0;
  /** Bounces after the last thing that happened would make a straight shot sound like a bank shot. */
  private bouncesThatMattered: number | null = null;
  heroLoss = 0;
  /** Whether a missile hit the hero, who did not resist it. */
  private hasHitHero = false;
  private lastWound = 0;

  constructor(
    private readonly game: Game,
    private readonly name: string,
    private readonly isHeros: boolean,
    private readonly isMissile: boolean,
  ) {}

  /** Takes an event that the hero noticed, and returns whether the summary now speaks for it. */
  fold(event: GameEvent): boolean {
    if (event.type === "drowned") this.forgetDrowning(event.who);
    if (event.type === "hit" && event.who.isHero) this.hasHitHero = this.isMissile;
    if (event.type === "resisted" && event.who.isHero) this.hasHitHero = false;
    if (!("who" in event) || event.who.isHero || !FOLDED.includes(event.type)) return false;
    const tally = this.tallyOf(event.who);
    this.keepBounces();
    tally.fates.add(event.type);
    if (event.type === "resisted" && turnsAside(event.who, this.bounces > 0)) tally.fates.add(veilOf(event.who));
    if (event.type === "hit" || event.type === "caught-in-blast") tally.hits++;
    return true;
  }

  note(detail: Detail): void {
    if (detail.type === "step") this.bounces = detail.bounces ?? 0;
    if (detail.type === "bounce") this.bounces++;
    if (detail.type === "bounce" && seesSquare(this.game, detail.square)) this.bouncesSeen++;
    if (detail.type !== "hurt") return;
    this.lastWound = detail.amount;
    if (detail.who.isHero) this.keepBounces();
    if (detail.who.isHero) this.heroLoss += detail.amount;
    else if (seesCreature(this.game, detail.who)) this.tallyOf(detail.who).damage += detail.amount;
  }

  /** A missile can roll no damage, and the hit would then go unexplained. */
  get hasGrazedHero(): boolean {
    return this.hasHitHero && this.heroLoss === 0;
  }

  message(): Message | null {
    const tallies = [...this.tallies.values()];
    const clauses = clausesOf(tallies, this.isMissile);
    if (clauses.length === 0 && !this.isHeros) return null;
    if (clauses.length === 0 && (this.isMissile || this.bouncesSeen > 0) && this.bouncesThatMattered === null)
      clauses.push("meets nobody in sight");
    const bounces = this.bouncesThatMattered ?? this.bouncesSeen;
    if (bounces > 0) clauses.unshift(`bounces${times(bounces)}`);
    if (clauses.length === 0) return null;
    const isKill = tallies.some(({ fates }) => fates.has("died"));
    const tone = isKill ? "good" : "plain";
    return { text: capitalised(`the ${this.name} ${listed(clauses)}${tone === "plain" ? "." : "!"}`), tone };
  }

  private keepBounces(): void {
    this.bouncesThatMattered = Math.max(this.bouncesThatMattered ?? 0, Math.min(this.bounces, this.bouncesSeen));
  }

  /** The water took the rest of its HP, and has a message of its own. */
  private forgetDrowning({ id }: Creature): void {
    const tally = this.tallies.get(id);
    if (tally?.fates.size === 0) this.tallies.delete(id);
    else if (tally !== undefined) tally.damage -= this.lastWound;
  }

  private tallyOf(who: Creature): MessageTally {
    const tally = this.tallies.get(who.id) ?? {
      name: nameOf(this.game, who),
      isThing: who.species.traits.inert,
      hits: 0,
      damage: 0,
      fates: new Set(),
    };
    this.tallies.set(who.id, tally);
    return tally;
  }
}

/** Runs of one message become one, with a count. */
export function withoutRepeats(messages: readonly Message[]): Message[] {
  const runs: { message: Message; count: number }[] = [];
  for (const message of messages) {
    const last = runs.at(-1);
    if (last?.message.text === message.text) last.count++;
    else runs.push({ message, count: 1 });
  }
  return runs.map(({ message, count }) => (count > 1 ? { ...message, text: `${message.text} (x${count})` } : message));
}
