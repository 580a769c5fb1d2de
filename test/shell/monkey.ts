import { RandomStream } from "../../src/core/random.js";

const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
const NAMED =
  `enter escape space tab shift-tab backspace delete insert up down left right home end pageup pagedown f1 f2
  shift-up shift-left ctrl-p ctrl-r ctrl-s ctrl-o ctrl-u ctrl-w ctrl-y ctrl-l é 界`.split(/\s+/);
/** Even odds for every key would rarely get past a menu. */
const COMMON = "enter enter enter escape escape tab up down down left right z a a b o y . > space".split(" ");
const PASTES = ["", "zap a ne\r\n", "{red-fg}界\x1b[2J", "x".repeat(300), "-----\n|.@.|\n-----"];
const SIZES = [...Array(5).fill([80, 24]), [81, 25], [97, 36], [160, 50], [80, 60], [210, 24], [79, 24], [12, 3]];

/** Seeded random input. */
export class Monkey {
  constructor(seed) {
    this.dice = RandomStream.of(seed, "monkey");
  }

  size() {
    return this.dice.pick(SIZES);
  }

  event({ width, height }) {
    const { dice } = this;
    const roll = dice.below(1000);
    if (roll < 920) return { type: "key", key: dice.pick(roll < 400 ? COMMON : roll < 780 ? PRINTABLE : NAMED) };
    const at = { x: dice.below(width), y: dice.below(height) };
    const button = dice.pick(["left", "left", "left", "right", "middle"]);
    if (roll < 985) return { type: dice.pick(["click", "click", "click", "drag", "release"]), button, ...at };
    return roll < 996 ? { type: "wheel", step: dice.pick([-1, 1]), ...at } : { type: "paste", text: dice.pick(PASTES) };
  }
}
