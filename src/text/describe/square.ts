import type { Square } from "../../core/grid.js";
import { thrownBackOneIn } from "../../engine/effects/bounce.js";
import { isSolid, Terrain, terrainAt, terrainName } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";
import { capitalised, engravingText, itemName } from "../names.js";
import { describeHero } from "./hero.js";
import { describeItem } from "./item.js";
import { promisesOf } from "./level.js";
import { describeMonster } from "./monster.js";

const HARMLESS = "Rays and creatures cross it like floor.";
const VANE =
  "It turns a straight ray by a right angle, at no cost in range. A diagonal one runs along it, or comes back off its face. Walk into it to swivel it, which takes no time.";

const GROUND: Readonly<Record<Terrain, string>> = {
  [Terrain.Unknown]: "You have not seen this square.",
  [Terrain.Stone]: "Rays bounce off it.",
  [Terrain.Wall]: "Rays bounce off it.",
  [Terrain.Tree]: "Rays bounce off it.",
  [Terrain.Floor]: "",
  [Terrain.Corridor]: "",
  [Terrain.Doorway]: "",
  [Terrain.OpenDoor]: "Rays pass through. You can close it.",
  [Terrain.ClosedDoor]: "It stops a ray. Fire, cold and lightning destroy it.",
  [Terrain.Bars]: "Rays pass through, but bolts, balls and creatures do not.",
  [Terrain.Pool]: "Deep water. Cold freezes it, and fire boils it dry.",
  [Terrain.Moat]: "Deep water. Cold freezes it; fire cannot dry it.",
  [Terrain.Lava]: "A step into it kills. Cold hardens it.",
  [Terrain.Ice]: "Fire melts it into a pool, drowning what stands on it.",
  [Terrain.FrozenMoat]: "Fire melts it, drowning what stands on it.",
  [Terrain.Pit]: "A fall deals 1d6 and traps you for some turns.",
  [Terrain.StairsUp]: "There is no going back.",
  [Terrain.StairsDown]: "",
  [Terrain.Hedge]: "It stops a ray, and pushing through hurts. Fire, lightning or an axe clears it.",
  [Terrain.Trifid]: "A plant that grips and squeezes. It stops a ray. A potion of water kills it.",
  [Terrain.MineWall]: "Rays bounce off it.",
  [Terrain.SecretDoor]: "It looks like a wall until a ray reveals it. It is then a closed door.",
  [Terrain.RaisedDrawbridge]: "Rays bounce off it.",
  [Terrain.LoweredDrawbridge]: HARMLESS,
  [Terrain.Boulder]: "It blocks sight, bolts and creatures, but not rays.",
  [Terrain.Cloud]: "It blocks sight, but not rays.",
  [Terrain.Fountain]: "It costs a fire ray 1 range.",
  [Terrain.Sink]: HARMLESS,
  [Terrain.Altar]: HARMLESS,
  [Terrain.Throne]: HARMLESS,
  [Terrain.Grave]: HARMLESS,
  [Terrain.Statue]: HARMLESS,
  [Terrain.Trap]: HARMLESS,
  [Terrain.Web]: "Fire burns it away. It holds nobody.",
  [Terrain.RisingVane]: VANE,
  [Terrain.FallingVane]: VANE,
  [Terrain.Prism]: "It splits a ray that has not bounced into a fan of three bank shots. It stops bolts and creatures.",
};

function describeGround(view: View, square: Square): string {
  const terrain = terrainAt(view, square);
  const exit = view.exits.find((each) => each.square === square);
  const site = view.sites.find((each) => each.square === square);
  if (exit !== undefined)
    return [`Stairs down to ${exit.to.area}, at depth ${exit.to.depth}.`, ...promisesOf(view, exit)].join(" ");
  if (site !== undefined)
    return `${capitalised(site.kind)}. ${square === view.hero.square ? "You can trade here." : "Step onto it to trade."}`;
  if (terrain === Terrain.Unknown) return GROUND[terrain];
  const thrownBack = isSolid(terrain)
    ? ` A diagonal one comes straight back 1 time in ${thrownBackOneIn(view.rules, terrain)}.`
    : "";
  return `${capitalised(terrainName(terrain))}${view.visible[square] ? "" : ", remembered"}. ${GROUND[terrain]}${thrownBack}`.trim();
}

/** All that the hero knows of a square, the most important first. */
export function describeSquare(view: View, square: Square): string[] {
  const isHere = (thing: { readonly square: Square }): boolean => thing.square === square;
  const things = [
    ...(isHere(view.hero) ? describeHero(view).slice(0, 1) : []),
    ...view.monsters.filter(isHere).flatMap((monster) => describeMonster(view, monster)),
    ...(view.sensed.includes(square) ? ["Something that you cannot see is here."] : []),
    ...(view.steam.includes(square) ? ["Steam, which blocks sight."] : []),
    ...view.items.filter(isHere).map(({ item }) => `${capitalised(itemName(item))}. ${describeItem(item).join(" ")}`),
    ...view.engravings.filter(isHere).map(engravingText),
  ];
  const ground = describeGround(view, square);
  return things.length > 0 && ground === "Floor." ? things : [...things, ground];
}
