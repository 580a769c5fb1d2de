import { keyLabel } from "../../../storage/key-names.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import type { Frame } from "../../scene/frame.js";
import { keyOf } from "../../terminal/events.js";
import { wrap } from "../../terminal/text.js";
import { drawPanel } from "../../widgets/panel.js";

interface Danger {
  readonly title?: string;
  readonly question: string;
  readonly onYes: () => void;
  readonly onNo?: () => void;
  /** The key that led here. */
  readonly after?: string | undefined;
  /** Whether no direction key may answer, as `y` and `n` otherwise do. */
  readonly isDeadly?: boolean;
}

type Asker = { readonly app: App; readonly frame: Frame | undefined };

/** The frame and the buttons. */
const OTHER_ROWS = 3;
const BUTTON = 13;
const PICKING = [
  ["left", "or Right picks"],
  ["enter", "answers"],
] as const;

/** Asks below the map, so that what is being asked about stays in view. */
export function askDanger(stage: Asker, danger: Danger): void {
  const { title = "Danger", question, onYes, onNo, after, isDeadly = false } = danger;
  const { app } = stage;
  // `y` is also north-west, and holding it down must not agree to anything.
  const yes = isDeadly ? ["!"] : after === "y" ? ["Y"] : ["y", "Y"];
  const no = isDeadly ? ["escape"] : ["n", "N", "escape"];
  let isOnYes = false;
  const screen: Screen = {
    overlay: true,
    draw(canvas) {
      const width = stage.frame?.log.width ?? canvas.width;
      const height = OTHER_ROWS + Math.max(2, wrap(question, width - 2).length);
      const top = Math.min(canvas.height - height - 1, canvas.height - 2 - (stage.frame?.log.height ?? 0));
      const area = canvas.region(0, top, width + 2, height);
      const inside = drawPanel(area, title, isDeadly ? [] : PICKING);
      inside.paragraph(0, question, INK.danger);
      const answers = [
        [yes[0], "go ahead", isOnYes],
        [no[0], "no", !isOnYes],
      ] as const;
      for (const [index, [key = "", label, isPicked]] of answers.entries()) {
        const button = inside.region(index * BUTTON, inside.height - 1, BUTTON - 1);
        button.text(0, 0, ` ${keyLabel(key)} ${label} `, isPicked ? INK.selected : INK.strong);
        button.clickAs(key);
      }
    },
    handle(event) {
      const key = keyOf(event);
      if (!isDeadly && (key === "left" || key === "right")) isOnYes = key === "left";
      const isYes = yes.includes(key) || (key === "enter" && isOnYes);
      if (!isYes && ![...no, "enter"].includes(key) && event.type !== "click") return;
      app.pop(screen);
      (isYes ? onYes : onNo)?.();
    },
  };
  app.push(screen);
}

/** Goes ahead at once if there is no question. */
export function askIfRisky(stage: Asker, question: string | null, onYes: () => void, how?: Partial<Danger>): void {
  if (question === null) onYes();
  else askDanger(stage, { question, onYes, ...how });
}
