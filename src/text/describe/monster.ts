import { meanOf } from "../../core/dice.js";
import { monsterBlowChance } from "../../engine/blows.js";
import { resists } from "../../engine/creature.js";
import { damageOf, saveChance } from "../../engine/effects/harm.js";
import { psiBoltHarm } from "../../engine/effects/psi-bolt.js";
import { rayHitRoll } from "../../engine/effects/ray.js";
import { isWeakTo, mostPerHit } from "../../engine/effects/strike.js";
import { blowChance, blowDamage } from "../../engine/hero/melee.js";
import { deathTouchChance, frostRoll } from "../../engine/monsters/casting.js";
import type { MoveName } from "../../engine/monsters/moves.js";
import { fumbleChance, isDeathProof, spellShare } from "../../engine/monsters/spell-choice.js";
import { has, Property } from "../../engine/property.js";
import { type Attack, type BlowEffect, TRAITS, type Trait } from "../../engine/species.js";
import { speedOf } from "../../engine/turn.js";
import type { SeenCreature, View } from "../../engine/view.js";
import { chanceOf } from "../../odds/test-chance.js";
import { capitalised, conditionsOf, itemName, listed, percent, rollText } from "../names.js";

const ELEMENTS = ["fire", "cold", "shock", "sleep", "magic", "death"] as const;

const PACES = ["slower than you", "as fast as you", "faster than you"];

const TRAIT_NOTES: Readonly<Partial<Record<Trait, string>>> = {
  flies: "It flies.",
  swims: "It keeps to the water, and is stranded if that dries or freezes.",
  regenerates: "Its wounds heal.",
  "uses items": "It can use wands, potions and scrolls.",
  fearless: "It ignores Elbereth.",
  weeping: "It cannot step while you see it.",
  elusive: "When hurt it trades places with its farthest guard, or warps off if it has none.",
  rooted: "It never takes a step, so you must go to it.",
  inert: "It never acts.",
  final: "Kill it to win.",
};

const MOVE_NOTES: Readonly<Partial<Record<MoveName, string>>> = {
  "raise the dead": "It raises thralls every few turns, and they fall when it does.",
  "fling a friend": "It flings those near it to land, reeling, behind you.",
  divide: "A wound that does not kill it makes two of it, each with the HP that was left.",
  abscond: "Once its band is dead it slips away, wand and all, after a few turns.",
  steal: "From beside you it steals your fullest wand, unless that is your last, and warps off to zap it.",
  "make off": "Once its band is dead it slips away with its loot, after a few turns.",
  ignite: "Beside you it lights its fuse, and bursts after your next action.",
  "call its twin": "A turn after its twin dies, it calls that one back, with the HP that it has itself.",
  "lend veils": "While it sees you it veils two of its band a turn. The veils fall when it reels or dies.",
  "stand a mirror": "While it sees you it stands mirrors in your best line. They fall when it reels or dies.",
  crumble: "It falls to dust when its master dies.",
  withdraw: "From beside you it may warp off again, to where no bolt can follow.",
};

const EFFECT_NOTES: Readonly<Record<Exclude<BlowEffect, "wrap">, string>> = {
  plain: "",
  fire: " fire damage",
  cold: " cold damage",
  shock: " shock damage",
  blind: " turns of blindness",
  paralyse: " and paralysis",
  slime: " and sliming",
};

function missileNote({ ball, nearest, farthest }: Extract<Attack, { type: "ball" }>): string {
  const figures = `for ${rollText(ball.roll)} from ${nearest}-${farthest} squares`;
  if (ball.isStampede) return `charges in a line ${figures}, over friend and foe, and into any water behind you`;
  if (ball.isHarpoon) return `hurls a harpoon ${figures}, which drags whoever it hits to its side`;
  if (ball.isLobbed) return `lobs a ${ball.name} ${figures}, which goes off at its own feet if it dies with one lit`;
  return `hurls a ${ball.name} ${figures}`;
}

function attackNotes(view: View, monster: SeenCreature): string[] {
  let blows = 0;
  const note = (attack: Attack): string[] => {
    switch (attack.type) {
      case "blow": {
        if (attack.spell !== undefined && view.rules.blowsAreCast) {
          const { name, roll } = attack.spell;
          const close = rollText(frostRoll(monster, attack.spell));
          return [`casts a ${name} for ${rollText(roll)}, or for ${close} beside you`];
        }
        const chance = percent(monsterBlowChance(monster, view.hero, blows++));
        if (attack.effect === "wrap") return [`a drowning grip (${chance} to hit)`];
        const harm = `${rollText(attack.roll)}${EFFECT_NOTES[attack.effect]}`;
        const isFalseCold = attack.verb === "freeze" && attack.effect === "shock";
        return [`${isFalseCold ? "a blow that only feels cold, for" : attack.verb} ${harm} (${chance} to hit)`];
      }
      case "gaze":
        return [`a gaze that blinds for ${rollText(attack.roll)} turns`];
      case "breath":
        return [`breathes a ${attack.ray.name} for ${rollText(attack.ray.roll)}`];
      case "ball":
        return [missileNote(attack)];
      case "spell":
        return [];
    }
  };
  const notes = monster.species.attacks.flatMap(note);
  const { burst } = monster.species;
  return [
    ...(notes.length > 0 ? [`Attacks: ${notes.join(", ")}.`] : []),
    ...(burst === null ? [] : [`When it dies it explodes over 3x3 for ${rollText(burst)}, which nothing resists.`]),
  ];
}

