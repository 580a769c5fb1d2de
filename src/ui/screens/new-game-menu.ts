import { ROLES } from "../../content/roles.js";
import { RULESETS, STANDARD } from "../../content/rulesets.js";
import { HEATS, heatOf } from "../../engine/heat.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { dailySetup } from "../../play/start/daily.js";
import { LONGEST_SEED } from "../../play/start/seed.js";
import { bestAs, winsText } from "../../storage/career.js";
import { wasAttempted } from "../../storage/ranking.js";
import { openedHeat, readScores } from "../../storage/scores.js";
import { randomSeed } from "../again.js";
import type { App } from "../app/app.js";
import { plainText, truncate } from "../terminal/text.js";
import { askText, showMenu } from "../widgets/dialogs.js";
import { aside, type MenuItem } from "../widgets/menu.js";
import { openNewGame } from "./open-game.js";

const SHOWN_SEED = 36;
const MENU_WIDTH = 54;

interface Terms {
  /** Empty for a random one. */
  readonly seed: string;
  readonly rules: Ruleset;
  readonly heat: number;
}

function askSeed(app: App, terms: Terms): void {
  askText(app, {
    title: "Seed",
    prompt: "Any text. Leave it empty for a random dungeon.",
    initial: terms.seed,
    limit: LONGEST_SEED,
    onSubmit: (seed) => showRoles(app, { ...terms, seed }),
    onCancel: () => showRoles(app, terms),
  });
}

function askRules(app: App, terms: Terms): void {
  showMenu(app, {
    title: "Rules",
    leastWidth: MENU_WIDTH,
    items: RULESETS.map((rules) => ({
      label: rules.name,
      detail: rules.summary,
      run: () => showRoles(app, { ...terms, rules }),
    })),
    selected: RULESETS.indexOf(terms.rules),
    onCancel: () => showRoles(app, terms),
  });
}

function askHeat(app: App, terms: Terms): void {
  const opened = openedHeat(readScores().entries);
  const items = HEATS.map(({ rule }, heat) => ({
    key: `${heat}`,
    label: rule,
    note: heat > opened ? `win at ${heat - 1}` : "",
    detail: "Each heat keeps the rules of those before it. A win opens the next, and --heat picks any.",
    disabled: heat > opened,
    run: () => showRoles(app, { ...terms, heat }),
  }));
  showMenu(app, { title: "Heat", items, selected: terms.heat, onCancel: () => showRoles(app, terms) });
}

/** Choosing a role starts the game. */
function showRoles(app: App, terms: Terms): void {
  const { seed, rules, heat } = terms;
  const { entries } = readScores();
  const roles = ROLES.map((role, index) => ({
    key: String.fromCharCode("a".charCodeAt(0) + index),
    label: role.name,
    note: bestAs(role.name, entries),
    detail: role.summary,
    run: () => openNewGame(app, { seed: seed || randomSeed(), role, rules, heat }),
  }));
  const shownSeed = plainText(truncate(seed || "random", SHOWN_SEED));
  const change = (key: string, label: string, note: string, detail: string, ask: typeof askSeed): MenuItem => ({
    ...{ key, label, note, detail },
    run: () => ask(app, terms),
  });
  showMenu(app, {
    title: "New game",
    leastWidth: MENU_WIDTH,
    items: [
      ...(entries.some(({ won }) => won) ? [aside(winsText(entries))] : []),
      { label: "Start as" },
      ...roles,
      { label: "" },
      { label: "Or first change" },
      change("h", "Heat", `${heat}`, heatOf(terms).rule, askHeat),
      change("s", "Seed", shownSeed, "The same seed gives the same dungeon.", askSeed),
      change("r", "Rules", rules.name, rules.summary, askRules),
    ],
  });
}

export function showNewGame(app: App): void {
  showRoles(app, { seed: "", rules: STANDARD, heat: 0 });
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
