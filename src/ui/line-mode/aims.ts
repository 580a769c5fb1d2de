import { DIRECTIONS, step } from "../../core/direction.js";
import { labelOf } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import type { View } from "../../engine/view.js";
import { formatAction } from "../../formats/actions/format-action.js";
import { parseAction } from "../../formats/actions/parse-action.js";
import { assessShot, type Preview, type Prospect } from "../../play/aiming/preview.js";
import { surveyOf } from "../../play/aiming/shots.js";
import { FAIR_CHANCE } from "../../play/aiming/survey.js";
import { type Aimable, beltOf, wandWeapon } from "../../play/aiming/weapons.js";
import { isFreeToStand, stepsFrom, threatensHero } from "../../play/clear-steps.js";
import { standingOn } from "../../play/peril.js";
import { intentText } from "../../play/scene/intent-text.js";
import { sceneOf } from "../../play/scene/scene.js";
import { capitalised, percent, theSpecies } from "../../text/names.js";
import { REFUSALS } from "../../text/refusals.js";
import { itemAt, squareOf } from "./queries.js";

// What the full screen draws over the map, in words: the hero's aims and the enemies'.

const MOST_AIMS_TOLD = 8;
/** A list of aims is long to listen to, so it leaves out chances below this, but for that of the hero's death. */
const WORTH_TELLING = 0.03;

function fateOf({ hit, killed, damage, effects, resists }: Prospect, least: number): string {
  const parts = [
    `${percent(hit)} to be hit`,
    ...(killed === null ? [] : [`${percent(killed)} to die`]),
    ...(damage >= 0.5 && (killed ?? 0) < hit * (1 - least) ? [`about ${Math.round(damage)} damage`] : []),
    ...effects.filter(({ chance }) => chance >= least).map(({ name, chance }) => `${name} ${percent(chance)}`),
  ];
  return `${parts.join(", ")}${resists ? " (resists)" : ""}.`;
}

/** A shot's odds as sentences, without the chances below `least`. */
function shotLines(view: View, { monsters, hero, atRisk, notes }: Preview, least: number): string[] {
  const risks = atRisk.filter(({ chance }) => chance >= least).map(({ name, chance }) => `${name} ${percent(chance)}`);
  const nameOf = ({ who }: Prospect) => `${capitalised(theSpecies(who.species))} at ${labelOf(view, who.square)}`;
  return [
    ...monsters
      .filter(({ reached, killed }) => Math.max(reached, killed ?? 0) >= least)
      .map((prospect) => `${nameOf(prospect)}: ${fateOf(prospect, least)}`),
    ...(hero.hit >= least || (hero.killed ?? 0) > 0 ? [`You: ${fateOf(hero, least)}`] : []),
    ...(risks.length > 0 ? [`At risk: ${risks.join(", ")}.`] : []),
    ...notes,
  ];
}

/** Each committed attack with its odds, and the steps that get clear of them all. */
export function intentLines(view: View): string[] {
  const scene = sceneOf(view);
  const lines = scene.intents.map((intent) => {
    const { main, rest } = intentText(scene, intent, `${intent.warp?.x},${intent.warp?.y}`);
    return main.full + rest.full;
  });
  if (!scene.intents.some(({ hero }) => hero !== null)) return lines;
  const { open: steps, clear } = stepsFrom(view);
  const names = (ways: typeof steps) => ways.map(({ name }) => name).join(", ");
  if (threatensHero(scene.intents))
    return [...lines, clear.length > 0 ? `Steps that get clear: ${names(clear)}.` : "No step gets clear."];
  return clear.length === steps.length
    ? lines
    : [...lines, `Steps into danger: ${names(steps.filter((way) => !clear.includes(way)))}.`];
}

/** The aims that hit, best first, and then a word on the other directions. */
function aimLines(view: View, weapon: Aimable): string[] {
  const { options, hits, maker } = surveyOf(view, weapon);
  const tried = assessShot(view, weapon.action({ type: "self" }), maker);
  if (typeof tried === "string") throw new InputError(REFUSALS[tried]);
  const others = (lead: string, isRisky: boolean) => {
    const ways = options
      .filter((option) => !hits.includes(option) && option.preview.hero.hit >= FAIR_CHANCE === isRisky)
      .flatMap(({ aim }) => (aim.type === "direction" ? [aim.direction.name] : []));
    return ways.length > 0 ? [`${lead}: ${ways.join(", ")}.`] : [];
  };
  return [
    `${weapon.title}, ${weapon.effect}.${hits.length === 0 ? " No aim is likely to reach a monster." : ""}`,
    ...hits
      .slice(0, MOST_AIMS_TOLD)
      .map(
        ({ aim, preview }) =>
          `${formatAction(weapon.action(aim))}: ${shotLines(view, preview, WORTH_TELLING).join(" ")}`,
      ),
    ...others("Likely to hit only you", true),
    ...(hits.length > 0 ? others("Harm no enemy", false) : []),
  ];
}

function supposing(view: View, place: string): View {
  const way = DIRECTIONS.find(({ name }) => name === place.toLowerCase());
  const square = way === undefined ? squareOf(view, place) : step(view, view.hero.square, way);
  if (square !== view.hero.square && !isFreeToStand(view, square)) throw new InputError("you cannot stand there");
  return standingOn(view, square);
}

/** `question` is nothing, a wand's letter, a letter and an aim, or a whole action. It may end in "from" and a place. */
export function odds(actual: View, question: string): string[] {
  const [what = "", place] = question.split(/(?:^|\s+)from\s+/i);
  const view = place === undefined ? actual : supposing(actual, place);
  const threats =
    place === undefined ? [] : [`If you stood at ${labelOf(view, view.hero.square)}:`, ...intentLines(view)];
  if (what.length === 1) return [...threats, ...aimLines(view, wandWeapon(itemAt(view, what)))];
  if (what === "") {
    const lines = beltOf(view).flatMap((weapon) => aimLines(view, weapon));
    return [...threats, ...(lines.length > 0 ? lines : ["You have nothing ready to aim."])];
  }
  const shot = assessShot(view, parseAction(/^\w\s/.test(what) ? `zap ${what}` : what));
  return [...threats, ...(typeof shot === "string" ? [REFUSALS[shot]] : shotLines(view, shot, 0))];
}
