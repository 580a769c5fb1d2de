import type { View } from "../../../engine/view.js";
import { nextTip, TIPS } from "../../../play/tips.js";
import type { Keymap } from "../../../storage/keymap.js";
import { loadSeenHints, rememberHint } from "../../../storage/seen-hints.js";
import type { Text } from "../../terminal/text.js";
import { withKeys } from "../../widgets/key-text.js";

const TIP = { fg: 117 } as const;
/** A hint stays for this many of the player's moves, unless a more pressing one is due. */
const STAY = 3;

/** The one-line hint on show. Each is given once, ever. */
export class Tips {
  line: Text | undefined;
  private readonly seen = loadSeenHints();
  private age = STAY;
  private rank = 0;

  constructor(private readonly keymap: Keymap) {}

  update(view: View): void {
    // A hint about something that is gone would only puzzle.
    this.age = TIPS[this.rank]?.when(view) ? this.age + 1 : STAY;
    if (this.age >= STAY) this.line = undefined;
    const tip = nextTip(view, this.seen);
    if (tip === undefined || (this.age < STAY && TIPS.indexOf(tip) > this.rank)) return;
    this.rank = TIPS.indexOf(tip);
    this.seen.add(tip.id);
    rememberHint(tip.id);
    this.age = 0;
    this.line = [{ text: "Hint: ", ...TIP, bold: true }, ...withKeys(tip.text, this.keymap, TIP)];
  }
}
