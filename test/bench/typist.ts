import { LETTERS } from "../../src/engine/items/pack.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { beltOf } from "../../src/play/aiming/weapons.js";
import { isActive } from "../../src/play/travel/dangers.js";
import { openGame } from "../play/support.js";

const MOST_KEYS = 200;
const ARROWS = ["yku", "h.l", "bjn"];
const COMMANDS = { quaff: "q", read: "r", wear: "W", remove: "T", drop: "d", ready: "z", apply: "a" };
const toward = (dx, dy) => ARROWS[Math.sign(dy) + 1][Math.sign(dx) + 1];
const yesKey = ({ text }) => / (.) go ahead/.exec(text)?.[1];

/** Turns the aiming screen to an aim, and fires. */
function* aiming(aimer, aim) {
  if (aim.type === "square" && aimer.aiming === "direction")
    yield toward(aim.x - aimer.scene.hero.x, aim.y - aimer.scene.hero.y);
  else if (aim.type === "square") {
    if (!aimer.isFree) yield ";";
    for (let at = aimer.landing(); at.x !== aim.x || at.y !== aim.y; at = aimer.landing())
      yield toward(aim.x - at.x, aim.y - at.y);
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
  else if (verb === "stash" || verb === "unstash")
    yield* [
      "a",
      hero.inventory.find(({ kind }) => kind.use === "bag").letter,
      verb === "stash" ? "i" : "o",
      ...action.letters,
      "enter",
    ];
  else if (verb === "buy") yield* [",", LETTERS[stage.shelf[number - 1]], "y", "escape"];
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

/** Plays from the step at `from`, as far as the first action that the keys here cannot make, such as forging. */
function sittingFrom(steps, from) {
  const game = gameAt(steps, from);
  const { screen } = openGame(game);
  const { stage } = screen.app.top;
  const sitting = { from, to: from, keys: [] };
  screen.advance(0);
  for (const { action, hash } of steps.slice(from + 1)) {
    const keys = [];
    const press = (key) => {
      if (keys.push({ key, isInFight: stage.view.monsters.some(isActive) }) > MOST_KEYS)
        throw new Error(`cannot type "${action}"`);
      screen.press(key);
    };
    for (const key of keysOf(screen.app, stage, parseAction(action))) press(key);
    while (yesKey(screen) !== undefined) press(yesKey(screen));
    if (stateHash(game) !== hash || game.outcome !== null) break;
    sitting.keys.push(...keys);
    sitting.to++;
  }
  return sitting;
}

/**
 * The keys with which a person would play a recorded game again, found by playing it on a screen in memory. After an
 * action that has no keys here, the game is continued in another sitting.
 */
export function sittingsOf(steps) {
  const sittings = [];
  for (let from = 0; from < steps.length - 1; from = sittings.at(-1).to + 1) sittings.push(sittingFrom(steps, from));
  return sittings.filter(({ keys }) => keys.some(({ isInFight }) => isInFight));
}
