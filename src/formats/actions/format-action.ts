import type { Action, Aim, BareAction, Choice, WandRef } from "../../engine/action.js";
import { shortName } from "../../engine/items/item.js";
import { quoted, quotedIfNeeded } from "./quoting.js";

export function aimText(aim: Aim): string {
  if (aim.type === "direction") return aim.direction.name;
  return aim.type === "square" ? `${aim.x},${aim.y}` : aim.type;
}

function wandText(wand: WandRef): string {
  return typeof wand === "string" ? wand : shortName(wand);
}

function choiceText(choice: Choice): string {
  if (choice.type === "letter") return choice.letter;
  if (choice.type === "knack") return choice.knack.name;
  if (choice.type === "kind") return choice.kind.name;
  return choice.type === "class" ? choice.itemClass : "cancel";
}

/** Bare text could read as a cancel, or as the rest of a wand's name. */
function engravingText(wand: WandRef | null, text: string): string {
  if (text === "") return "cancel";
  const isNamed = wand !== null && typeof wand !== "string";
  return isNamed || text.toLowerCase() === "cancel" ? quoted(text) : quotedIfNeeded(text);
}

function deedText(deed: BareAction): string {
  switch (deed.verb) {
    case "wait":
    case "descend":
    case "unleash":
      return deed.verb;
    case "move":
    case "close":
      return `${deed.verb} ${deed.direction.name}`;
    case "zap":
      return `zap ${wandText(deed.wand)} ${aimText(deed.aim)}`;
    case "break":
      return `break ${wandText(deed.wand)}`;
    case "engrave":
      return `engrave ${deed.wand === null ? "-" : wandText(deed.wand)} ${engravingText(deed.wand, deed.text)}`;
    case "cast":
      return `cast ${deed.spell.name}${deed.spell.discharge === null ? "" : ` ${aimText(deed.aim)}`}`;
    case "mage spell":
      return deed.spell === null ? "cast" : `cast ${deed.spell}`;
    case "breathe":
    case "hurl":
      return `${deed.verb} ${aimText(deed.aim)}`;
    case "throw":
      return `throw ${deed.letter} ${aimText(deed.aim)}`;
    case "read":
      return `read ${deed.letter}${deed.choice === null ? "" : ` ${choiceText(deed.choice)}`}`;
    case "choose":
      return `choose ${choiceText(deed.choice)}`;
    case "pickup":
    case "buy":
      return deed.number === null ? deed.verb : `${deed.verb} ${deed.number}`;
    case "stash":
    case "unstash":
    case "forge":
      return `${deed.verb} ${deed.letters.join(" ")}`;
    default:
      return `${deed.verb} ${deed.letter}`;
  }
}

/** The text that `parseAction` reads back as the same action. */
export function formatAction(action: Action): string {
  return action.actor === undefined ? deedText(action) : `${action.actor.x},${action.actor.y}: ${deedText(action)}`;
}
