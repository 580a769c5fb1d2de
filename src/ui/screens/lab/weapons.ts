import { ITEMS } from "../../../content/items.js";
import type { Action, Aim, BareAction, WandRef } from "../../../engine/action.js";
import { isMissile } from "../../../engine/discharge.js";
import { isLightWand } from "../../../engine/items/item.js";
import { shotOf } from "../../../engine/shot.js";
import type { Creature, Game } from "../../../engine/state.js";
import { dischargeOf, kindOf } from "../../../engine/weapon.js";
import { aimText, formatAction } from "../../../formats/actions/format-action.js";
import { dischargeText } from "../../../text/describe/item.js";

const WANDS = ITEMS.filter((kind) => kind.charges !== null && kind.discharge !== null);

/** What a deed uses: "wand of fire", "break wand of fire", "psi bolt". */
export function weaponName(shooter: Creature | undefined, deed: BareAction): string {
  const named = (wand: WandRef): string =>
    typeof wand === "string" ? `${(shooter && kindOf(shooter, wand)?.name) ?? "item"} [${wand}]` : wand.name;
  switch (deed.verb) {
    case "zap":
      return named(deed.wand);
    case "break":
      return `break ${named(deed.wand)}`;
    case "throw":
      return `throw ${named(deed.letter)}`;
    case "cast":
      return `cast ${deed.spell.name}`;
    case "unleash":
      return "its committed attack";
    case "mage spell":
      return deed.spell ?? "a spell of its choice";
    case "breathe":
    case "hurl":
      return `${deed.verb} ${(shooter && dischargeOf(shooter, deed)?.name) ?? ""}`;
    default:
      return formatAction(deed);
  }
}

/** What a deed does in this shooter's hands: "6d6 fire ray, range 7-13". */
export function weaponNote(game: Game, shooter: Creature, deed: BareAction): string {
  const discharge = dischargeOf(shooter, deed);
  if (discharge === null || deed.verb === "break" || deed.verb === "throw") return "";
  const { roll, shortestRange, longestRange } = shotOf(game, shooter, discharge);
  const range = shortestRange === longestRange ? longestRange : `${shortestRange}-${longestRange}`;
  const text = dischargeText(discharge.shape === "dig" ? discharge : { ...discharge, roll });
  return isMissile(discharge) ? text : `${text}, range ${range}`;
}

/** Everything that a creature could shoot, under headings. */
export function arsenalOf(game: Game, shooter: Creature, aim: Aim): [heading: string, deeds: BareAction[]][] {
  const { species, inventory, isHero } = shooter;
  const armed = inventory.filter(({ kind }) => kind.discharge !== null);
  const carried = armed.filter(({ kind }) => kind.charges !== null).map(({ letter }) => letter);
  const zap = (wand: WandRef): BareAction => ({ verb: "zap", wand, aim });
  const canBreak = (wand: WandRef): boolean => {
    const kind = kindOf(shooter, wand);
    return kind !== undefined && isLightWand(kind);
  };
  const own: BareAction[] = carried.map(zap);
  if (shooter.threat !== null) own.unshift({ verb: "unleash" });
  if (species.breath) own.push({ verb: "breathe", aim });
  if (species.missile) own.push({ verb: "hurl", aim });
  if (species.spell) {
    for (const spell of ["psi bolt", "touch of death", null] as const) own.push({ verb: "mage spell", spell });
  }
  if (isHero) {
    for (const spell of game.sheet.spells) if (spell.discharge !== null) own.push({ verb: "cast", spell, aim });
    for (const { kind, letter } of armed) {
      const isThrown =
        isLightWand(kind) && kind.discharge !== null && shotOf(game, shooter, kind.discharge).canBeThrown;
      if (kind.itemClass === "potion" || isThrown) own.push({ verb: "throw", letter, aim });
    }
  }
  return [
    [isHero ? "Your own" : "Its own", own],
    ["Any wand", WANDS.map(zap)],
    ["Break a wand", [...carried, ...WANDS].filter(canBreak).map((wand) => ({ verb: "break", wand }))],
  ];
}

export function aimName(shot: Action): string {
  return "aim" in shot ? aimText(shot.aim) : "";
}
