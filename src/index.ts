export type { Forecast } from "./api/forecast.js";
export type { ActionData as Action, AimData as Aim } from "./api/library/action.js";
export {
  createGame,
  type LibraryGame as Game,
  type NewGameOptions as GameOptions,
  restoreGame,
} from "./api/library/game.js";
export { dailySeed, loadMap, parseMap } from "./api/library/inputs.js";
export type { KnackName, RoleName, RulesetName } from "./api/library/names.js";
export { type LoadedRecording as Recording, loadRecording } from "./api/library/recording.js";
export type { GameSnapshot as Snapshot } from "./api/library/snapshot.js";
export type { Observation, Result } from "./api/observation.js";
export type { BotAids, UserBot as Bot } from "./api/user-bot.js";
export type { DirectionName as Direction } from "./core/direction.js";
export type { Point } from "./core/grid.js";
export { InputError } from "./core/input-error.js";
export type { Refusal } from "./engine/action.js";
export type { MapFile as GameMap } from "./formats/maps/map-file.js";
export type { Figures as Odds } from "./odds/figures.js";
