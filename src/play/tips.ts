import { dareAt } from "../content/dares.js";
import { blockAround } from "../core/grid.js";
import { burstOf } from "../engine/death.js";
import { swivelled } from "../engine/effects/optics.js";
import { isStick } from "../engine/items/item.js";
import { isSpell } from "../engine/monsters/commitment.js";
import { isCalling } from "../engine/monsters/raising.js";
import { isWary } from "../engine/monsters/stepping.js";
import { has, Property } from "../engine/property.js";
import { isEmber } from "../engine/species.js";
import { isIce, isWater, Terrain, terrainAt } from "../engine/terrain.js";
import type { SeenCreature, SeenItem, View } from "../engine/view.js";
import { isSpent } from "./aiming/spent.js";

type When = (view: View) => boolean;

export interface Tip {
  /** Stored once the hint has been shown, so it must never change. */
  readonly id: string;
  readonly when: When;
  /** One line. `{zap}` stands for that command's key. */
  readonly text: string;
}

const tip = (id: string, when: When, text: string): Tip => ({ id, when, text });
const sees =
  (test: (monster: SeenCreature) => boolean): When =>
  (view) =>
    view.monsters.some(test);
const meets = (name: string): When => sees(({ species, alertness }) => species.name === name && alertness === "awake");
const carries =
  (test: (item: SeenItem) => boolean): When =>
  (view) =>
    view.hero.inventory.some(test);
const hasWand = carries(({ kind }) => kind.charges !== null);

function isNear(test: (terrain: Terrain) => boolean): When {
  return (view) => blockAround(view, view.hero.square, 2).some((square) => test(terrainAt(view, square)));
}

