import type { Ruleset } from "../../../engine/ruleset.js";
import { readMap } from "../../../formats/maps/read-map.js";
import { readMapText, shippedMaps } from "../../../storage/map-file.js";
import type { App } from "../../app/app.js";
import { askText, showMenu } from "../../widgets/dialogs.js";
import { type Draft, readDraft } from "./draft.js";
import { LONGEST_PATH, typedPath } from "./lab-file.js";
import { LabScreen } from "./lab-screen.js";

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

/** A map's position, or an `InputError`. `rules` overrides the map's own. */
export function loadDraft(path: string | undefined, rules: Ruleset | undefined): Draft {
  const draft = readDraft(path === undefined ? BLANK_ROOM : readMapText(path), path);
  return { ...draft, rules: rules ?? draft.rules };
}

function open(app: App, path: string | undefined, rules: Ruleset | undefined, replaced?: LabScreen): void {
  show(app, loadDraft(path, rules), path, rules, replaced);
}

function show(app: App, draft: Draft, path?: string, rules?: Ruleset, replaced?: LabScreen): void {
  if (replaced !== undefined) app.pop(replaced);
  const screen = new LabScreen(app, draft, path, (from) => chooseMap(app, rules, from));
  app.push(screen);
  screen.lab.attempt(() => screen.file.rescue.offer());
}

function chooseMap(app: App, rules: Ruleset | undefined, replaced?: LabScreen): void {
  const askFile = (): void =>
    askText(app, {
      title: "Open",
      prompt: "File name:",
      limit: LONGEST_PATH,
      onSubmit: (text) => open(app, typedPath(text), rules, replaced),
      onCancel: () => chooseMap(app, rules, replaced),
    });
  const examples = shippedMaps("examples").map((path) => {
    const { name = path, about, try: shot } = readMap(readMapText(path), path);
    return {
      label: name,
      note: shot?.text,
      detail: about,
      run: () => open(app, path, rules, replaced),
    };
  });
  showMenu(app, {
    title: "The ray lab",
    items: [
      {
        key: "b",
        label: "A blank room",
        detail: "Paint walls and place monsters. Saving makes it a map file, for the lab, the odds command or a game.",
        run: () => open(app, undefined, rules, replaced),
      },
      { key: "o", label: "Open a file", detail: "A .toml map, or a bare grid in a .txt file.", run: askFile },
      { label: "Examples" },
      ...examples,
    ],
    selected: 2,
    leastWidth: MENU_WIDTH,
  });
}

/** Opens the lab on a map, or offers the examples. Throws an `InputError` if the file cannot be read. */
export function openLab(app: App, file?: string, rules?: Ruleset): void {
  if (file === undefined) chooseMap(app, rules);
  else open(app, file, rules);
}

/** Opens the lab on a map that has no file yet. */
export function openLabOnText(app: App, toml: string): void {
  show(app, readDraft(toml, undefined));
}
