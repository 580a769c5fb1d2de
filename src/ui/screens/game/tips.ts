import type { View } from "../../../engine/view.js";
import { nextTip } from "../../../game/hints.js";
import { keyLabel } from "../../../storage/key-names.js";
import type { GameCommand, Keymap } from "../../../storage/keymap.js";
import { loadSeenHints, rememberHint } from "../../../storage/seen-hints.js";
import { INK } from "../../palette.js";
import type { Text } from "../../terminal/text.js";

const TIP = { fg: 117 } as const;
/** A hint stays for this many of the player's moves, unless the next is due. */
const STAY = 6;
const LEAST_STAY = 2;

/** The one-line hint on show. Each is given once, ever. */
export class Tips {
  line: Text | undefined;
  private readonly seen = loadSeenHints();
  private age = STAY;

  constructor(private readonly keymap: Keymap) {}

  update(view: View): void {
    if (++this.age >= STAY) this.line = undefined;
    const tip = this.age >= LEAST_STAY || view.monsters.length > 0 ? nextTip(view, this.seen) : undefined;
    if (tip === undefined) return;
    this.seen.add(tip.id);
    rememberHint(tip.id);
    this.age = 0;
    const keyFor = (command: string) => keyLabel(this.keymap.binding(command as GameCommand).keys[0] ?? command);
    const parts = tip.text
      .split(/[{}]/)
      .map((part, index) => (index % 2 ? { text: keyFor(part), ...INK.key } : { text: part, ...TIP }));
    this.line = [{ text: "Hint: ", ...TIP, bold: true }, ...parts];
  }
}
