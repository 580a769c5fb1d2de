import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { InputError, onBadInput } from "../../../core/input-error.js";
import { quote } from "../../../core/safe-text.js";
import type { MapFile } from "../../../formats/maps/map-file.js";
import { isBareGrid, readMap } from "../../../formats/maps/read-map.js";
import { isReadOnly, isShipped, watchMapFile } from "../../../storage/lab-files.js";
import { readMapText } from "../../../storage/map-file.js";
import { writeWhole } from "../../../storage/write-whole.js";
import { INK } from "../../palette.js";
import { askPath, confirm, reporting, showMenu } from "../../widgets/dialogs.js";
import { type Draft, needsToml, readDraft, writeDraft } from "./draft.js";
import type { Lab } from "./lab.js";
import { Rescue } from "./rescue.js";

const RESCUE_DELAY = 400;
const NOT_SAVED = "Not saved";

/** The lab's link to a file on disk: saving, reloading, and never losing an edit. */
export class LabFile {
  /** Why the file on disk cannot be read, while that is so. */
  problem: string | undefined;
  private saved: MapFile;
  /** What the file said when it was last read or written. */
  private known: string;
  /** A text on disk that the user has already been asked about. */
  private declined: string | undefined;
  private hasChanged = false;
  rescue: Rescue;
  /** The position as the rescue has it, or soon will. */
  private kept: MapFile;
  private stopRescuing: (() => void) | undefined;
  private stopWatching = (): void => undefined;

  constructor(
    private readonly lab: Lab,
    public path: string | undefined,
  ) {
    this.saved = lab.map;
    this.kept = lab.map;
    this.rescue = new Rescue(lab, path);
    this.known = lab.draft.original.text;
    this.watch();
  }

  /** The aim and the ruleset are questions about the map, and not edits to it. */
  get hasEdits(): boolean {
    return this.lab.map !== this.saved;
  }

  close(): void {
    this.stopWatching();
    this.stopRescuing?.();
  }

  /** Brings the rescue up to date soon, and off the path from key to frame. */
  keepEdits(): void {
    if (this.lab.map === this.kept) return;
    this.kept = this.lab.map;
    this.stopRescuing ??= this.lab.app.after(RESCUE_DELAY, () => {
      this.stopRescuing = undefined;
      this.lab.attempt(() => this.keepEditsNow(), "Edits are not being kept safe: ");
    });
  }

  /** Returns a line that says where they are, if there are any. */
  keepEditsNow(): string | undefined {
    if (this.hasEdits) return `Unsaved edits are in ${this.rescue.write()}`;
    this.rescue.drop();
    return undefined;
  }

  /** Runs `go` once the edits are saved or given up. */
  leave(then: () => void): void {
    const go = (): void => {
      this.lab.attempt(() => this.rescue.drop());
      // The menu of maps may be cancelled, and the edits are then still there to be kept.
      this.kept = this.saved;
      then();
    };
    const items = [
      { key: "s", label: "Save them", run: () => this.save(go) },
      { key: "d", label: "Discard them", run: go },
      { key: "c", label: "Carry on editing", run: () => undefined },
    ];
    if (this.hasEdits) showMenu(this.lab.app, { title: "The map has unsaved edits", items });
    else go();
  }

  save(then?: () => void): void {
    const { path } = this;
    if (path === undefined || isShipped(path)) this.saveAs(then, path && "The examples stay as they are. ");
    else if (this.textFor(path) === undefined) this.saveAs(then, "A bare grid cannot hold all that is on this map. ");
    else reporting(this.lab.app, NOT_SAVED, () => this.write(path, then));
  }

  saveAs(then?: () => void, why = ""): void {
    const { path = "map" } = this;
    const name = isShipped(path) ? basename(path) : path;
    askPath(this.lab.app, {
      title: "Save as",
      prompt: `${why}File name:`,
      initial: `${name.slice(0, name.length - extname(name).length)}.toml`,

      onSubmit: (text) => this.write(text.replace(/(^|\/)[^./]+$/, "$&.toml"), then),
    });
  }

