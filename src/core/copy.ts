/** A shallow copy. Copies made by spreading keep getting new hidden shapes, which throws optimised code away. */
export function copyOf<T extends object>(original: T): { -readonly [Key in keyof T]: T[Key] } {
  return Object.assign({}, original);
}
