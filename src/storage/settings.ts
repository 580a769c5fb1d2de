import { Keymap } from "./keymap.js";

/** What an animation's usual delays are multiplied by. */
export const ANIMATION_PACE = { off: 0, fast: 0.4, normal: 1, slow: 2.5 } as const;

export interface Settings {
  readonly ascii: boolean;
  readonly animation: keyof typeof ANIMATION_PACE;
  readonly lineMode: boolean;
  readonly mouse: boolean;
  readonly hints: boolean;
  readonly keymap: Keymap;
}

export const DEFAULT_SETTINGS: Settings = {
  ascii: false,
  animation: "normal",
  lineMode: false,
  mouse: true,
  hints: true,
  keymap: new Keymap(),
};
