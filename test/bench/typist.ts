import { LETTERS } from "../../src/engine/items/pack.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { beltOf } from "../../src/play/aiming/weapons.js";
import { isActive } from "../../src/play/travel/dangers.js";
import { openGame } from "../play/support.js";

const ARROWS = ["yku", "h.l", "bjn"];
const COMMANDS = { quaff: "q", read: "r", wear: "W", remove: "T", drop: "d", ready: "z", apply: "a" };
const toward = (dx, dy) => ARROWS[Math.sign(dy) + 1][Math.sign(dx) + 1];
const yesKey = ({ text }) => / (.) go ahead/.exec(text)?.[1];

/** Turns the aiming screen to an aim, and fires. */
function* aiming(aimer, aim) {
  if (aim.type === "square") {
    if (!aimer.isFree) yield ";";
    while (aimer.aim.x !== aim.x || aimer.aim.y !== aim.y) yield toward(aim.x - aimer.aim.x, aim.y - aimer.aim.y);
  } else if (aim.type !== "direction") yield ".";
  else if (aimer.aim.direction !== aim.direction) yield toward(aim.direction.dx, aim.direction.dy);
  yield "enter";
}

/** Tab offers the best shot, and `z` goes on from there to the weapon that is wanted. */
function* shooting(app, { view }, action) {
  const wanted = beltOf(view).find(({ name, letter }) =>
    action.wand ? letter === action.wand : name === action.spell.name,
  );
  if (wanted === undefined && action.spell) return yield* ["Z", LETTERS[view.sheet.spells.indexOf(action.spell)]];
  if (view.sheet.pending === null) {
    if (wanted === undefined) return;
    yield "tab";
    while (app.top.weapon.name !== wanted.name) yield "z";
  }
  yield* aiming(app.top, action.aim);
}

function* keysOf(app, stage, action) {
  const { verb, letter, choice, number } = action;
  const { hero, items, sheet } = stage.view;
  if (verb === "move") yield toward(action.direction.dx, action.direction.dy);
  else if (verb === "wait") yield ".";
  else if (verb === "descend") yield ">";
  else if (verb in COMMANDS) yield* [COMMANDS[verb], letter];
  else if (verb === "zap" || verb === "cast") yield* shooting(app, stage, action);
  else if (verb === "break") yield* ["a", action.wand, "enter"];
  else if (verb === "engrave") yield* ["E", action.wand ?? "-", action.text === "" ? "escape" : "enter"];
  else if (verb === "stash" || verb === "unstash") yield* ["i", action.letters[0], verb === "stash" ? "b" : "o"];
  else if (verb === "buy") yield* [",", LETTERS[stage.shelf[number - 1]], "escape"];
  else if (verb === "sell") yield* [",", "tab", letter, "y", "escape"];
  else if (choice?.type === "letter") yield choice.letter;
  else if (choice?.type === "knack") yield* [`${sheet.pending.offers.indexOf(choice.knack) + 1}`, "enter"];
  else if (verb === "pickup")
    yield* items.filter(({ square }) => square === hero.square).length > 1 ? [",", LETTERS[number - 1] ?? ","] : ",";
  else if (verb === "throw") {
    yield* ["t", letter];
    yield* aiming(app.top, action.aim);
  }
}

/**
 * The keys with which a person would play a recorded game again, found by playing it on a screen in memory. They stop at
 * the first action that the keys here cannot make, such as forging.
 */
export function keysToPlay(steps) {
  const game = gameAt(steps, 0);
  const { screen } = openGame(game);
  const { stage } = screen.app.top;
  const typed = [];
  for (const { action, hash } of steps.slice(1)) {
    const keys = [];
    const press = (key) => {
      keys.push({ key, isInFight: stage.view.monsters.some(isActive) });
      screen.press(key);
    };
    for (const key of keysOf(screen.app, stage, parseAction(action))) press(key);
    while (yesKey(screen) !== undefined) press(yesKey(screen));
    if (stateHash(game) !== hash || game.outcome !== null) break;
    typed.push(...keys);
  }
  return typed;
}
