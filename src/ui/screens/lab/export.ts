import { parse } from "node:path";
import { InputError } from "../../../core/input-error.js";
import { formatAction } from "../../../formats/actions/format-action.js";
import { type FileContent, writeWhole } from "../../../storage/write-whole.js";
import { REFUSALS } from "../../../text/refusals.js";
import { castLines } from "../../cast.js";
import { INK } from "../../palette.js";
import { shotPicture } from "../../pictures/shot-picture.js";
import type { Canvas } from "../../terminal/canvas.js";
import { askPath } from "../../widgets/dialogs.js";
import type { Lab } from "./lab.js";
import { fire, StepsMode } from "./modes/steps.js";

/** An export never replaces a file. */
function askAndWrite(lab: Lab, title: string, initial: string, content: () => FileContent): void {
  const onSubmit = (path: string) => {
    writeWhole(path, content());
    lab.notice = { text: `Wrote ${path}`, ...INK.good };
  };
  askPath(lab.app, { title, initial, onSubmit });
}

/** Offers a picture of the odds, and a cast of a firing. `draw` draws the lab as it then is. */
export function exportShot(lab: Lab, path: string | undefined, draw: (canvas: Canvas) => void): void {
  const stem = parse(path ?? "shot").name;
  const title = lab.map.name ?? (path === undefined ? "The lab" : stem);
  const writePicture = (): void => {
    const picture = shotPicture(lab.study.game, lab.draft.shot, title);
    if (typeof picture === "string") throw new InputError(REFUSALS[picture]);
    askAndWrite(lab, "Export a picture", `${stem}.svg`, () => picture.svg);
  };
  const writeCast = (): void => {
    if (!(lab.mode instanceof StepsMode)) fire(lab);
    const { mode } = lab;
    if (!(mode instanceof StepsMode)) return;
    const heading = `${title}: ${formatAction(lab.draft.shot)}`;
    askAndWrite(lab, "Export a cast", `${stem}.cast`, () =>
      castLines(heading, mode.film(draw), lab.app.settings.ascii),
    );
  };
  const firing = lab.mode instanceof StepsMode ? "This firing" : "A firing";
  lab.showMenu("Export", [
    { key: "p", label: "The odds, as an SVG picture", run: writePicture },
    { key: "c", label: `${firing}, as an asciinema cast`, run: writeCast },
  ]);
}
