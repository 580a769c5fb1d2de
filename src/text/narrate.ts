import { printable } from "../core/safe-text.js";
import type { Element } from "../engine/discharge.js";
import type { GameEvent } from "../engine/events.js";
import { fullCharge } from "../engine/items/belt.js";
import { knows } from "../engine/items/identity.js";
import { type Item, type ItemKind, itemOf } from "../engine/items/item.js";
import { seesCreature, seesSquare } from "../engine/sight/sight.js";
import type { Creature, Game, Threat } from "../engine/state.js";
import { isIce, isOptic, isWater, Terrain, terrainName } from "../engine/terrain.js";
import { apparentSpecies, lookAtItem } from "../engine/view.js";
import { newsOf } from "./describe/level.js";
import { type Message, type Phrase, type Tone, worded } from "./message.js";
import { capitalised, counted, engravingText, itemName, itemNoun, plural, theSpecies, withArticle } from "./names.js";
import {
  ENGRAVING_MESSAGES,
  PHRASES,
  PSI_BOLT_MESSAGES,
  READYING_PHRASES,
  SLIMING_MESSAGES,
  SPELL_PHRASES,
  STATUS_PHRASES,
  THREAT_PHRASES,
} from "./phrases.js";

type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

function say(text: string | undefined, tone: Tone = "plain"): Message | null {
  return text ? { text: capitalised(text), tone } : null;
}

/** "you", "the jackal" or, for a monster out of sight, "something". */
export function nameOf(game: Game, who: Creature): string {
  if (who.isHero) return "you";
  return seesCreature(game, who) ? theSpecies(apparentSpecies(game, who)) : "something";
}

/** A kind's name, or its appearance while unidentified. */
export function nounOf(game: Game, kind: ItemKind): string {
  if (knows(game, kind)) return kind.name;
  return itemNoun(lookAtItem(game, itemOf(kind)));
}

function stackName(game: Game, item: Item, who: Creature): string {
  const name = itemName(lookAtItem(game, item));
  return who.isHero && item.letter !== "" ? `${name} [${item.letter}]` : name;
}

/** What the hero hears or feels even when the monster behind it cannot be seen. */
const FELT_UNSEEN: ReadonlySet<GameEvent["type"]> = new Set([
  "gripped",
  "breathed",
  "hurled",
  "charged",
  "cast-ray",
  "zapped",
  "died",
  "exploded",
  "drowned",
]);

function phrase(game: Game, who: Creature, words: Phrase, what = "", isFelt = false): Message | null {
  if (who.isHero) return worded(words[0], words[1], "you", what);
  if (!isFelt && !seesCreature(game, who)) return null;
  return worded(words[2] ?? "", words[3] ?? "plain", nameOf(game, who), what);
}

function destructionVerbs(kind: ItemKind, element: Element): readonly [one: string, many: string] {
  if (element === "cold") return ["freezes and shatters", "freeze and shatter"];
  if (element === "shock")
    return kind.itemClass === "ring" ? ["melts away", "melt away"] : ["bursts apart", "burst apart"];
  if (kind.itemClass !== "potion") return ["burns to ash", "burn to ash"];
  return kind.discharge === null ? ["boils and bursts", "boil and burst"] : ["ignites and bursts", "ignite and burst"];
}

function arrival(game: Game, { place, hpGained }: EventOf<"arrived">): string {
  const gain = hpGained > 0 && `You gain ${hpGained} maximum HP.`;
  return [`You come down to ${place.area}.`, gain, ...newsOf(game, place)].filter(Boolean).join(" ");
}

function destruction(game: Game, { who, kind, count, element }: EventOf<"destroyed">): Message | null {
  if (!seesCreature(game, who)) return null;
  const noun = nounOf(game, kind);
  const [one, many] = destructionVerbs(kind, element);
  const owner = who.isHero ? "your" : `${nameOf(game, who)}'s`;
  const text = count === 1 ? `${owner} ${noun} ${one}!` : `${count} of ${owner} ${plural(noun)} ${many}!`;
  return say(text, who.isHero || kind.plain !== null ? "loss" : "plain");
}

function terrainChange({ from, to }: EventOf<"terrain-changed">): string {
  if (isOptic(to)) return "You swivel the vane.";
  if (from === Terrain.Bars && to === Terrain.Floor) return "The iron bars melt.";
  if (to === Terrain.Pit && !isWater(from)) return "A pit opens.";
  if (from === Terrain.ClosedDoor) return "The door falls to pieces without a sound.";
  if (to === Terrain.ClosedDoor) return "A secret door is revealed!";
  if (from === Terrain.Web) return "The web burns away.";
  if (from === Terrain.Hedge) return "The hedge is swept away.";
  if (from === Terrain.Lava) return "The lava hardens.";
  if (isIce(from)) return "The ice melts.";
  if (isWater(from)) return isIce(to) ? `The ${terrainName(from)} freezes.` : "The pool boils dry.";
  return from === Terrain.Stone ? "" : `The ${terrainName(from)} crumbles.`;
}

function blow(game: Game, { who, target, verb, landed }: EventOf<"blow">): Message | null {
  if (who.isHero) return say(`You ${landed ? verb : "miss"} ${nameOf(game, target)}.`, landed ? "plain" : "quiet");
  const verbs = /(ch|sh)$/.test(verb) ? `${verb}es` : `${verb}s`;
  return say(`${nameOf(game, who)} ${landed ? verbs : "misses"} you.`, landed ? "warning" : "quiet");
}

