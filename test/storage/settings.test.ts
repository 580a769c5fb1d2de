import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import manual from "../../docs/settings.md?raw";
import { InputError } from "../../src/core/input-error.js";
import { keyLabel, parseKey } from "../../src/storage/key-names.js";
import { GAME_COMMANDS } from "../../src/storage/keymap.js";
import { DEFAULT_SETTINGS } from "../../src/storage/settings.js";
import { loadSettings, parseSettings } from "../../src/storage/settings-file.js";
import sample from "../fixtures/settings-1.toml?raw";
import { scratchFolder } from "../support/scratch.js";

const parse = (text) => parseSettings(text, "settings.toml");

test("version 1 still opens", () => {
  expect(parse(sample)).toMatchObject({ ascii: true, animation: "fast", lineMode: true, mouse: false, hints: false });
});

test("a remapped command loses its old keys, and takes its new ones from others", () => {
  const { keymap } = parse(sample);
  expect(["f", "ctrl-f", "z", "tab"].map((key) => keymap.command(key))).toEqual(["zap", "zap", undefined, "explore"]);
  const directions = [keymap.direction("w"), keymap.direction("K"), keymap.direction("K", "run")];
  expect(directions.map((direction) => direction?.name)).toEqual(["n", undefined, "n"]);
  expect(keymap.binding("wear").keys).toEqual(["W", "P"]);
  expect(["aim", "fire-again"].map((command) => keymap.binding(command).keys)).toEqual([["A"], ["F"]]);
});

test("a BOM, CRLF and letter case change nothing", () => {
  const saved = sample.replace(/zap|fast|ascii|keys|Tab/g, (word) => word.toUpperCase()).replaceAll("\n", " \r\n\r\n");
  expect(parse(`\ufeff${saved.trimEnd()}`)).toEqual(parse(sample));
});

test.each([
  ["\nanimaton = 1", 'settings.toml:2: unknown key "animaton"; did you mean "animation"?'],
  ['animation = "fats"', 'did you mean "fast"?'],
  ['mouse = "no"', "must be true or false"],
  ["version = 2", "later release"],
  ['[keys]\nzapp = "f"', 'settings.toml:2: unknown key "zapp"; did you mean "zap"?'],
  ["[keys]\nmouse = false", 'settings.toml:2: "mouse" must come above the first [table]'],
  ["animation = fast", "put text in quotes"],
  ["animation = “fast”", "use straight quotes"],
  ["mouse = False", "lower case"],
  ['[keys]\nzap = "pagup"', 'did you mean "pageup"?'],
  ['[keys]\nzap = "Ctrl-C"', "cannot be rebound"],
  ['[keys]\nzap = "f"\nlook = "f"', 'settings.toml:3: "f" is already given to zap'],
])("%j is refused", (text, cause) => {
  expect(() => parse(text)).toThrow(cause);
});

test("a damaged file gives settings or an input error, never a crash", () => {
  const property = fc.property(
    fc.nat(sample.length),
    fc.nat(8),
    fc.string({ unit: "binary-ascii" }),
    (at, cut, text) => {
      try {
        parse(sample.slice(0, at) + text + sample.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).not.toMatch(/\p{Cc}/u);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("settings come from the home folder, and flags win", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("BRAINFIRE_HOME", scratchFolder());
  expect(loadSettings()).toEqual(DEFAULT_SETTINGS);
  vi.stubEnv("BRAINFIRE_HOME", scratchFolder({ "settings.toml": "mouse = false\nascii = false" }));
  expect(loadSettings({ ascii: true })).toMatchObject({ mouse: false, ascii: true });
});

test("every key that help prints can be typed into the file", () => {
  const keys = GAME_COMMANDS.flatMap((command) => DEFAULT_SETTINGS.keymap.binding(command).keys);
  expect(keys.map(keyLabel).map(parseKey)).toEqual(keys);
});

test("the manual's example works, and the manual names every command", () => {
  expect(parse(manual.split(/```(?:toml)?/)[1]).keymap.command("v")).toBe("zap");
  for (const command of GAME_COMMANDS) expect(manual).toContain(`\`${command}\``);
});
