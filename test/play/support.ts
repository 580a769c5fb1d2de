import { passingSession } from "../../src/play/session.js";
import { GameScreen } from "../../src/ui/screens/game/game-screen.js";
import { scenario } from "../support/scenario.js";
import { openScreens } from "../support/terminal-memory.js";

export const ROOM = ["-----------", "|.........|", "|.@.....a.|", "|.........|", "-----------"];

/** The TOML for a hero who carries these, and for a monster `a`. */
export function kit(inventory, hero = "", monster = 'monster = "soldier"\nstatuses = { asleep = 999 }') {
  return `[hero]\ninventory = [${inventory}]\n${hero}\n[legend.a]\n${monster}\n`;
}

/** The playing screen on a game, with animation and hints off unless asked for. */
export function openGame(game, { settings = {}, ...size } = {}) {
  const calls = [];
  const options = Object.fromEntries(["onEnd", "onLeave", "onHelp"].map((name) => [name, () => calls.push(name)]));
  const screen = openScreens((app) => app.push(new GameScreen(app, passingSession(game), options)), {
    ...size,
    settings: { animation: "off", hints: false, ...settings },
  });
  return { screen, calls };
}

export function playOn(rows, rest = "", options = {}) {
  const world = scenario(rows, rest);
  return { ...world, ...openGame(world.game, options) };
}
