import { expect, it } from "vitest";
import { playBotGame, playerOf } from "../../src/bots/bot-game.js";
import { Memory } from "../../src/bots/memory.js";
import { Routes, stepTo } from "../../src/bots/route.js";
import { styles } from "../../src/bots/style.js";
import { items } from "../../src/content/items.js";
import { roles } from "../../src/content/roles.js";
import { pointOf } from "../../src/core/grid.js";
import { ALL_PLACES } from "../../src/dungeon/route.js";
import { act } from "../../src/engine/act.js";
import { itemOf } from "../../src/engine/items/item.js";
import { addToPack } from "../../src/engine/items/pack.js";
import { revealMap } from "../../src/engine/sight/memory.js";
import { viewOf } from "../../src/engine/view.js";
import { exactOdds } from "../../src/odds/exact.js";
import { newGame } from "../../src/play/start/new-game.js";

const SEEDS = 20;

/** The hero best placed to throw balls: an Electric Mage, fully grown, with magic resistance and Ambrosias's wand. */
function atTheLair(seed) {
  const game = newGame({ seed: `lair-${seed}`, role: roles.get("Electric Mage") });
  const give = (name, details) =>
    addToPack(game, game.hero, itemOf(items.get(name), { blessingKnown: true, ...details }));
  act(game, { verb: "wear", letter: give("cloak of magic resistance").letter });
  const wand = give("wand of ball lightning", { charges: 20 });
  game.sheet.known = new Set(game.world.items);
  for (let depth = 2; depth <= 8; depth++) {
    const to = ALL_PLACES.find((place) => place.depth === depth);
    Object.assign(game.level, { exits: [{ square: game.hero.square, to }] });
    act(game, { verb: "descend" });
  }
  game.hero.hp = game.hero.maxHp;
  return { game, wand };
}

/** Walks toward Demogorgon until he is in sight, and from then on only throws balls at him. */
function standAndThrow({ game, wand }) {
  revealMap(game.level);
  const boss = game.level.monsters.find(({ species }) => species.traits.final);
  let hasSeen = false;
  for (let turn = 0; turn < 300 && game.outcome === null; turn++) {
    const view = viewOf(game);
    const isSeen = view.monsters.some(({ id }) => id === boss.id);
    hasSeen ||= isSeen && boss.alertness === "awake";
    const memory = new Memory(view);
    memory.update(view);
    const [next] = new Routes({ view, memory }).toNearest((square) => square === boss.square, true);
    const ball = { verb: "zap", wand: wand.letter, aim: { type: "square", ...pointOf(view, boss.square) } };
    const isInReach = isSeen && (hasSeen || reaches(game, ball, boss));
    if (act(game, isInReach ? ball : hasSeen ? { verb: "wait" } : stepTo(view, next)) !== null)
      act(game, { verb: "wait" });
  }
  return game.outcome?.type === "won";
}

function reaches(game, action, { id }) {
  return exactOdds(game, action).creatures?.some((each) => each.id === id && each.hit > 0);
}

it("standing still and throwing balls seldom beats Demogorgon, where the same hero on the move does", () => {
  const wins = (plays) => Array.from({ length: SEEDS }, (_, seed) => plays(atTheLair(seed))).filter(Boolean).length;
  const moving = wins(({ game }) => playBotGame(game, playerOf(styles.get("tactician"))).outcome?.type === "won");
  const standing = wins(standAndThrow);
  expect(standing).toBeLessThan(SEEDS / 3);
  expect(moving).toBeGreaterThan((2 * SEEDS) / 3);
}, 60_000);
