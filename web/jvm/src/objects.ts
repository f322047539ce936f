// Java's values in JavaScript. A long is a bigint, and every other primitive a number, a boolean too.

import { classNamed, initialize, isSubtype, type JavaClass, resolveMethod, selectorOf } from "./classes.ts";
import { bytesOf, isReference, PRIMITIVES } from "./descriptors.ts";
import { throwNew } from "./exceptions.ts";
import { budget, checkArraySize } from "./limits.ts";

export type Value = number | bigint | JavaObject | null;
/** A method. Unless it is static, its receiver comes first. */
export type Callable = (...values: Value[]) => Value;
export type Selector = `m${number}`;
/** A field's property is its name after a `$`. */
export type Fields = Record<`$${string}`, Value>;

export interface JavaObject extends Fields, Record<Selector, Callable> {
  type: JavaClass;
  /** The last weighing of the heap that reached it. */
  mark: number;
  identityHash?: number;
}

/** A `java.lang.Class`. */
export interface Mirror extends JavaObject {
  reflected: JavaClass;
}

/** A typed array if the items are primitive, and otherwise a plain one. */
export interface Items {
  [index: number]: Value;
  readonly length: number;
  slice(): Items;
}

export interface JavaArray<T = Items> extends JavaObject {
  items: T;
}

const TYPED_ARRAYS: Record<string, (new (length: number) => Items) | undefined> = {
  Z: Int8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  J: BigInt64Array,
  F: Float32Array,
  D: Float64Array,
};

/** Arrays of all types share this one class. Once `Object` is loaded, it inherits that one's methods. */
export class ArrayObject {
  declare type: JavaClass;
  declare items: Items;
  declare mark: number;

  constructor(type: JavaClass, items: Items) {
    this.type = type;
    this.items = items;
    this.mark = 0;
  }
}

export function isArray(object: JavaObject): object is JavaArray {
  return object instanceof ArrayObject;
}

export function arrayBytes(type: JavaClass, length: number): number {
  return 16 + length * bytesOf(type.component?.descriptor ?? "");
}

export function wrapArray<T extends Items>(type: JavaClass, items: T): JavaArray<T> {
  budget.allocated += arrayBytes(type, items.length);
  return new ArrayObject(type, items) as unknown as JavaArray<T>;
}

export function newArray(type: JavaClass, length: number): JavaArray {
  if (length < 0) throwNew("java/lang/NegativeArraySizeException", String(length));
  const Typed = TYPED_ARRAYS[type.component?.descriptor ?? ""];
  if (length > 2 ** 20) checkArraySize(arrayBytes(type, length), Typed ? 0 : length);
  return wrapArray(type, Typed ? new Typed(length) : new Array<Value>(length).fill(null));
}

export function newMultiArray(type: JavaClass, ...lengths: number[]): JavaArray {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) return newArray(type, negative);
  let [level, count, bytes] = [type, 1, 0];
  for (const length of lengths) {
    bytes += count * arrayBytes(level, length);
    [level, count] = [level.component ?? level, count * length];
  }
  if (bytes > budget.heapBytes) throwNew("java/lang/OutOfMemoryError", "Java heap space");
  const make = (type: JavaClass, depth: number): JavaArray => {
    const [array, { component }] = [newArray(type, lengths[depth]), type];
    if (!component || depth + 1 === lengths.length) return array;
    for (let index = 0; index < lengths[depth]; index++) array.items[index] = make(component, depth + 1);
    return array;
  };
  return make(type, 0);
}

export function arrayOf(component: string, items: Value[]): JavaArray {
  return wrapArray(classNamed(`[L${component};`), items);
}

export function isInstance(object: JavaObject | null, type: JavaClass): boolean {
  return object !== null && (object.type === type || isSubtype(object.type, type));
}

/** An instance whose constructor has not been run. */
export function allocate(name: string): JavaObject {
  return new (initialize(classNamed(name)).Instance)();
}

export function construct(name: string, descriptor: string, ...values: Value[]): JavaObject {
  const object = allocate(name);
  invoke(name, `<init>${descriptor}`, object, ...values);
  return object;
}

/** Calls this very method, which may be static or private. */
export function invoke(owner: string, signature: string, ...values: Value[]): Value {
  const method = resolveMethod(owner, signature);
  initialize(method.owner);
  return method.run(...values);
}

export function invokeVirtual(receiver: JavaObject, signature: string, ...values: Value[]): Value {
  return receiver[selectorOf(signature)](receiver, ...values);
}

export function staticsOf(name: string): Fields {
  return initialize(classNamed(name)).statics;
}

export function mirrorOf(type: JavaClass): JavaObject {
  return (type.mirror ??= Object.assign(allocate("java/lang/Class"), {
    reflected: type,
    $componentType: type.component ? mirrorOf(type.component) : null,
  }));
}

/** Boxes, unboxes or widens a value, between the types of these descriptors. */
export function convert(value: Value, from: string, to: string): Value {
  if (isReference(to)) {
    const box = PRIMITIVES[from]?.box;
    if (!box) return value;
    return from === "V" ? null : invoke(`java/lang/${box}`, `valueOf(${from})Ljava/lang/${box};`, value);
  }
  if (to === "V") return null;
  const plain = (isReference(from) ? (value as JavaObject).$value : value) as number | bigint;
  return to === "J" ? BigInt(plain) : to === "F" ? Math.fround(Number(plain)) : Number(plain);
}

/** A String holds a byte for each character if all are in Latin-1, and otherwise two, the low one first. */
export function stringOfBytes(bytes: Int8Array, isWide: boolean): JavaObject {
  const string = allocate("java/lang/String");
  string.$value = wrapArray(classNamed("[B"), bytes);
  string.$coder = Number(isWide);
  return string;
}

export function bytesOfString(string: JavaObject): Int8Array {
  return (string.$value as JavaArray<Int8Array>).items;
}

export function javaString(text: string): JavaObject {
  const isWide = /[\u0100-\uffff]/.test(text);
  const units = isWide ? new Uint16Array(text.length) : new Int8Array(text.length);
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
  return stringOfBytes(units instanceof Int8Array ? units : new Int8Array(units.buffer), isWide);
}

export function textOf(string: JavaObject): string {
  const [bytes, width] = [bytesOfString(string), string.$coder ? 2 : 1];
  let text = "";
  for (let at = 0; at < bytes.length; at += width) {
    text += String.fromCharCode((bytes[at] & 0xff) | (width === 2 ? bytes[at + 1] << 8 : 0));
  }
  return text;
}

const interned = new Map<string, JavaObject>();

export function intern(text: string, string?: JavaObject): JavaObject {
  let known = interned.get(text);
  if (!known) interned.set(text, (known = string ?? javaString(text)));
  return known;
}
