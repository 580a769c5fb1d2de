import { areaOf, distance, type Square } from "../core/grid.js";
import { createCreature } from "../engine/creature.js";
import type { Place } from "../engine/state.js";
import type { SeenCreature, View } from "../engine/view.js";
import { staysPut } from "../play/travel/dangers.js";

/** For so many turns, a blinded bot takes a drawn wand to be where it was. */
const AIM_REMEMBERED = 4;
/** After this many turns on a level, a bot wants only the stairs. */
const LONGEST_STAY = 600;

/** What a bot keeps in mind about the monsters of one level. */
export class Memory {
  readonly place: Place;
  private readonly arrivedOn: number;
  /** Those in sight, those felt while blind, and those last seen staying put. */
  monsters: readonly SeenCreature[] = [];
  /** Room for `Routes` to work in, since new arrays for each search would cost more than most searches. */
  readonly scratch: { readonly tolls: Uint8Array; readonly cameFrom: Int32Array };
  /** They are the best guess at what a blind hero feels. */
  private lastSeen: readonly SeenCreature[] = [];
  private lastSeenOn = 0;
  /** The squares of the warnings burned before guarded vaults. */
  private readonly warnings: Square[] = [];

  constructor(view: View) {
    this.place = view.place;
    this.arrivedOn = view.turn;
    this.scratch = { tolls: new Uint8Array(areaOf(view)), cameFrom: new Int32Array(areaOf(view)) };
  }

  update(view: View): void {
    for (const { square, text } of view.engravings)
      if (text.length > "Elbereth".length && !this.warnings.includes(square)) this.warnings.push(square);
    const isBlind = view.hero.statuses.blind > 0;
    const isStillThere = (who: SeenCreature): boolean =>
      staysPut(who) && view.visible[who.square] === 0 && distance(view, view.hero.square, who.square) > 1;
    const present = isBlind ? this.feel(view) : view.monsters;
    if (!isBlind && present.length > 0) [this.lastSeen, this.lastSeenOn] = [present, view.turn];
    const absent = this.monsters.filter((who) => isStillThere(who) && !present.some(({ id }) => id === who.id));
    this.monsters = absent.length === 0 ? present : [...present, ...absent];
  }

  /** Whether a square may be part of the hedge and door that seal a vault. */
  isForbidden(view: View, square: Square): boolean {
    return this.warnings.some((warning) => distance(view, warning, square) <= 2);
  }

  hasOverstayed(view: View): boolean {
    return view.turn - this.arrivedOn > LONGEST_STAY;
  }

  /** After a shot, a sleeper out of sight may be awake or dead. */
  forget(ids: readonly number[]): void {
    this.monsters = this.monsters.filter(({ id, species }) => species.traits.inert || !ids.includes(id));
  }

  private feel(view: View): SeenCreature[] {
    const suspects = this.lastSeen.filter(({ species }) => !species.traits.inert);
    const felt = view.sensed.map((square, index): SeenCreature => {
      const known = this.monsters.find((who) => who.square === square && who.species.traits.inert);
      if (known !== undefined) return known;
      suspects.sort((a, b) => distance(view, a.square, square) - distance(view, b.square, square));
      return { ...(suspects.shift() ?? stranger(view, square, index)), square, alertness: "awake" };
    });
    const isAiming = (who: SeenCreature): boolean =>
      who.threat === "wand" && distance(view, view.hero.square, who.square) > 1;
    return view.turn - this.lastSeenOn > AIM_REMEMBERED ? felt : [...felt, ...suspects.filter(isAiming)];
  }
}

const STRANGER_IDS = 500;

/** A guess at something never seen: an ordinary monster for the depth. */
function stranger(view: View, square: Square, index: number): SeenCreature {
  const { species } = view.world;
  const usual = species.find(({ level, traits }) => level >= view.place.depth + 1 && traits["uses items"]);
  const hp = 5 * view.place.depth;
  return createCreature(STRANGER_IDS + index, usual ?? view.hero.species, square, { hp }) as SeenCreature;
}
