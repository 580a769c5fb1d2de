import * as v from "valibot";
import { contains, type Grid, labelOf, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { memo } from "../../core/memo.js";
import { list, words } from "./checks.js";

/** How one kind of value is stored as JSON. `decode` is given only what `schema` has passed. */
export interface Codec<Live, Owner = unknown> {
  readonly schema: v.GenericSchema;
  readonly encode: (live: Live, grid: Grid, owner: Owner) => unknown;
  /** `owner` holds only the fields that are listed before this one. */
  readonly decode: (stored: unknown, grid: Grid, owner: Owner) => Live;
}

/** A field that is left out while it has its usual value. */
export interface OptionalCodec<Live> extends Codec<Live> {
  readonly isUsual: (live: Live) => boolean;
}

/** A codec for every field, so that none can be forgotten. */
export type Codecs<Thing> = { readonly [Key in keyof Thing]-?: Codec<Thing[Key], Thing> };

export function impossible(reason: string): never {
  throw new InputError(`the stored state is not possible: ${reason}`);
}

export function converted<Live, Stored, Owner = unknown>(
  schema: v.GenericSchema<unknown, Stored>,
  encode: (live: Live, grid: Grid, owner: Owner) => unknown,
  decode: (stored: Stored, grid: Grid, owner: Owner) => Live,
): Codec<Live, Owner> {
  return { schema, encode, decode: decode as Codec<Live, Owner>["decode"] };
}

const same = <Value>(value: Value): Value => value;

/** For a value that is JSON already. */
export function plain<Live>(schema: v.GenericSchema<unknown, Live>): Codec<Live> {
  return converted<Live, Live>(schema, same, same);
}

export const oneOf = <const Name extends string>(names: readonly Name[]): Codec<Name> => plain(v.picklist(names));

/** For content, which is stored by name. */
export function named<Live extends { readonly name: string }>(index: { get(name: string): Live }): Codec<Live> {
  return converted<Live, string>(
    words,
    ({ name }) => name,
    (name) => index.get(name),
  );
}

export const square = converted<Square, string>(
  v.pipe(v.string(), v.regex(/^\d{1,3},\d{1,3}$/)),
  (live, grid) => labelOf(grid, live),
  (label, grid) => {
    const [x = 0, y = 0] = label.split(",").map(Number);
    return contains(grid, x, y) ? squareAt(grid, x, y) : impossible(`${label} is off the map`);
  },
);

export function orNull<Live>(codec: Codec<Live>): Codec<Live | null> {
  return {
    schema: v.nullable(codec.schema),
    encode: (live, grid) => (live === null ? null : codec.encode(live, grid, null)),
    decode: (stored, grid) => (stored === null ? null : codec.decode(stored, grid, null)),
  };
}

export function listOf<Live>(codec: Codec<Live>, most: number) {
  return {
    schema: list(codec.schema, most),
    encode: (live: readonly Live[], grid: Grid) => live.map((entry) => codec.encode(entry, grid, null)),
    decode: (stored: unknown, grid: Grid) => (stored as unknown[]).map((entry) => codec.decode(entry, grid, null)),
  };
}

/** For what never changes in place and holds no square. It encodes to the very same object, which is cheap to compare. */
export function cached<Live extends object>(codec: Codec<Live>): Codec<Live> {
  return { ...codec, encode: memo(codec.encode) };
}

type UsualValue = string | number | boolean | null | readonly never[] | Readonly<Record<string, number>>;

export function optional<Live>(codec: Codec<Live>, usual: NoInfer<Live> & UsualValue): OptionalCodec<Live> {
  const isList = Array.isArray(usual);
  const isUsual = (live: Live): boolean => live === usual || (isList && (live as Live[]).length === 0);
  return {
    isUsual,
    schema: v.optional(codec.schema),
    encode: (live, grid) => (isUsual(live) ? undefined : codec.encode(live, grid, null)),
    decode: (stored, grid) => (stored === undefined ? usual : codec.decode(stored, grid, null)),
  };
}

/** For a field that is not stored, because it is worked out from the others. */
export function derived<Live>(standIn: Live): Codec<Live> {
  return { schema: v.optional(v.unknown()), encode: () => undefined, decode: () => standIn };
}

/** An object, field by field. A field named `square` is stored as `at`. `build` makes the live object. */
export function record<Thing>(codecs: Codecs<Thing>, build: (fields: Thing) => Thing = same) {
  const fields = (Object.keys(codecs) as (keyof Thing & string)[]).map((key) => ({
    key,
    storedKey: key === "square" ? "at" : key,
    codec: codecs[key] as Codec<Thing[typeof key], Thing>,
  }));
  return {
    schema: v.object(Object.fromEntries(fields.map(({ storedKey, codec }) => [storedKey, codec.schema]))),
    encode(live: Thing, grid: Grid): Record<string, unknown> {
      const stored: Record<string, unknown> = {};
      for (const { key, storedKey, codec } of fields) {
        const value = codec.encode(live[key], grid, live);
        if (value !== undefined) stored[storedKey] = value;
      }
      return stored;
    },
    decode(stored: unknown, grid: Grid): Thing {
      const live = {} as Thing;
      for (const { key, storedKey, codec } of fields)
        live[key] = codec.decode((stored as Record<string, unknown>)[storedKey], grid, live);
      return build(live);
    },
  };
}

/** A union whose members are told apart by `type`, with the other fields of each. */
export function union<Thing extends { readonly type: string }>(
  members: { readonly [Member in Thing as Member["type"]]: Codecs<Omit<Member, "type">> },
): Codec<Thing> {
  const records = new Map(
    Object.entries<object>(members).map(([type, codecs]) => [
      type,
      record({ type: plain(v.literal(type)), ...codecs } as Codecs<Thing>),
    ]),
  );
  const memberOf = (thing: unknown) => records.get((thing as Thing).type) ?? impossible("a type is unknown");
  const schemas = [...records.values()].map(({ schema }) => schema);
  return {
    schema: v.variant("type", schemas as unknown as v.VariantOptions<"type">),
    encode: (live, grid) => memberOf(live).encode(live, grid),
    decode: (stored, grid) => memberOf(stored).decode(stored, grid),
  };
}
