import type { Aim, Choice, Refusal } from "../action.js";
import { afflict, cure, wake } from "../afflictions.js";
import { creatureAt, setInventory } from "../creature.js";
import { isMissile } from "../discharge.js";
import { checkAim, endEffect, release, targetOf } from "../effects/aim.js";
import { fly } from "../effects/missile.js";
import { forfeitElbereth } from "../elbereth.js";
import { drink, takeDose } from "../items/doses.js";
import { identify, knows, revealBlessing } from "../items/identity.js";
import { changed, type HeroSpell, type Item, isLightWand, isPaper } from "../items/item.js";
import { useUp } from "../items/pack.js";
import { choose, isValidChoice, readScroll } from "../items/scrolls.js";
import { breakWand } from "../items/wands.js";
import { seesCreature } from "../sight/sight.js";
import type { Game } from "../state.js";
import type { Status } from "../status.js";

const HORN_CURES: readonly Status[] = ["blind", "stunned", "confused", "hallucinating", "deaf"];
/** The chance that one use of a unicorn horn fails, when uncursed and when blessed. */
const HORN_FAILURE = { uncursed: 0.354, blessed: 0.227 } as const;
const FIRST_MANA = 3;

export function quaff(game: Game, potion: Item): Refusal | null {
  if (potion.kind.itemClass !== "potion") return "not a potion";
  const { hero } = game;
  game.deeds.potionsDrunk++;
  drink(game, hero, potion);
  if (potion.kind.use === "weedkiller" && potion.blessing > 0) {
    const uncursed = hero.inventory.map((item) => changed(item, { blessing: Math.max(0, item.blessing) }));
    setInventory(game, hero, uncursed);
    game.onEvent?.({ type: "uncursed", who: hero });
  }
  return null;
}

/** Oil, once known, is lit and bursts into flame. Any other potion acts on whoever it breaks over. */
export function throwPotion(game: Game, potion: Item, aim: Aim): Refusal | null {
  const { hero } = game;
  const { kind } = potion;
  if (isLightWand(kind)) return breakWand(game, hero, potion.letter, aim);
  if (kind.itemClass !== "potion") return "not a potion";
  if (aim.type === "cancel") return "not a stick";
  const refusal = checkAim(game, hero, true, aim);
  if (refusal !== null) return refusal;
  game.onEvent?.({ type: "threw", who: hero, kind });
  useUp(game, hero, potion, 1);
  if (kind.discharge !== null && knows(game, kind)) {
    release(game, hero, kind.discharge, aim);
    return null;
  }
  const who = creatureAt(game, fly(game, hero.square, targetOf(game.level, hero.square, aim)));
  if (who !== null) forfeitElbereth(game, who);
  if (who !== null && kind.dose !== null && takeDose(game, who, kind.dose)) {
    if (seesCreature(game, who)) identify(game, kind);
  } else game.onEvent?.({ type: "nothing-happened", who: hero });
  if (who !== null) wake(game, who);
  endEffect(game);
  return null;
}

function study(game: Game, book: Item, spell: HeroSpell | null): Refusal | null {
  const { sheet } = game;
  const teaches = spell !== null && !sheet.spells.includes(spell);
  if (!teaches && knows(game, book.kind)) return spell === null ? "not readable" : "spell known";
  game.onEvent?.({ type: "read", who: game.hero, kind: book.kind });
  identify(game, book.kind);
  if (!teaches) return null;
  sheet.spells = [...sheet.spells, spell];
  if (sheet.maxMana === 0) sheet.mana = sheet.maxMana = FIRST_MANA;
  game.onEvent?.({ type: "spell-learned", spell });
  return null;
}

/** `choice` answers a known scroll's question in the same action. */
export function read(game: Game, item: Item, choice: Choice | null): Refusal | null {
  const { kind } = item;
  if (!isPaper(kind)) return "not readable";
  // A known scroll can be recited by heart, so teleportation and fire still save a blinded hero.
  if (game.hero.statuses.blind > 0 && (kind.scroll === null || !knows(game, kind))) return "blind";
  if (kind.scroll === null) return study(game, item, kind.spell);
  if (choice !== null) {
    const isOwnLetter = choice.type === "letter" && choice.letter === item.letter && item.count === 1;
    if (!knows(game, kind) || isOwnLetter || !isValidChoice(game, item, choice)) return "bad choice";
  }
  game.deeds.scrollsRead++;
  readScroll(game, game.hero, item);
  if (choice !== null && game.sheet.pending !== null) choose(game, choice);
  return null;
}

function useUnicornHorn(game: Game, horn: Item): void {
  const { hero, dice } = game;
  revealBlessing(game, hero, horn);
  let isFelt = false;
  if (horn.blessing < 0) isFelt = afflict(game, hero, dice.pick(HORN_CURES), dice.between(10, 99));
  else if (!dice.chance(horn.blessing > 0 ? HORN_FAILURE.blessed : HORN_FAILURE.uncursed)) {
    const troubles = HORN_CURES.filter((status) => hero.statuses[status] > 0);
    for (const status of horn.blessing > 0 ? troubles : troubles.slice(0, dice.between(1, 2)))
      isFelt = cure(game, hero, status);
  }
  if (!isFelt) game.onEvent?.({ type: "nothing-happened", who: hero });
}

export function apply(game: Game, item: Item): Refusal | null {
  if (item.kind.itemClass === "wand") return breakWand(game, game.hero, item.letter);
  if (item.kind.use !== "unicorn horn") return "no use";
  useUnicornHorn(game, item);
  return null;
}

export function castSpell(game: Game, spell: HeroSpell, aim: Aim): Refusal | null {
  const { hero, sheet } = game;
  if (!sheet.spells.includes(spell)) return "spell unknown";
  if (sheet.mana < spell.mana) return "no mana";
  if (spell.discharge !== null && aim.type === "cancel") return "not a stick";
  const refusal = spell.discharge && checkAim(game, hero, isMissile(spell.discharge), aim);
  if (refusal) return refusal;
  sheet.mana -= spell.mana;
  game.deeds.spellsCast++;
  game.onEvent?.({ type: "spell-cast", spell });
  if (spell.discharge !== null) release(game, hero, spell.discharge, aim);
  if (spell.dose !== null) takeDose(game, hero, spell.dose);
  return null;
}
