import { compassName } from "../../../core/direction.js";
import type { Point } from "../../../core/grid.js";
import type { Aim, Refusal } from "../../../engine/action.js";
import { needsMark } from "../../../engine/monsters/commitment.js";
import { PACK_RANGE } from "../../../engine/monsters/gathering.js";
import type { Aiming } from "../../../engine/weapon.js";
import type { Preview } from "../../../play/aiming/preview.js";
import type { Survey } from "../../../play/aiming/shots.js";
import type { Aimable } from "../../../play/aiming/weapons.js";
import { hitText, isReflected } from "../../../play/scene/intent-text.js";
import type { SceneIntent } from "../../../play/scene/intents.js";
import type { Scene, SceneMonster } from "../../../play/scene/scene.js";
import type { Keymap } from "../../../storage/keymap.js";
import { percent } from "../../../text/names.js";
import { REFUSALS } from "../../../text/refusals.js";
import { INK } from "../../palette.js";
import { monsterSign } from "../../scene/monster-rows.js";
import { ODDS_KEY } from "../../scene/odds.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type Span, type Text, textWidth, wrap } from "../../terminal/text.js";
import type { Hint } from "../../widgets/hints.js";
import { COMPASS_WIDTH, drawCompass } from "./aim-panel.js";
import { hintFor } from "./keys.js";

const WORTH_SAYING = 0.005;
const LIKELY = 0.75;

function aimText(aim: Aim): string {
  if (aim.type === "direction") return `Aiming ${compassName(aim.direction)}.`;
  return aim.type === "square" ? `Aiming at ${aim.x},${aim.y}.` : "Aiming at yourself.";
}

/** An attack's odds are for the square that the hero is on, so they no longer hold once the shot has moved the hero. */
function isLeftBehind({ path }: SceneIntent, { threat }: SceneMonster, { x, y }: Point): boolean {
  return needsMark(threat) && !path.some((square) => square.x === x && square.y === y);
}

/** What comes of an attack when the shot does nothing to the attacker itself. */
function ifUntouched(scene: Scene, intent: SceneIntent, monster: SceneMonster, preview: Preview): Span {
  const { heroEndsAt, stranded } = preview;
  const { id, hero, estimated } = intent;
  const ink = hero?.hit === 0 ? INK.muted : INK.danger;
  if (heroEndsAt !== null) {
    const isSafe = isLeftBehind(intent, monster, heroEndsAt);
    return { text: isSafe ? "misses the square that you end on" : "may still hit you where you end", ...ink };
  }
  if (stranded.includes(id) && hero?.hit !== 0)
    return { text: `stopped if all within ${PACK_RANGE} of you die`, ...INK.warning };
  if (hero?.hit === 0 && isReflected(scene, intent)) return { text: "you reflect it", ...INK.warning };
  if (hero === null || hero.hit === 0) return { text: hero === null ? "not stopped" : "cannot hit you here", ...ink };
  return { text: `still ${hitText(hero)}${estimated ? " (estimate)" : ""}`, ...ink };
}

/** The other half of a chance to stop an attack: whether it matters. */
function ifNotStopped(scene: Scene, intent: SceneIntent, monster: SceneMonster, { heroEndsAt }: Preview): string {
  const { hit = 1, killed = 0 } = intent.hero ?? {};
  if (heroEndsAt !== null) return isLeftBehind(intent, monster, heroEndsAt) ? "else it misses" : "else it may hit";
  if (killed >= WORTH_SAYING) return `else ${percent(killed)} FATAL`;
  if (hit > 0) return `else it hits ${percent(hit)}`;
  return isReflected(scene, intent) ? "else you reflect it" : "else it misses";
}

