import { extname } from "node:path";
import { isBareGrid } from "../../../formats/maps/read-map.js";
import { readMapText } from "../../../storage/map-file.js";
import {
  changedAt,
  dropRescue,
  findRescue,
  newRescueStem,
  rescuePrefix,
  writeRescue,
} from "../../../storage/rescued-maps.js";
import { INK } from "../../palette.js";
import { reporting } from "../../widgets/dialogs.js";
import { readDraft, writeDraft } from "./draft.js";
import type { Lab } from "./lab.js";

/** The copy of a map's unsaved edits that outlives the program. */
export class Rescue {
  private readonly prefix: string;
  private stem: string;
  private copy: string | undefined;

  constructor(
    private readonly lab: Lab,
    private readonly path: string | undefined,
  ) {
    this.prefix = rescuePrefix(path, lab.draft.original.level);
    this.stem = newRescueStem(this.prefix);
  }

  /** Returns the copy's path. It is of the file's own kind, if that can hold it. */
  write(): string {
    const { toml, grid } = writeDraft(this.lab.draft);
    const { path = "" } = this;
    const isBare = grid !== undefined && isBareGrid("", path);
    const copy = this.stem + (isBare ? extname(path) : ".toml");
    writeRescue(copy, isBare ? grid : toml);
    if (copy !== this.copy) this.drop();
    this.copy = copy;
    return copy;
  }

  drop(): void {
    if (this.copy !== undefined) dropRescue(this.copy);
    this.copy = undefined;
  }

  /** Offers the edits that an earlier lab left of this map, if there are any. */
  offer(): void {
    const { lab, path } = this;
    const found = findRescue(this.prefix);
    if (found === undefined) return;
    const isOlder = path !== undefined && changedAt(path) > changedAt(found);
    const recover = () => reporting(lab.app, "Not recovered", () => this.recover(found));
    lab.showMenu(`Unsaved edits${path === undefined ? " to an unnamed map" : ""} were kept from last time`, [
      { key: "r", label: isOlder ? "Recover them, though the file has changed since" : "Recover them", run: recover },
      { key: "d", label: "Discard them", run: () => dropRescue(found) },
      { key: "l", label: "Leave them for later", run: () => undefined },
    ]);
  }

  private recover(found: string): void {
    const { lab } = this;
    const { original } = lab.draft;
    const isSameKind = isBareGrid("", found) === isBareGrid("", this.path ?? "");
    const draft = readDraft(readMapText(found), found, isSameKind ? original.level : undefined);
    lab.commit(isSameKind ? draft : { ...draft, original });
    this.copy = found;
    this.stem = found.slice(0, -extname(found).length);
    lab.notice = { text: "Recovered. The file is unchanged until you save.", ...INK.good };
  }
}
