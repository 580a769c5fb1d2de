import { actorOf } from "../engine/act.js";
import type { Action } from "../engine/action.js";
import { psiBoltHarm, psiSeverity } from "../engine/effects/psi-bolt.js";
import { chancesToChoose } from "../engine/monsters/casting.js";
import { fumbleChance, isDeathProof, MAGE_SPELLS, spellShare } from "../engine/monsters/spell-choice.js";
import type { Game } from "../engine/state.js";
import { type Figures, recordOf, tidy } from "../odds/figures.js";
import { damageFrom, hitOf, rolledOf } from "../odds/hit.js";
import { PSI_BOLT_MESSAGES } from "./phrases.js";

type SpellFigures = Pick<Figures, "spells" | "spellRolls" | "psiMessages" | "psiMessagesPerBolt">;

/** The exact chances of each spell and of psi bolt's messages, where the action is a monster's cast. */
export function spellFigures(game: Game, action: Action): SpellFigures {
  const { rules, hero } = game;
  const caster = actorOf(game, action);
  if (action.verb !== "mage spell" || typeof caster === "string") return {};
  const fumble = fumbleChance(rules, caster.level);
  const chosen = [...chancesToChoose(game, caster)].map(([spell, chance]) => [spell, chance * (1 - fumble)] as const);
  const spells = action.spell === null ? recordOf([...chosen, ["fumble", fumble]], String) : { [action.spell]: 1 };
  const shares = MAGE_SPELLS.map(
    (spell) => [spell, spellShare(rules, caster.level, isDeathProof(hero), spell)] as const,
  );
  const harm = psiBoltHarm(rules, caster, hero);
  const damages = damageFrom(harm, rolledOf(hitOf(harm)));
  const messages = (share: number): Record<string, number> =>
    Object.fromEntries(
      PSI_BOLT_MESSAGES.map((message, severity) => [
        message,
        tidy(share * damages.reduce((sum, chance, damage) => sum + (psiSeverity(damage) === severity ? chance : 0), 0)),
      ]),
    );
  return {
    spells,
    ...(action.spell === null && { spellRolls: recordOf(shares, String) }),
    ...(spells["psi bolt"] && { psiMessages: messages(spells["psi bolt"]), psiMessagesPerBolt: messages(1) }),
  };
}
