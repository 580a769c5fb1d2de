import type { Screen } from "../../app/screen.js";
import { INK } from "../../palette.js";
import { keyOf } from "../../terminal/events.js";
import { drawPanel } from "../../widgets/panel.js";
import type { Stage } from "./stage.js";

interface Danger {
  readonly question: string;
  readonly onYes: () => void;
  readonly onNo?: () => void;
  /** The key that led here. */
  readonly after?: string | undefined;
}

const HEIGHT = 5;

/** Asks below the map, so that what is being asked about stays in view. */
export function askDanger(stage: Stage, { question, onYes, onNo, after }: Danger): void {
  const { app } = stage;
  // `y` is also north-west, and holding it down must not agree to anything.
  const yes = after === "y" ? "Y" : "y";
  const hints = [
    [yes, "go ahead"],
    ["n", "no"],
  ] as const;
  const screen: Screen = {
    overlay: true,
    draw(canvas) {
      const top = Math.min(canvas.height - HEIGHT - 1, canvas.height - 2 - (stage.frame?.log.height ?? 0));
      drawPanel(canvas.region(0, top, (stage.frame?.log.width ?? canvas.width) + 2, HEIGHT), "Danger", hints).paragraph(
        0,
        question,
        INK.danger,
      );
    },
    handle(event) {
      const key = keyOf(event);
      const isYes = key === yes || key === "Y";
      if (!isYes && !["n", "N", "escape"].includes(key) && event.type !== "click") return;
      app.pop(screen);
      (isYes ? onYes : onNo)?.();
    },
  };
  app.push(screen);
}