/** What a shot does to each committed attack: its chance to stop the attacker, or what the hero still faces. */
function threatLines(preview: Preview, scene: Scene): Text[] {
  return scene.intents.flatMap((intent) => {
    const { id, name } = intent;
    const monster = scene.monsters.find((each) => each.id === id);
    if (monster === undefined) return [];
    const { stopped = 0, who } = preview.monsters.find((each) => each.who.id === id) ?? {};
    const stop = who?.species.burst ? "set it off now" : "stop it";
    const rest = stopped > 1 - WORTH_SAYING ? "" : `, ${ifNotStopped(scene, intent, monster, preview)}`;
    const verdict: Span =
      stopped < WORTH_SAYING
        ? ifUntouched(scene, intent, monster, preview)
        : {
            text: `${percent(stopped)} to ${stop}${rest}`,
            ...(stopped >= LIKELY ? INK.good : INK.warning),
          };
    const bracing = monster.conditions.includes("braced") ? " (braced)" : "";
    return [[monsterSign(scene, monster), ` ${name.replace("wand of ", "")}${bracing}: `, verdict]];
  });
}

interface AimCaption {
  readonly weapon: Aimable;
  readonly aim: Aim;
  readonly aiming: Aiming;
  readonly preview: Preview | Refusal;
  readonly scene: Scene;
  readonly survey: Survey;
  /** The aim's place among the shots that hit, or -1. */
  readonly rank: number;
  readonly remark: string | undefined;
}

function openingOf({ aim, aiming, survey, rank }: AimCaption): Text {
  if (aiming === "none") return { text: "It will burst around you.", bold: true };
  const count = survey.hits.length;
  const standing = rank >= 0 ? ` Shot ${rank + 1} of ${count}.` : count === 0 ? " No aim hits from here." : "";
  return [
    { text: aimText(aim), bold: true },
    { text: standing, ...INK.muted },
  ];
}

function findingsOf({ preview, scene, remark }: AimCaption): Text[] {
  if (typeof preview === "string") return [REFUSALS[preview]];
  return [
    ...(remark === undefined ? [] : [{ text: remark, ...INK.warning }]),
    ...(preview.warning === null ? [] : [{ text: preview.warning, ...INK.danger }]),
    ...threatLines(preview, scene),
    ...preview.notes.map((text) => ({ text, ...INK.warning })),
  ];
}

/** What is under the map while aiming. Where room is short, the weapon's name and then the aim's give way. */
export function drawAimCaption(area: Canvas, caption: AimCaption, keymap: Keymap): void {
  const { weapon, aiming, survey, aim, scene } = caption;
  const side = area.region(aiming === "direction" ? COMPASS_WIDTH + 1 : 0, 0);
  const title = [
    { text: weapon.title, ...INK.title },
    { text: `  ${weapon.effect}`, ...INK.muted },
  ];
  const findings = findingsOf(caption).flatMap((text) => wrap(text, side.width));
  const room = side.height - findings.length;
  const lines = [...(room > 1 ? [title] : []), ...(room > 0 ? [openingOf(caption)] : []), ...findings];
  side.box("caption", textWidth(ODDS_KEY) <= side.width ? [...lines, ODDS_KEY] : lines);
  if (aiming === "direction") drawCompass(area, survey.options, aim, scene, keymap);
}

interface AimState extends Pick<AimCaption, "weapon" | "aiming"> {
  /** Whether the preview is from another square than the hero's. */
  readonly isElsewhere: boolean;
  /** Whether direction keys move the cursor. */
  readonly isFree: boolean;
  /** Whether there is another weapon to take up. */
  readonly hasOthers: boolean;
}

export function aimHints(keymap: Keymap, { weapon, aiming, isElsewhere, isFree, hasOthers }: AimState): Hint[] {
  const cancel: Hint = ["escape", weapon.onCancel === undefined ? "cancel" : "waste it"];
  if (aiming === "none") return [["enter", "break it"], cancel];
  return [
    ["enter", isElsewhere ? "go here" : "fire"],
    ["tab", "next"],
    ...(hasOthers ? hintFor(keymap, "zap", "wand") : []),
    ["arrows", isFree ? "target" : "aim"],
    ["shift-arrows", "what if"],
    cancel,
    ...(aiming === "square" && !isFree ? hintFor(keymap, "look", "square") : []),
    ...hintFor(keymap, "wait", "self"),
  ];
}
