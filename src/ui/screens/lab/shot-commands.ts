import { RULESETS } from "../../../content/rulesets.js";
import { DIRECTIONS } from "../../../core/direction.js";
import { pointOf } from "../../../core/grid.js";
import { InputError } from "../../../core/input-error.js";
import type { Action, Aim, BareAction } from "../../../engine/action.js";
import type { Ruleset } from "../../../engine/ruleset.js";
import type { Creature } from "../../../engine/state.js";
import { aimingOf } from "../../../engine/weapon.js";
import { formatAction } from "../../../formats/actions/format-action.js";
import { parseAction } from "../../../formats/actions/parse-action.js";
import { figuresOf } from "../../../odds/figures.js";
import { REFUSALS } from "../../../text/refusals.js";
import { aimToward } from "../../geometry.js";
import { askText } from "../../widgets/dialogs.js";
import type { MenuItem } from "../../widgets/menu.js";
import { shooterSquare, USUAL_SHOT } from "./draft.js";
import type { Lab } from "./lab.js";
import type { Command } from "./mode.js";
import { PathsMode } from "./modes/paths.js";
import { ReverseMode } from "./modes/reverse.js";
import { fire } from "./modes/steps.js";
import { playOn } from "./play-on.js";
import { Study } from "./study.js";
import { arsenalOf, weaponName, weaponNote } from "./weapons.js";

/** The present aim, as a ray would take it. */
function rayAim({ draft, map }: Lab): Aim {
  const aim = "aim" in draft.shot ? draft.shot.aim : undefined;
  if (aim?.type === "square") return aimToward("direction", pointOf(map, shooterSquare(draft)), aim);
  return aim ?? aimToward("direction", { x: 0, y: 0 }, { x: 1, y: 0 });
}

function turn(lab: Lab, eighths: number): void {
  const aim = rayAim(lab);
  const now = aim.type === "direction" ? DIRECTIONS.indexOf(aim.direction) : -eighths;
  const direction = DIRECTIONS.at((now + eighths) % DIRECTIONS.length);
  if (direction !== undefined) lab.aim({ type: "direction", direction });
}

export function aimAtCursor(lab: Lab, stroke?: object): void {
  if (lab.study.aiming === "square" && lab.square === undefined) throw new InputError(REFUSALS["off the map"]);
  lab.aim(aimToward(lab.study.aiming, pointOf(lab.map, shooterSquare(lab.draft)), lab.cursor), stroke);
}

function actionBy(lab: Lab, shooter: Creature, deed: BareAction): Action {
  return shooter.isHero ? deed : { ...deed, actor: pointOf(lab.map, shooter.square) };
}

function chooseWeapon(lab: Lab): void {
  const { game, shot, shooter = game.hero } = lab.study;
  const keptAim = (deed: BareAction): BareAction =>
    "aim" in deed && "aim" in shot && aimingOf(shooter, deed) === "square" ? { ...deed, aim: shot.aim } : deed;
  const itemOf = (deed: BareAction): MenuItem => ({
    label: weaponName(shooter, deed),
    note: weaponNote(game, shooter, deed),
    run: () => lab.shoot(actionBy(lab, shooter, keptAim(deed))),
  });
  const items = arsenalOf(game, shooter, rayAim(lab)).flatMap(([label, deeds]) =>
    deeds.length === 0 ? [] : [{ label }, ...deeds.map(itemOf)],
  );
  const selected = items.findIndex(({ label }) => label === weaponName(shooter, shot));
  lab.showMenu("Shoot with", items, selected);
}

