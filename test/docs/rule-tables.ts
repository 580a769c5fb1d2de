import { AREA_IDEAS, ROUTE } from "../../src/content/areas.js";
import { ITEMS } from "../../src/content/items.js";
import { KNACKS } from "../../src/content/knacks/knacks.js";
import { ROLES } from "../../src/content/roles.js";
import { RULESETS, rulesets } from "../../src/content/rulesets.js";
import { SPECIES } from "../../src/content/species.js";
import { TWISTS } from "../../src/content/twists.js";
import { RandomStream } from "../../src/core/random.js";
import { HEATS } from "../../src/engine/heat.js";
import { spellShare } from "../../src/engine/monsters/spell-choice.js";
import { Property, propertyNames } from "../../src/engine/property.js";
import {
  blocksMissiles,
  isBarrier,
  isOptic,
  isRoom,
  isSolid,
  TERRAINS,
  terrainName,
} from "../../src/engine/terrain.js";
import { rollText } from "../../src/text/names.js";
import { DIFFERENCE_ROWS } from "./differences.js";

const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

function attackText(attack) {
  if (attack.type === "breath") return `breath ${attack.ray.element} ${rollText(attack.ray.roll)}`;
  if (attack.type === "ball")
    return `${attack.ball.shape} ${attack.ball.element} ${rollText(attack.ball.roll)} from ${attack.nearest}-${attack.farthest}`;
  if (attack.type !== "blow") return `${attack.type} ${rollText(attack.roll)}`;
  if (attack.effect === "wrap") return "wrap";
  return `${attack.verb} ${rollText(attack.roll)}${attack.effect === "plain" ? "" : ` ${attack.effect}`}`;
}

function figuresOf({ discharge, dose, gear, spell }) {
  const effect = discharge ?? spell?.discharge;
  const { heals, gives } = dose ?? spell?.dose ?? {};
  const parts = [
    effect?.roll && `${effect.shape} ${rollText(effect.roll)}`,
    heals && `${rollText(heals)} HP`,
    gives && `${rollText(gives[1])} turns`,
    gear?.protection && `AC ${gear.protection}`,
    gear?.damage && rollText(gear.damage),
  ];
  return parts.filter(Boolean).join(", ");
}

function rayReaction(terrain) {
  if (isSolid(terrain)) return "solid";
  if (isBarrier(terrain)) return "barrier";
  if (isOptic(terrain)) return "room, and turns or splits it";
  return isRoom(terrain) ? "open, and room" : "open";
}

const LEVELS = [1, 10, 23, 25, 30, 44, 50];

/** The tables of the rules page, from the game's own data. */
export const RULE_TABLES = {
  terrain: table(
    ["Terrain", "To a ray", "To a bolt or ball"],
    Object.entries(
      TERRAINS.reduce((groups, terrain) => {
        const key = `${rayReaction(terrain)} | ${blocksMissiles(terrain) ? "blocks" : "clear"}`;
        groups[key] = [...(groups[key] ?? []), terrainName(terrain)];
        return groups;
      }, {}),
    ).map(([key, names]) => [names.join(", "), key]),
  ),
  wands: table(
    ["Wand", "Effect", "At yourself", "Broken, per charge", "Share", "Charges", "Price", "Weight", "From depth"],
    ITEMS.filter(({ itemClass }) => itemClass === "wand").map(
      ({ name, discharge, abundance, charges, price, weight, itemLevel }) => {
        const hurts = discharge.shape === "ray" && discharge.element !== "sleep";
        const unit = discharge.element === "sleep" ? " turns" : "";
        const amount = (roll) => (discharge.element === "death" ? "kills" : `${rollText(roll)}${unit}`);
        return [
          name,
          discharge.roll ? `${discharge.shape}, ${amount(discharge.roll)}` : "beam",
          discharge.selfRoll ? amount(discharge.selfRoll) : "",
          hurts ? `d${discharge.breakSides}` : "",
          `${abundance}%`,
          rollText(charges),
          price,
          weight,
          Math.max(1, itemLevel),
        ];
      },
    ),
  ),
  items: table(
    ["Item", "Price", "Weight", "Figures", "Use"],
    ITEMS.filter(({ itemClass }) => itemClass !== "wand").map((kind) => [
      kind.name,
      kind.price,
      kind.weight,
      figuresOf(kind),
      kind.summary,
    ]),
  ),
  psi: table(
    ["Ruleset", ...LEVELS.map((level) => `Level ${level}`)],
    ["standard", "nethack-3.6.7", "nethack-5.0", "nethack-3.4.3"]
      .map((name) => rulesets.get(name))
      .map((rules) => [
        `\`${rules.name}\``,
        ...LEVELS.map((level) => `${(100 * spellShare(rules, level, true, "psi bolt")).toFixed(1)}%`),
      ]),
  ),
  rulesets: table(["Rule", ...RULESETS.map(({ name }) => name.replace("nethack-", ""))], DIFFERENCE_ROWS),
  roles: table(
    ["Role", "HP", "Str", "Dex", "Con", "Mana", "Plays as", "Carries"],
    ROLES.map((role) => {
      const kits = Array.from({ length: 30 }, (_, seed) => role.kit(RandomStream.of(`${seed}`, "kit")));
      const carries = kits[0].map((_, place) =>
        [...new Set(kits.map((kit) => kit[place].kind.name))].sort().join(" or "),
      );
      return [
        role.name,
        role.hp,
        role.strength,
        role.dexterity,
        role.constitution,
        role.mana,
        role.summary,
        carries.join(", "),
      ];
    }),
  ),
  species: table(
    ["Species", "Level", "Speed", "AC", "MR", "Resists", "Traits", "Attacks"],
    SPECIES.map(({ name, glyph, level, hp, speed, ac, mr, properties, traits, attacks, burst }) => [
      `\`${glyph}\` ${name}`,
      hp === null ? level : `${level} (${hp} HP)`,
      speed,
      ac,
      mr,
      propertyNames(properties & ~Property.WandSkill)
        .map((property) => property.replace(" resistance", ""))
        .join(", "),
      Object.keys(traits)
        .filter((trait) => traits[trait])
        .join(", "),
      burst === null ? attacks.map(attackText).join(", ") : `bursts over 3x3 for ${rollText(burst)} when it dies`,
    ]),
  ),
};

export const DUNGEON_TABLES = {
  areas: table(
    ["Depth", "Area", "Its idea, as its stairs say it"],
    ROUTE.flatMap((areas, index) => areas.map((area) => [index + 1, area, AREA_IDEAS[area]])),
  ),
  twists: table(
    ["Twist", "As its stairs say it"],
    TWISTS.map(({ name, summary }) => [name, summary]),
  ),
  knacks: table(
    ["Knack", "For", "What it does"],
    KNACKS.map(({ name, family, summary }) => [name, family, summary]),
  ),
  heats: table(["Heat", "Adds"], HEATS.map(({ rule }, heat) => [heat, rule]).slice(1)),
};