function wandEngraving(game: Game, { element }: EventOf<"wand-engraved">): string {
  const { blind, deaf } = game.hero.statuses;
  if (blind === 0) return ENGRAVING_MESSAGES[element];
  if (element !== "shock") return "The wand trembles in your hand.";
  return deaf === 0 ? "You hear crackling!" : "Your hair stands up!";
}

function decanting({ from, into, charges }: EventOf<"decanted">): string {
  const source = from.letter === "" ? "the find" : from.letter === into.letter ? "the old one" : `[${from.letter}]`;
  return `You pour ${counted("charge", charges)} from ${source} into your ${into.kind.name} (${into.charges}${into.charges === fullCharge(into.kind) ? ", full" : ""}) [${into.letter}].`;
}

/** The sentence for an event, if the hero notices it. Call it from the listener, while the event is happening. */
export function narrate(game: Game, event: GameEvent): Message | null {
  switch (event.type) {
    case "blow":
      return blow(game, event);
    case "destroyed":
      return destruction(game, event);
    case "status-began":
    case "status-ended":
      return phrase(game, event.who, STATUS_PHRASES[event.status][event.type === "status-began" ? 0 : 1]);
    case "threatened":
      return phrase(game, event.who, ["", "plain", threatPhrase(event.who, event.threat), "danger"], "", true);
    case "mage-spell":
      return phrase(game, event.who, ["", "plain", SPELL_PHRASES[event.spell], "warning"], "", true);
    case "psi-bolt":
      return say(PSI_BOLT_MESSAGES[event.severity], "danger");
    case "psi-toll":
      return say(`${nameOf(game, event.who)}'s psi bolt costs you ${event.damage} HP.`, "danger");
    case "sliming":
      return say(SLIMING_MESSAGES[event.turnsLeft], "danger");
    case "terrain-changed":
      return seesSquare(game, event.square) ? say(terrainChange(event)) : null;
    case "steamed":
      return seesSquare(game, event.square) ? say("Steam billows up.", "quiet") : null;
    case "floor-item-burnt":
      return seesSquare(game, event.square)
        ? say(`Fire consumes ${counted(nounOf(game, event.kind), event.count)} on the floor.`, "loss")
        : null;
    case "identified":
      return say(`The ${nounOf(game, event.kind)} is ${withArticle(event.kind.name)}.`, "good");
    case "knack-learned":
      return say(`You have the knack: ${event.knack.name}.`, "good");
    case "dare-won":
      return say(`You win the dare, and ${event.prize}!`, "good");
    case "fed":
      return say(`Their blood heals you ${event.hp} HP.`, "good");
    case "absconding": {
      const soon = `will slip away in ${counted("turn", event.turnsLeft)}, unless it stops to shoot.`;
      const when = event.turnsLeft > 0 ? soon : "slips away, wand and all.";
      return seesCreature(game, event.who) ? say(`${nameOf(game, event.who)} ${when}`, "warning") : null;
    }
    case "poured": {
      const wand = knows(game, event.kind) ? event.kind.name : "unknown wand";
      return say(`Your ${wand} gains ${counted("charge", event.charges)}.`, "plain");
    }
    case "decanted":
      return say(decanting(event), "good");
    case "spell-cast":
      return say(`You cast ${event.spell.name}.`);
    case "spell-learned":
      return say(`You learn ${event.spell.name}.`, "good");
    case "wand-engraved":
      return say(wandEngraving(game, event));
    case "engraved": {
      const verb = event.burned ? "burn" : event.carved ? "carve" : "write";
      return say(`You ${verb} "${printable(event.text)}" ${verb === "write" ? "in the dust" : "into the floor"}.`);
    }
    case "engraving-found":
      return say(engravingText(event));
    case "bought":
    case "sold":
      return say(
        `You ${event.type === "bought" ? "buy" : "sell"} ${stackName(game, event.item, game.hero)} for ${event.gold} gold.`,
      );
    case "ward-raised":
      return say(`${theSpecies(event.who.species)}'s ward breaks! ${event.ward.says}`, "danger");
    case "won":
      return say(`With ${theSpecies(event.who.species)} gone, the dungeon falls silent. You have won!`, "good");
    case "arrived":
      return say(arrival(game, event), "good");
    default: {
      const { who, type } = event;
      let what = "";
      if ("by" in event) what = event.by.name;
      else if ("kind" in event) what = nounOf(game, event.kind);
      else if ("item" in event) what = stackName(game, event.item, who);
      const isFelt = FELT_UNSEEN.has(type) && (type === "gripped" || game.hero.statuses.deaf === 0);
      return phrase(game, who, PHRASES[type], what, isFelt);
    }
  }
}

function threatPhrase({ species }: Creature, threat: Threat): string {
  if (species.traits.inert) return "";
  if (species.burst !== null) return "{who} lights its fuse!";
  const missile = threat === "ball" || threat === "bolt" ? species.missile?.ball.name : undefined;
  return READYING_PHRASES[missile ?? ""] ?? THREAT_PHRASES[threat] ?? "{who} gathers a spell!";
}
