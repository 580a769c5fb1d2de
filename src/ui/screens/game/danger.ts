import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { keyOf } from "../../terminal/events.js";
import { drawPanel } from "../../widgets/panel.js";
import type { Stage } from "./stage.js";

interface Danger {
  readonly title?: string;
  readonly question: string;
  readonly onYes: () => void;
  readonly onNo?: () => void;
  /** The key that led here. */
  readonly after?: string | undefined;
}

const HEIGHT = 5;
const BUTTON = 13;

/** Asks below the map, so that what is being asked about stays in view. */
export function askDanger(stage: Stage, { title = "Danger", question, onYes, onNo, after }: Danger): void {
  const { app } = stage;
  // `y` is also north-west, and holding it down must not agree to anything.
  const yes = after === "y" ? "Y" : "y";
  let isOnYes = false;
  const screen: Screen = {
    overlay: true,
    draw(canvas) {
      const top = Math.min(canvas.height - HEIGHT - 1, canvas.height - 2 - (stage.frame?.log.height ?? 0));
      const area = canvas.region(0, top, (stage.frame?.log.width ?? canvas.width) + 2, HEIGHT);
      const inside = drawPanel(area, title, [
        ["left", "or Right picks"],
        ["enter", "answers"],
      ]);
      inside.paragraph(0, question, INK.danger);
      const answers = [
        [yes, "go ahead", isOnYes],
        ["n", "no", !isOnYes],
      ] as const;
      for (const [index, [key, label, isPicked]] of answers.entries()) {
        const button = inside.region(index * BUTTON, inside.height - 1, BUTTON - 1);
        button.text(0, 0, ` ${key} ${label} `, isPicked ? INK.selected : INK.strong);
        button.clickAs(key);
      }
    },
    handle(event) {
      const key = keyOf(event);
      if (key === "left" || key === "right") isOnYes = key === "left";
      const isYes = key === yes || key === "Y" || (key === "enter" && isOnYes);
      if (!isYes && !["n", "N", "escape", "enter"].includes(key) && event.type !== "click") return;
      app.pop(screen);
      (isYes ? onYes : onNo)?.();
    },
  };
  app.push(screen);
}
