// The checks and conversions that translated code calls. The messages are HotSpot's.

import { isSubtype, type JavaClass } from "../classes.ts";
import { dotted } from "../descriptors.ts";
import { throwNew } from "../exceptions.ts";
import type { JavaArray, JavaObject } from "../objects.ts";

export function throwOutOfBounds({ items }: JavaArray, index: number): never {
  throwNew("java/lang/ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${items.length}`);
}

export function throwDivisionByZero(): never {
  throwNew("java/lang/ArithmeticException", "/ by zero");
}

export function checkCast(object: JavaObject | null, type: JavaClass): void {
  if (object === null || object.type === type || isSubtype(object.type, type)) return;
  const [from, to] = [object.type, type].map(({ name }) => dotted(name));
  const [here, there] = [object.type, type].map(({ isOwn }) =>
    isOwn ? "unnamed module of loader 'app'" : "module java.base of loader 'bootstrap'",
  );
  const homes = here === there ? `${from} and ${to} are in ${here}` : `${from} is in ${here}; ${to} is in ${there}`;
  throwNew("java/lang/ClassCastException", `class ${from} cannot be cast to class ${to} (${homes})`);
}

export function canStore({ type: { component } }: JavaArray, object: JavaObject | null): boolean {
  if (object === null || !component || object.type === component) return true;
  // Only Object has no superclass.
  return (component.isLoaded && !component.superclass) || isSubtype(object.type, component);
}

export function checkStore(array: JavaArray, object: JavaObject): void {
  if (!canStore(array, object)) throwNew("java/lang/ArrayStoreException", dotted(object.type.name));
}

export function doubleToInt(value: number): number {
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;
}

export function doubleToLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  return value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(-(2 ** 63), value)));
}

export function longToFloat(value: bigint): number {
  if (Number.isSafeInteger(Number(value))) return Math.fround(Number(value));
  // By way of a double it would be rounded twice. So the bits that a double loses leave a mark in the last one kept.
  return Math.fround(Number((value >> 11n) | (value & 0x7ffn ? 1n : 0n))) * 2 ** 11;
}
