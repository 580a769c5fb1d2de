import { rulesets } from "../../../content/rulesets.js";
import { withOrigin } from "../../../core/input-error.js";
import { trimmed } from "../../../formats/maps/edit-map.js";
import { writeMap } from "../../../formats/maps/write-map.js";
import { type PositionOptions, readPosition } from "../../../formats/screens/position.js";
import { fileLabel } from "../../../storage/file-errors.js";
import { readMapText } from "../../../storage/map-file.js";
import { type Draft, readDraft } from "./draft.js";

export interface OpeningOptions extends PositionOptions {
  /** Overrides the map's own. */
  readonly rules?: string | undefined;
}

/** What the lab starts on. */
export interface Opening {
  readonly draft: Draft;
  /** The file to save to. A screen has none, since saving makes it a map. */
  readonly path: string | undefined;
  readonly notes: readonly string[];
}

export function openingOf(text: string, file: string | undefined, options: OpeningOptions = {}): Opening {
  const { map, isScreen, doubts, mayBeMines, notes } = readPosition(text, file, { ...options, mayLackHero: true });
  const draft = isScreen
    ? { ...readDraft(writeMap(trimmed(map)).toml, undefined), doubts, mayBeMines }
    : { ...readDraft(text, file, options.level), map };
  const rules = options.rules === undefined ? draft.rules : rulesets.get(options.rules);
  return { draft: { ...draft, rules }, path: isScreen ? undefined : file, notes };
}

/** Reads a file, or standard input for `-`. Throws an `InputError` if that cannot be done. */
export function loadOpening(path: string, options: OpeningOptions): Opening {
  return withOrigin({ file: fileLabel(path) }, () =>
    openingOf(readMapText(path), path === "-" ? undefined : path, options),
  );
}
