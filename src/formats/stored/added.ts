import type { Grid } from "../../core/grid.js";
import { latest } from "../../core/memo.js";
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
      .map((key) => {
        const codec = codecs[key];
        const hashOf = latest((value: Thing[typeof key], grid: Grid) => hashData(codec.encode(value, grid, null)));
        return { key, keyHash: hashText(key), codec, hashOf };
      });
    return (digest, thing, grid) => {
      for (const { key, keyHash, codec, hashOf } of fields) {
        const value = thing[key];
        if (codec.isUsual(value)) continue;
        digest.add(
          keyHash,
          typeof value === "object" ? hashOf(value, grid) : hashData(codec.encode(value, grid, null)),
        );
      }
    };
  };
}
