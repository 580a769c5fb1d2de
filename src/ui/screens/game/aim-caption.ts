import type { Aim } from "../../../engine/action.js";
import type { Preview } from "../../../play/aiming/preview.js";
import type { Scene } from "../../../play/scene/scene.js";
import { percent } from "../../../text/names.js";
import { compassName } from "../../geometry.js";
import { INK } from "../../palette.js";
import { monsterSign } from "../../scene/monster-rows.js";
import type { Span, Text } from "../../terminal/text.js";

const WORTH_SAYING = 0.005;

export function aimText(aim: Aim): string {
  if (aim.type === "direction") return `Aiming ${compassName(aim.direction)}.`;
  return aim.type === "square" ? `Aiming at ${aim.x},${aim.y}.` : "Aiming at yourself.";
}

/** What a shot does to each committed attack: how it may stop the attacker, or what the hero still faces. */
export function threatLines({ monsters }: Preview, scene: Scene): Text[] {
  return scene.intents.flatMap(({ id, name, hero }) => {
    const monster = scene.monsters.find((each) => each.id === id);
    if (monster === undefined) return [];
    const { killed = 0, effects = [] } = monsters.find(({ who }) => who.id === id) ?? {};
    const stops = [{ name: "dies", chance: killed ?? 0 }, ...effects.filter(({ stops }) => stops)].filter(
      ({ chance }) => chance >= WORTH_SAYING,
    );
    const ways = stops.map((stop) => `${stop.name} ${percent(stop.chance)}`).join(" or ");
    const isLikely = stops.reduce((sum, { chance }) => sum + chance, 0) >= 0.5;
    const odds = hero === null ? "" : `, hits you ${percent(hero.hit)}`;
    const verdict: Span =
      stops.length > 0
        ? { text: `stopped if it ${ways}`, ...(isLikely ? INK.good : INK.warning) }
        : { text: `not stopped${odds}`, ...(hero?.hit === 0 ? INK.muted : INK.danger) };
    return [[monsterSign(monster, scene), ` ${name.replace("wand of ", "")}: `, verdict]];
  });
}
