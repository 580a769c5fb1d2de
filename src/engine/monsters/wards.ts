import { refreshGear } from "../creature.js";
import { has, type Properties, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { NO_STATUSES } from "../status.js";
import { dropIntent } from "./commitment.js";
import { warpAway } from "./eluding.js";

/** Each of Demogorgon's three guards a third of his HP, and calls for another kind of shot. */
export interface Ward {
  readonly name: string;
  readonly properties: Properties;
  /** The message when it goes up. */
  readonly says: string;
}

const isKept = ({ level }: Game): boolean => level.monsters.some(({ hp, species }) => hp > 0 && species.traits.keeper);

/** Once a ward's share of his HP or its last keeper is gone he raises the next, warps off and calls his court. */
export function raiseWard(game: Game, who: Creature): void {
  if (!has(who, Property.Wrecking)) return;
  const wards = game.world.wardsOf(game.seed);
  const index = wards.findIndex(({ properties }) => (who.innate & properties) === properties);
  const [broken, raised] = [wards[index], wards[index + 1]];
  const hpLeft = Math.ceil((who.maxHp * (wards.length - index - 1)) / wards.length);
  if (broken === undefined || raised === undefined) return;
  if (has(who, Property.Shelter) ? isKept(game) : who.hp > hpLeft) return;
  who.innate = (who.innate & ~broken.properties) | raised.properties;
  who.hp = hpLeft;
  who.statuses = NO_STATUSES;
  refreshGear(who);
  dropIntent(game, who);
  warpAway(game, who);
  game.onEvent?.({ type: "ward-raised", who, ward: raised });
  game.world.callCourt(game, index + 1, who.square);
}