function reachingNote({ species }: SeenCreature): string | undefined {
  if (species.moves.includes("warp"))
    return "It marks a square beside you and warps there. Step away, or shoot through the mark.";
  return species.traits.shaman
    ? "It leaps to your side once one of its pack is within three squares of you."
    : undefined;
}

function spellNotes({ rules, hero }: View, caster: SeenCreature): string[] {
  if (caster.species.spell === undefined) return [];
  const isProof = isDeathProof(hero);
  const harm = psiBoltHarm(rules, caster, hero);
  const [least, usual, most] = [harm.count, Math.round(meanOf({ ...harm, bonus: 0 })), harm.count * harm.sides].map(
    (rolled) => damageOf(harm, rolled, false),
  );
  const share = percent(spellShare(rules, caster.level, isProof, "psi bolt"));
  const reaching = rules.warnings ? reachingNote(caster) : undefined;
  const fumbles = rules.fumbles ? ` Fumbles ${percent(fumbleChance(rules, caster.level))}.` : "";
  const touch = isProof ? 0 : spellShare(rules, caster.level, false, "touch of death");
  return [
    `Casts when next to you: ${share} psi bolt for ${least}-${most} (about ${usual}).${fumbles}`,
    ...(reaching === undefined ? [] : [reaching]),
    ...(touch > 0
      ? [
          `Touch of death: ${percent(touch)} of its spells, and ${percent(deathTouchChance(caster.level))} ${rules.deathTouchDrains ? "to deal 58-98" : "fatal"}.`,
        ]
      : []),
  ];
}

function defences(monster: SeenCreature): string {
  const resisted = ELEMENTS.filter((element) => resists(monster, element));
  const weaknesses = ELEMENTS.filter((element) => isWeakTo(monster, element));
  const save = saveChance(monster);
  return [
    has(monster, Property.Veil) && "Only a shot that has bounced can hurt it!",
    has(monster, Property.Shelter) && "Nothing can hurt it while one of its keepers lives!",
    monster.species.traits.keeper && "It is a keeper: its master cannot be hurt while it lives.",
    has(monster, Property.Wrecking) && "Breaks any wall that you bank off to hit it. A ray hurts it only once.",
    mostPerHit(monster) !== null && `No one hit takes more than ${mostPerHit(monster)} HP.`,
    has(monster, Property.Reflection) && "Reflects rays!",
    has(monster, Property.Refraction) && "A ray that has not bounced leaves it as a fan of three bank shots.",
    has(monster, Property.Deflection) && "Deflects bolts.",
    resisted.length > 0 ? `Resists ${listed(resisted)}.` : "Resists nothing.",
    weaknesses.length > 0 && `Weak to ${listed(weaknesses)}.`,
    save > 0 && `Saves for half ${percent(save)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A monster with its numbers, the most important first. */
export function describeMonster(view: View, monster: SeenCreature): string[] {
  const { hero, sheet } = view;
  const { species, hp, maxHp, level, ac, inventory } = monster;
  const states = conditionsOf(monster).map((state) => (state === "fast" ? "hasted" : state));
  const pace = PACES[Math.sign(speedOf(monster) - speedOf(hero)) + 1];
  const blow = `${percent(blowChance(view, monster))} for ${rollText(blowDamage(hero, sheet))}`;
  const traits = [
    ...species.moves.flatMap((move) => (view.rules.warnings && MOVE_NOTES[move]) || []),
    ...TRAITS.flatMap((trait) => (species.traits[trait] && TRAIT_NOTES[trait]) || []),
  ];
  return [
    `${capitalised(species.name)}: ${[`${hp}/${maxHp} HP`, `level ${level}`, `AC ${ac}`, pace, ...states].join(", ")}.`,
    `A ray hits it ${percent(chanceOf(rayHitRoll, ac))}, your blow ${blow}. ${defences(monster)}`,
    ...spellNotes(view, monster),
    ...attackNotes(view, monster),
    ...(inventory.length > 0
      ? [`It has ${listed(inventory.map((item) => itemName(item).replace(/ \(0\)$/, "")))}.`]
      : []),
    ...(traits.length > 0 ? [traits.join(" ")] : []),
  ];
}
