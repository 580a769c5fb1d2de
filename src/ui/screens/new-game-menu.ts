import { ROLES } from "../../content/roles.js";
import { RULESETS, STANDARD } from "../../content/rulesets.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { dailySetup } from "../../play/start/daily.js";
import { LONGEST_SEED } from "../../play/start/seed.js";
import { wasAttempted } from "../../storage/ranking.js";
import { randomSeed } from "../again.js";
import type { App } from "../app/app.js";
import { plainText, truncate } from "../terminal/text.js";
import { askText, showMenu } from "../widgets/dialogs.js";
import type { MenuItem } from "../widgets/menu.js";
import { openNewGame } from "./open-game.js";

const SHOWN_SEED = 36;
const MENU_WIDTH = 54;

function roleItems(app: App, seed: string, rules: Ruleset): MenuItem[] {
  return ROLES.map((role, index) => ({
    key: String.fromCharCode("a".charCodeAt(0) + index),
    label: role.name,
    detail: role.summary,
    run: () => openNewGame(app, { seed: seed || randomSeed(), role, rules }),
  }));
}

/** Choosing a role starts the game. An empty seed stands for a random one. */
export function showNewGame(app: App, seed = "", rules = STANDARD): void {
  const back = () => showNewGame(app, seed, rules);
  const askSeed = () =>
    askText(app, {
      title: "Seed",
      prompt: "Any text. Leave it empty for a random dungeon.",
      initial: seed,
      limit: LONGEST_SEED,
      onSubmit: (text) => showNewGame(app, text, rules),
      onCancel: back,
    });
  const askRules = () =>
    showMenu(app, {
      title: "Rules",
      leastWidth: MENU_WIDTH,
      items: RULESETS.map((each) => ({
        label: each.name,
        detail: each.summary,
        run: () => showNewGame(app, seed, each),
      })),
      selected: RULESETS.indexOf(rules),
      onCancel: back,
    });
  const shownSeed = plainText(truncate(seed || "random", SHOWN_SEED));
  showMenu(app, {
    title: "New game",
    leastWidth: MENU_WIDTH,
    items: [
      { label: "Start as" },
      ...roleItems(app, seed, rules),
      { label: "" },
      { label: "Or first change" },
      { key: "s", label: "Seed", note: shownSeed, detail: "The same seed gives the same dungeon.", run: askSeed },
      { key: "r", label: "Rules", note: rules.name, detail: rules.summary, run: askRules },
    ],
  });
}

export function showDaily(app: App): void {
  const setup = dailySetup(new Date());
  const { seed, role } = setup;
  const isSpent = wasAttempted(seed);
  const start = {
    key: "a",
    label: `${isSpent ? "Practise" : "Start"} as the ${role.name}`,
    detail: role.summary,
    run: () => openNewGame(app, setup),
  };
  const terms = isSpent ? "You have had today's ranked try." : "Only your first try is ranked.";
  const items = [{ label: "Everyone has this dungeon and this role today." }, { label: terms }, { label: "" }, start];
  showMenu(app, { title: `Seed ${seed}`, items, leastWidth: MENU_WIDTH });
}
