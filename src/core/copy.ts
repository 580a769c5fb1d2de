/** A shallow copy. Copies made by spreading keep getting new hidden shapes, which throws optimised code away. */
export function copyOf<T extends object>(original: T): { -readonly [Key in keyof T]: T[Key] } {
  return Object.assign({}, original);
}

type IsSame<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/**
 * The fields of `T` that are not `readonly`. A run of assignments that is written as an object of this type cannot miss
 * one. V8 never builds that object, so it is as fast as the assignments alone, and many times faster than a loop.
 */
export type Changeable<T> = {
  [Key in keyof T as IsSame<Pick<T, Key>, Readonly<Pick<T, Key>>> extends true ? never : Key]: T[Key];
};
