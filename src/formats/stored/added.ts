import type { Grid } from "../../core/grid.js";
import type { OptionalCodec } from "./codec.js";
import { type Digest, hashData, hashText } from "./digest.js";

/**
 * Returns a function that hashes each field of a table but those in `placed`, which the caller hashes in fixed places.
 * A field at its usual value adds nothing, so adding a field to the game leaves earlier hashes as they were. The
 * compiler refuses a table in which such a field is not `optional`.
 */
export function addedFields<Thing>() {
  return <Placed extends keyof Thing>(
    codecs: NoInfer<{ readonly [Key in Exclude<keyof Thing, Placed>]: OptionalCodec<Thing[Key]> }>,
    placed: readonly Placed[],
  ): ((digest: Digest, thing: Thing, grid: Grid) => void) => {
    const fields = (Object.keys(codecs).sort() as (Exclude<keyof Thing, Placed> & string)[])
      .filter((key) => !placed.some((other) => (other as keyof Thing) === key))
      .map((key) => ({ key, keyHash: hashText(key), codec: codecs[key] }));
    return (digest, thing, grid) => {
      for (const { key, keyHash, codec } of fields)
        if (!codec.isUsual(thing[key])) digest.add(keyHash, hashData(codec.encode(thing[key], grid, null)));
    };
  };
}