/** The creature under the cursor shoots. If nobody is there, or it already does, the turn passes to the next. */
function chooseShooter(lab: Lab): void {
  const { game, shot, shooter = game.hero } = lab.study;
  const everyone = [game.hero, ...game.level.monsters];
  const pointed = lab.creature === lab.study.shooter ? null : lab.creature;
  const next = pointed ?? everyone[everyone.indexOf(shooter) + 1] ?? game.hero;
  if (next === lab.study.shooter) throw new InputError("there is nobody else to shoot; m places a monster");
  const from = pointOf(lab.map, next.square);
  const toward = pointOf(lab.map, (next.isHero ? shooter : game.hero).square);
  const [own] = arsenalOf(game, next, rayAim(lab)).flatMap(([, deeds], group) => (group === 0 ? deeds : []));
  const { actor: _, ...before } = shot;
  const deed = own ?? (before.verb === "zap" && typeof before.wand !== "string" ? before : parseAction(USUAL_SHOT));
  const aim = aimToward(aimingOf(next, deed), from, toward);
  lab.shoot(actionBy(lab, next, "aim" in deed && next !== shooter ? { ...deed, aim } : deed));
  lab.moveCursor(from);
}

/** Lists the rulesets, and marks those under which this shot's odds differ. */
function rulesetItems(lab: Lab, use: (rules: Ruleset) => void): MenuItem[] {
  const { map, shot, rules: own } = lab.draft;
  const summary = ({ odds }: Study): string => JSON.stringify(typeof odds === "string" ? odds : figuresOf(odds));
  const present = summary(lab.study);
  const isSame = (rules: Ruleset) => summary(Study.of(map, rules, shot)) === present;
  return RULESETS.map((rules) => ({
    label: rules.name,
    note: rules === own ? "in use" : isSame(rules) ? "same odds" : "other odds",
    detail: rules.summary,
    run: () => use(rules),
  }));
}

function chooseRules(lab: Lab): void {
  const items = rulesetItems(lab, (rules) => lab.commit({ ...lab.draft, rules }));
  lab.showMenu("Ruleset", items, RULESETS.indexOf(lab.draft.rules));
}

function compare(lab: Lab): void {
  const use = (rules: Ruleset | undefined): void => {
    lab.rival = rules;
  };
  const items = rulesetItems(lab, use).filter((_, index) => RULESETS[index] !== lab.draft.rules);
  const stop = lab.rival === undefined ? [] : [{ key: "c", label: "Stop comparing", run: () => use(undefined) }];
  const selected = lab.rival === undefined ? items.findIndex(({ note }) => note === "other odds") : 0;
  lab.showMenu(`Compare ${lab.draft.rules.name} with`, [...stop, ...items], selected);
}

function typeAction(lab: Lab): void {
  askText(lab.app, {
    title: "Action",
    prompt: 'Any action of the game, such as "zap fire ne", "quaff b" or "8,2: cast stun".',
    initial: formatAction(lab.draft.shot),
    onSubmit: (text) => lab.shoot(parseAction(text)),
  });
}

export function shotCommands(lab: Lab): Command[] {
  const reverse = () => lab.enter(new ReverseMode(lab));
  return [
    { key: "]", label: "Turn the aim clockwise", hint: "turn", run: () => turn(lab, 1) },
    { key: "[", label: "Turn the aim the other way", run: () => turn(lab, -1) },
    { key: "a", label: "Aim at the cursor", hint: "aim", run: () => aimAtCursor(lab) },
    { key: "z", label: "Pick a wand, breath, ball or spell", hint: "wand", run: () => chooseWeapon(lab) },
    { key: "s", label: "Make this creature the shooter", run: () => chooseShooter(lab) },
    { key: ":", label: "Type any action", run: () => typeAction(lab) },
    { key: "r", label: "Pick the ruleset", run: () => chooseRules(lab) },
    { key: "f", label: "Fire for real, and step through it", hint: "fire", run: () => fire(lab) },
    { key: "p", label: "Browse the paths by likelihood", hint: "paths", run: () => lab.enter(new PathsMode(lab)) },
    { key: "w", label: "Ask where this can be hit from", hint: "where from", run: reverse },
    { key: "c", label: "Compare two rulesets side by side", hint: "compare", run: () => compare(lab) },
    { key: "P", label: "Play on from this position", hint: "play", run: () => playOn(lab, lab.study.game) },
  ];
}
