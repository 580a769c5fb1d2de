import type { View } from "../../engine/view.js";
import { monsterGlyph } from "../../play/scene/picture.js";
import { SIGHT_CODES, TERRAIN_CODES } from "../../play/scene/rows.js";
import { type Details, observeDetails, type Result } from "./observation.js";
import type { Outbox } from "./outbox.js";
import { RowsJson } from "./rows-json.js";

type Rows = Readonly<Record<"map" | "terrain" | "visible", RowsJson>>;

const HERO_CODE = "@".charCodeAt(0);
/** A cell of the picture is a terrain or, above those, a creature's own glyph. */
const PICTURE_CODES = Uint8Array.from({ length: 128 }, (_, cell) => TERRAIN_CODES[cell] ?? cell);
const BEFORE_TERRAIN = Buffer.from('],"terrain":[');
const BEFORE_VISIBLE = Buffer.from('],"visible":[');
const END = Buffer.from("]}\n");

/** The fields that change with almost every action. */
const LIVELY = new Set<string>(["turn", "refused", "messages", "hero", "monsters"] satisfies (keyof Details)[]);

/** Compares two values of one JSON type, in which an object's keys go with its `type`, if it has one. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null) return false;
  if (Array.isArray(one) && Array.isArray(other)) {
    if (one.length !== other.length) return false;
    for (let index = 0; index < one.length; index++) if (!isSame(one[index], other[index])) return false;
    return true;
  }
  for (const key in one) if (!isSame(one[key as keyof object], other[key as keyof object])) return false;
  return true;
}

/**
 * Writes the JSON of `observe`, several times faster than `JSON.stringify` could: the rows go from the view's bytes to
 * the output with no string between, and the fields that seldom change are encoded only when they do.
 */
export class ObservationWriter {
  private readonly outbox: Outbox;
  private fields: readonly { readonly key: keyof Details; value: unknown; json: string }[] | undefined;
  private steady: Buffer | undefined;
  private rows: Rows | undefined;

  constructor(outbox: Outbox) {
    this.outbox = outbox;
  }

  write(view: View, last: Result): void {
    const { outbox } = this;
    const details = observeDetails(view, last);
    const { turn, refused, messages, hero, monsters } = details;
    const { map, terrain, visible } = this.rowsFor(view);
    outbox.text(JSON.stringify({ turn, refused, messages, hero, monsters }).slice(0, -1));
    outbox.bytes(this.steadyJson(details));
    outbox.bytes(map.encode());
    outbox.bytes(BEFORE_TERRAIN);
    outbox.bytes(terrain.encode());
    outbox.bytes(BEFORE_VISIBLE);
    outbox.bytes(visible.encode());
    outbox.bytes(END);
  }

  private steadyJson(details: Details): Buffer {
    this.fields ??= (Object.keys(details) as (keyof Details)[])
      .filter((key) => !LIVELY.has(key))
      .map((key) => ({ key, value: undefined, json: "" }));
    for (const field of this.fields) {
      const value = details[field.key];
      if (!isSame(value, field.value)) {
        field.json = `,"${field.key}":${JSON.stringify(value)}`;
        this.steady = undefined;
      }
      field.value = value;
    }
    this.steady ??= Buffer.from(`${this.fields.map(({ json }) => json).join("")},"map":[`);
    return this.steady;
  }

  private rowsFor(view: View): Rows {
    const { grid } = this.rows?.map ?? {};
    if (this.rows === undefined || grid?.width !== view.width || grid.height !== view.height) {
      const rowsOf = (codes: Uint8Array): RowsJson => new RowsJson(view, codes);
      this.rows = { map: rowsOf(PICTURE_CODES), terrain: rowsOf(TERRAIN_CODES), visible: rowsOf(SIGHT_CODES) };
    }
    const { map, terrain, visible } = this.rows;
    terrain.cells.set(view.terrain);
    visible.cells.set(view.visible);
    map.cells.set(view.terrain);
    for (const { square, species } of view.monsters) map.cells[square] = monsterGlyph(species).charCodeAt(0);
    map.cells[view.hero.square] = HERO_CODE;
    return this.rows;
  }
}
