import type { Scene } from "./scene.js";

/** The most pressing thing that may kill the hero outright, and the way out of it. */
export function alarmOf({ hero, monsters, sensed, inventory, outcome }: Scene): string | undefined {
  if (outcome !== null) return undefined;
  const { sliming, sinking } = hero.statuses;
  const reaper = monsters.find(({ threat }) => threat === "touch of death");
  const isDeathProof = hero.properties.includes("magic resistance") || "hallucinating" in hero.statuses;
  if (reaper !== undefined && !isDeathProof) return `TOUCH OF DEATH! Keep out of reach, or stop ${reaper.name} now.`;
  if (hero.held) return "HELD! You will be drowned: kill it, pull free or teleport.";
  if (sinking) return `SINKING IN LAVA! Turns left: ${sinking}. Climb out, or freeze it.`;
  if (sliming) return `TURNING TO SLIME! Turns left: ${sliming}. Burn yourself with any fire.`;
  if (monsters.some(({ name, strikes }) => name === "green slime" && strikes !== null))
    return "SLIME! Its touch kills, unless you burn it off. Get clear.";
  const isBeset = [...monsters, ...sensed].some(({ x, y }) => Math.abs(x - hero.x) <= 1 && Math.abs(y - hero.y) <= 1);
  const advice = inventory.some(({ name }) => name.includes("healing")) ? "Drink, or get clear." : "Get clear.";
  return isBeset && hero.hp <= hero.maxHp / 4 ? `ONLY ${hero.hp} HP LEFT! ${advice}` : undefined;
}
