import { isLevelFile, levelNames } from "../../../formats/maps/level-file.js";
import { isBareGrid, readMap } from "../../../formats/maps/read-map.js";
import { hasStatusLines } from "../../../formats/screens/status.js";
import { unixText } from "../../../formats/toml/read.js";
import { readMapText, shippedMaps } from "../../../storage/map-file.js";
import type { App } from "../../app/app.js";
import { INK } from "../../palette.js";
import { askPath, reporting, showMenu } from "../../widgets/dialogs.js";
import { LabScreen } from "./lab-screen.js";
import { loadOpening, type Opening, type OpeningOptions, openingOf } from "./opening.js";

const NOT_OPENED = "Not opened";
/** Wide enough that the text about an example takes only a few lines. */
const MENU_WIDTH = 76;
const BLANK_ROOM = `grid = '''
---------------------
|...................|
|...................|
|...................|
|....@..............|
|...................|
|...................|
---------------------
'''
`;

/** What was said of the hero and the rules holds for the next map too. What was said of one file does not. */
function lasting({ rules, reflection, resist, has }: OpeningOptions): OpeningOptions {
  return { rules, reflection, resist, has };
}

export function showLab(
  app: App,
  { draft, path, notes }: Opening,
  options: OpeningOptions,
  replaced?: LabScreen,
): void {
  if (replaced !== undefined) app.pop(replaced);
  const screen: LabScreen = new LabScreen(app, draft, path, {
    choose: () => chooseMap(app, lasting(options), screen),
    paste: (text) => openPaste(app, text, lasting(options), screen),
  });
  app.push(screen);
  if (notes.length > 0) screen.lab.notice = { text: notes.join(" "), ...INK.warning };
  screen.lab.attempt(() => screen.file.rescue.offer());
}

function open(app: App, path: string, options: OpeningOptions, replaced?: LabScreen): void {
  const openLevel = (level?: string) => showLab(app, loadOpening(path, { ...options, level }), options, replaced);
  const names = options.level === undefined && isLevelFile(path) ? levelNames(unixText(readMapText(path))) : [];
  const items = names.map((name) => ({ label: name, run: () => reporting(app, NOT_OPENED, () => openLevel(name)) }));
  if (names.length > 1) showMenu(app, { title: "Which level?", items });
  else openLevel(options.level);
}

/** A paste with no status lines may be a screen or a grid, and the two read a `#` or a letter differently. */
function openPaste(app: App, text: string, options: OpeningOptions, replaced?: LabScreen): void {
  const back = () => replaced ?? chooseMap(app, options);
  const read = (nethack: boolean) => {
    const opening = openingOf(text, undefined, { ...options, nethack });
    const show = () => showLab(app, nethack || !isBare ? opening : { ...opening, notes: [] }, options, replaced);
    if (replaced === undefined) show();
    else replaced.file.leave(show);
  };
  const readAs = (nethack: boolean) => () => reporting(app, NOT_OPENED, () => read(nethack), back);
  const isBare = !hasStatusLines(text) && isBareGrid(unixText(text), undefined);
  const items = [
    { key: "s", label: "A NetHack screen without its status lines", run: readAs(true) },
    { key: "g", label: "A map's grid, or part of a level file", run: readAs(false) },
  ];
  if (isBare) showMenu(app, { title: "What was pasted?", items, onCancel: back });
  else readAs(false)();
}

function chooseMap(app: App, options: OpeningOptions, replaced?: LabScreen): void {
  const askFile = (): void =>
    askPath(app, {
      title: "Open",
      onSubmit: (path) => open(app, path, options, replaced),
      onCancel: () => chooseMap(app, options, replaced),
    });
  const openBlank = () => showLab(app, openingOf(BLANK_ROOM, undefined, options), options, replaced);
  const examples = shippedMaps("examples").map((path) => {
    const { name = path, about, try: shot } = readMap(readMapText(path), path);
    return { label: name, note: shot?.text, detail: about, run: () => open(app, path, options, replaced) };
  });
  showMenu(app, {
    title: "The ray lab: choose a map, or paste a NetHack screen",
    items: [
      {
        key: "b",
        label: "A blank room",
        detail: "Paint walls and place monsters. Saving makes it a map file, for the lab, the odds command or a game.",
        run: openBlank,
      },
      {
        key: "o",
        label: "Open a file",
        detail: "A map, a NetHack screen or dumplog, or a .des or .lua level file.",
        run: askFile,
      },
      { label: "Examples" },
      ...examples,
    ],
    selected: 2,
    leastWidth: MENU_WIDTH,
    onPaste: (text) => openPaste(app, text, options, replaced),
  });
}

/** Opens the lab on a map, or offers the examples. Throws an `InputError` if the file cannot be read. */
export function openLab(app: App, file?: string, options: OpeningOptions = {}): void {
  if (file === undefined) chooseMap(app, options);
  else open(app, file, options);
}

/** Opens the lab on a map that has no file yet. */
export function openLabOnText(app: App, toml: string): void {
  showLab(app, openingOf(toml, undefined), {});
}