/** The most pressing come first. */
// biome-ignore format: a table
export const TIPS: readonly Tip[] = [
  tip("blind", ({ hero }) => hero.statuses.blind > 0, "You are blind. {rest} waits it out; a healing potion to hand cures it."),
  tip("warp", sees(({ threat, mark }) => isSpell(threat) && mark !== 0), "It will warp to the O. Step away, or shoot through the O to drag it in."),
  tip("gathered", sees(({ threat, mark }) => isSpell(threat) && mark === 0), "It holds a spell. Bank a shot at it before it, or its pack, reaches you."),
  tip("harpoon", sees(({ threat, species }) => threat === "bolt" && !!species.missile?.ball.isHarpoon), "A harpoon follows you and drags you in. Take cover, or shoot first."),
  tip("fuse", sees(({ threat, species }) => threat !== null && species.moves.includes("ignite")), "Its fuse is lit. Step away, and the burst takes only its friends."),
  tip("calling", sees(isCalling), "Kill this twin now, or make it reel, before it calls the other back."),
  tip("bolt", sees(({ threat, species }) => threat === "bolt" && !species.missile?.ball.isHarpoon), "A bolt follows you. Put a wall or a body in its way, or shoot first."),
  tip("bomb", sees((monster) => burstOf(monster) !== monster.species.burst), "Step off the marked squares, or kill it now and the bomb goes off there."),
  tip("stampede", sees(({ threat, species }) => threat === "ball" && !!species.missile?.ball.isStampede), "It charges along the red path. Step aside, and it tramples its friends."),
  tip("ember", sees(({ species }) => isEmber(species)), "Your ember E lights when an enemy is beside it. Be two squares from it."),
  tip("intent", sees(({ threat }) => threat !== null && !isSpell(threat)), "The red path fires after your next move. Step off it, or shoot first."),
  tip("hurt", ({ hero }) => hero.hp < hero.maxHp / 2, "Waiting does not heal. Take the stairs, or drink a potion with {quaff}."),
  tip("firefly", meets("firefly"), "A firefly barely hurts, but its touch burns your pack. Kill it early."),
  tip("mortar", meets("mortar"), "A mortar shells you whenever any enemy sees you, but not at close range."),
  tip("ossuary", meets("ossuary"), "Thralls keep coming until the ossuary falls, and then they all do."),
  tip("cutpurse", meets("cutpurse"), "A cutpurse is fast, and steals a wand from beside you. Kill it early."),
  tip("zealot", meets("zealot"), "A zealot bursts over 3x3 when it dies. Shoot it among its friends."),
  tip("herald", meets("herald"), "A herald's veils fall when it reels or dies. Rays pass through to it."),
  tip("glazier", meets("glazier"), "A glazier's mirrors send rays back. They fall when it reels or dies."),
  tip("prism-golem", meets("prism golem"), "Shoot straight through a prism golem, and three bank shots fan out."),
  tip("twin", meets("twin"), "Twins must die together, or within a turn. Line them up."),
  tip("keg", sees(({ species }) => species.name === "powder keg"), "Any shot bursts a keg K over 3x3, for 6d6. Wait until they are beside it."),
  tip("warden", sees(({ species }) => species.name === "warden"), "Bank a shot at the warden for its runed wand. It leaves after its band."),
  tip("veil", sees((who) => has(who, Property.Veil) && who.species.name !== "warden"), "A ) after a monster's letter is a veil: only a bank shot hurts it."),
  tip("aim", (view) => hasWand(view) && view.monsters.length > 0, "{aim} aims your best shot, for free. Where you stand decides what it hits."),
  tip("reeling", sees(({ statuses }) => statuses.stunned > 0), "A hit after a bounce makes a monster reel, and drop what it was aiming."),
  tip("again", ({ deeds, monsters }) => deeds.zaps > 1 && monsters.length > 0, "{fire-again} fires your last shot again."),
  tip("carrier", sees(({ inventory }) => inventory.some(({ worn }) => !worn)), "The sidebar shows its pack. Burn that for harm, or kill cleanly for loot."),
  tip("wary", sees((monster) => monster.alertness === "awake" && isWary(monster)), "Clever monsters dodge your straight lines. Bank a ray off a wall."),
  tip("caster", sees(({ species }) => species.spell !== undefined), "A caster burns your brain from the next square. {look} shows the odds."),
  tip("mirror", sees((monster) => has(monster, Property.Reflection)), "Something here reflects rays straight back. Use a bolt or a ball on it."),
  tip("eel", sees(({ species }) => species.traits.swims), "Eels grip and drown whoever stands by their water. Keep a square away."),
  tip("slime", sees(({ species }) => species.attacks.some((attack) => attack.type === "blow" && attack.effect === "slime")), "Its touch turns you to slime, and only fire cures that."),
  tip("sleeper", sees(({ alertness }) => alertness === "sleeping"), "A sleeper wakes only to noise or harm. Take your time and line it up."),
  tip("dare", (view) => view.monsters.length === 0 && view.deeds.kills > 0 && dareAt(view, view.place) !== null, "Each level has a dare, which you may ignore. {character} tells it and its prize."),
  tip("start", ({ monsters }) => monsters.length === 0, "{explore} explores and picks things up, and {help} lists every key."),
  tip("pick-up", ({ items, hero }) => items.some(({ square }) => square === hero.square), "{pick-up} picks things up, and {inventory} shows what you carry."),
  tip("trade", ({ sites }) => sites.length > 0, "{explore} walks to a shop. Spend your gold: there are few towns."),
  tip("stick", carries(({ kind }) => isStick(kind)), "A heavy stick fires at any square, and never bounces."),
  tip("unknown-wand", carries(({ kind, appearance }) => kind.itemClass === "wand" && !isStick(kind) && appearance !== null), "Zap an unknown wand, or engrave with it ({engrave}), to learn what it is."),
  tip("pour", carries(isSpent), "Walk onto a wand of a kind that you carry to pour its charges into yours."),
  tip("bag", carries(({ kind }) => kind.use === "bag"), "Apply your bag ({apply}) to keep potions and scrolls safe from rays."),
  tip("stairs", ({ exits, monsters }) => exits.length > 0 && monsters.length === 0, "{descend} walks to the stairs, and again goes down. Going deeper heals you."),
  tip("vane", isNear((terrain) => swivelled(terrain) !== undefined), "A ray off a vane is a bank shot. Walk into a vane to swivel it, for free."),
  tip("prism", isNear((terrain) => terrain === Terrain.Prism), "Shoot a prism, and three bank shots fan out from its far side."),
  tip("ice", isNear(isIce), "Fire melts ice, and whatever stands on it drowns."),
  tip("water", isNear((terrain) => isWater(terrain) || terrain === Terrain.Lava), "Rays fly over water and lava. Cold turns either into a bridge."),
  tip("hedge", isNear((terrain) => terrain === Terrain.Hedge), "Hedges stop rays and tear at you. Fire, lightning or an axe clears them."),
];

export function nextTip(view: View, seen: ReadonlySet<string>): Tip | undefined {
  return TIPS.find(({ id, when }) => !seen.has(id) && when(view));
}