  /** Takes in a change on disk. Call it only while the lab is on top, since it may ask a question. */
  catchUp(): void {
    const { path } = this;
    if (!this.hasChanged || path === undefined) return;
    this.hasChanged = false;
    const described = ({ reason, origin }: InputError) =>
      new InputError(reason, { ...origin, file: basename(path) }).message;
    this.problem = onBadInput(() => this.reread(path), described);
  }

  private reread(path: string): undefined {
    const { app } = this.lab;
    const text = readMapText(path);
    if (text === this.known || text === this.declined) return;
    const draft = readDraft(text, path, this.levelIn(path));
    const question = `${quote(basename(path))} has changed on disk.\nLoad it in place of your edits? Undo brings them back.`;
    if (this.hasEdits) {
      this.declined = text;
      confirm(app, { question, onYes: () => this.reload(draft) });
      app.refresh();
    } else this.reload(draft);
  }

  /** An aim or a ruleset that was chosen here stays, unless the file has changed its own. */
  private reload(fresh: Draft): void {
    const { lab } = this;
    const { map, shot, rules } = lab.draft;
    this.saved = fresh.map;
    this.known = fresh.original.text;
    this.declined = undefined;
    lab.enter(undefined);
    lab.commit({
      ...fresh,
      shot: fresh.map.try?.text === map.try?.text && !this.hasShifted() ? shot : fresh.shot,
      rules: fresh.map.rules === map.rules ? rules : fresh.rules,
    });
    lab.notice = { text: "Reloaded from disk.", ...INK.good };
  }

  private levelIn(path: string): string | undefined {
    return isBareGrid("", path) ? this.lab.draft.original.level : undefined;
  }

  private hasShifted(): boolean {
    const { x, y } = this.lab.draft.original.shift;
    return x !== 0 || y !== 0;
  }

  private watch(): void {
    this.stopWatching();
    if (this.path === undefined) return;
    this.stopWatching = watchMapFile(this.path, () => {
      this.hasChanged = true;
      this.lab.app.refresh();
    });
  }

  private textFor(path: string): string | undefined {
    const { toml, grid } = writeDraft(this.lab.draft);
    return isBareGrid("", path) ? grid : toml;
  }

  /** Why writing here needs a yes, if it does. */
  private warningFor(path: string): string | undefined {
    if (!existsSync(path)) return undefined;
    if (isShipped(path)) return "came with Brainfire";
    const isOwn = this.path !== undefined && resolve(path) === resolve(this.path);
    const warnings = [
      !isOwn && "already exists",
      isOwn && (this.problem !== undefined || readMapText(path) !== this.known) && "has changed on disk",
      isReadOnly(path) && "is read-only",
    ];
    return warnings.filter(Boolean).join(" and ") || undefined;
  }

  private caveatFor(path: string): string {
    const { draft, map, solved } = this.lab;
    if (isBareGrid("", path) && needsToml(draft)) return ", but a bare grid keeps no aim or ruleset.";
    return map.puzzle !== undefined && this.hasEdits && map !== solved ? ". Its par may have changed: = finds it." : "";
  }

  private write(path: string, then: (() => void) | undefined): void {
    const { lab } = this;
    const text = this.textFor(path);
    if (text === undefined)
      throw new InputError("a bare grid cannot hold all that is on this map; end the name in .toml");
    // A file that could not be opened again, such as one past the size limit, must not replace one that can.
    readMap(text, path, this.levelIn(path));
    const go = (): void => {
      writeWhole(path, text, { replace: true });
      const caveat = this.caveatFor(path);
      Object.assign(this, { path, saved: lab.map, known: text, declined: undefined, problem: undefined });
      this.watch();
      lab.notice = { text: `Saved ${path}${caveat}`, ...(caveat === "" ? INK.good : INK.warning) };
      lab.attempt(() => this.rescue.drop());
      this.rescue = new Rescue(lab, path);
      then?.();
    };
    const warning = this.warningFor(path);
    const question = `${path}\nThat file ${warning}. Overwrite it?`;
    if (warning === undefined) go();
    else confirm(lab.app, { question, onYes: () => reporting(lab.app, NOT_SAVED, go) });
  }
}
