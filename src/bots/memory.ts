import { areaOf, distance, type Square } from "../core/grid.js";
import { createCreature } from "../engine/creature.js";
import { has, Property } from "../engine/property.js";
import type { Place } from "../engine/state.js";
import { oneTurnLater } from "../engine/status.js";
import type { SeenCreature, View } from "../engine/view.js";
import { staysPut } from "../play/travel/dangers.js";
import { Bites } from "./fight/bites.js";
import { altered, Imagination } from "./imagination.js";

/** For how many turns a bot follows, in its head, a monster that it can no longer see. */
const TRACKING = { sighted: 3, blind: 8 } as const;
const STRANGER_IDS = 500;

/** A guess at something felt but never seen: an ordinary monster for the depth. */
function stranger(view: View, square: Square): SeenCreature {
  const usual = view.world.species.find(({ level, traits }) => level > view.place.depth && traits["uses items"]);
  const hp = 5 * view.place.depth;
  return createCreature(STRANGER_IDS + square, usual ?? view.hero.species, square, { hp }) as SeenCreature;
}

/** What a bot keeps in mind about one level. */
export class Memory {
  readonly place: Place;
  readonly arrivedOn: number;
  /** Those in sight, those felt while blind, and those thought to be just out of sight. */
  monsters: readonly SeenCreature[] = [];
  /** 1 for each square that has been in sight. */
  readonly seen: Uint8Array;
  readonly bites = new Bites();
  /** Room to work in, since new arrays for each search would cost more than most searches. */
  readonly scratch: { readonly tolls: Uint8Array; readonly cameFrom: Int32Array };
  private turn: number;
  /** By id, the turn on which each monster was last seen or felt. */
  private readonly noticedOn = new Map<number, number>();
  private imagination: Imagination | undefined;
  /** The view that it was last brought up to. */
  private imagined: View | undefined;

  constructor(view: View) {
    const area = areaOf(view);
    this.place = view.place;
    this.seen = new Uint8Array(area);
    this.arrivedOn = this.turn = view.turn;
    this.scratch = { tolls: new Uint8Array(area), cameFrom: new Int32Array(area) };
  }

  update(view: View): void {
    const { seen } = this;
    for (let square = 0; square < seen.length; square++) if (view.visible[square] === 1) seen[square] = 1;
    const isBlind = view.hero.statuses.blind > 0;
    const isInSight = ({ id }: SeenCreature): boolean => view.monsters.some((who) => who.id === id);
    let unseen = this.monsters.filter((who) => !isInSight(who));
    if (view.turn > this.turn && unseen.some((who) => !staysPut(who))) unseen = this.track(view, unseen, isBlind);
    const noticed = isBlind ? this.feel(view, unseen) : view.monsters;
    const isHidden = ({ square }: SeenCreature): boolean =>
      view.visible[square] === 0 && distance(view, view.hero.square, square) > 1;
    for (const { id } of noticed) this.noticedOn.set(id, view.turn);
    this.monsters = unseen.length === 0 ? noticed : [...noticed, ...unseen.filter(isHidden)];
    this.turn = view.turn;
    this.imagined = undefined;
  }

  /** How sure the bot is that a monster is where it thinks. */
  sureness(view: View, who: SeenCreature): number {
    const turns = view.turn - (this.noticedOn.get(who.id) ?? view.turn);
    return turns === 0 || who.alertness === "sleeping" ? 1 : staysPut(who) ? 0.6 : 0.6 ** turns;
  }

  /** After an attack, a monster out of sight may be awake or dead. */
  forgetUnseen(view: View): void {
    const isSure = (who: SeenCreature): boolean =>
      who.species.traits.inert || who.species.traits.final || this.noticedOn.get(who.id) === view.turn;
    this.monsters = this.monsters.filter(isSure);
  }

  /** The level as it is pictured now. */
  imagine(view: View): Imagination {
    if (this.imagined === view && this.imagination !== undefined) return this.imagination;
    const mirrors = this.monsters.filter((who) => who.species.traits.inert && has(who, Property.Reflection));
    if (this.imagination?.mirrors.length !== mirrors.length) this.imagination = new Imagination(view, mirrors);
    this.imagination.followGround(view);
    this.imagined = view;
    return this.imagination;
  }

  /** Moves each monster that is coming for the hero a step on, or gives it up. */
  private track(view: View, unseen: readonly SeenCreature[], isBlind: boolean): SeenCreature[] {
    const isFresh = ({ id }: SeenCreature): boolean =>
      view.turn - (this.noticedOn.get(id) ?? 0) <= TRACKING[isBlind ? "blind" : "sighted"];
    const kept = unseen.filter((who) => (staysPut(who) || isFresh(who)) && who.square !== view.hero.square);
    const imagination = this.imagine(view);
    const squares = kept.map(({ square }) => square);
    imagination.stage(view, kept);
    return kept.map((who, index) => {
      if (staysPut(who)) return who;
      imagination.stand(view.hero.square, squares);
      const isStill = who.statuses.stunned > 0 || distance(view, who.square, view.hero.square) === 1;
      const square = isStill ? who.square : imagination.stepOf(index, false);
      squares[index] = square;
      return altered(who, { square, statuses: oneTurnLater(who.statuses), threat: null, mark: 0 });
    });
  }

  /** Takes out of `suspects` the likeliest monster for each thing that a blind hero feels. */
  private feel(view: View, suspects: SeenCreature[]): SeenCreature[] {
    return view.sensed.map((square): SeenCreature => {
      const gap = (who: SeenCreature): number => distance(view, who.square, square) * (staysPut(who) ? 3 : 1);
      suspects.sort((a, b) => gap(a) - gap(b));
      const [likeliest] = suspects;
      if (likeliest === undefined || (likeliest.species.traits.inert && gap(likeliest) > 0))
        return stranger(view, square);
      suspects.shift();
      return altered(likeliest, { square, alertness: likeliest.square === square ? likeliest.alertness : "awake" });
    });
  }
}
