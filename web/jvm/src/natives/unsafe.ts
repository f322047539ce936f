// Unsafe and VarHandle, on which the library's atomics, concurrent collections and buffers are built.

import { type Field, initialize, resolveField } from "../classes.ts";
import { bytesOf } from "../descriptors.ts";
import { allocate, isArray, textOf } from "../objects.ts";
import type { Fields, JavaArray, JavaObject, Mirror, Value } from "../objects.ts";
import { missing } from "../stop.ts";
import { throwOutOfBounds } from "../translate/checks.ts";
import { memberOf } from "./reflection.ts";
import { define, nothing } from "./table.ts";

/** The offset of an array's first item. */
const BASE = 16;
/** A field's offset is the place of its key here. */
const keys: (keyof Fields)[] = [];

type Variable = [holder: Record<string | number, Value>, key: string | number];
/** `locate` removes the arguments that say which variable is meant, and returns that variable. */
type VarHandle = JavaObject & { locate(values: Value[]): Variable };

const variable = (holder: object, key: string | number) => [holder, key] as Variable;
const scaleOf = ({ component }: JavaObject["type"]) => bytesOf(component?.descriptor ?? "");

function offsetOf({ key }: Field): bigint {
  return BigInt(keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1);
}

function variableAt(object: JavaObject | null, offset: bigint | undefined): Variable {
  if (!object || offset === undefined) missing("memory outside the heap");
  const at = Number(offset);
  return isArray(object) ? variable(object.items, (at - BASE) / scaleOf(object.type)) : variable(object, keys[at]);
}

function exchange([holder, key]: Variable, expected: Value, value: Value): Value {
  const old = holder[key];
  if (old === expected) holder[key] = value;
  return old;
}

/** Does what the access method of this name does. With one thread, the memory orders are all alike. */
export function accessVariable(name: string, handle: VarHandle, ...values: Value[]): Value {
  const [holder, key] = handle.locate(values);
  const old = holder[key];
  // A caller may pass an int for a long.
  const [first, second] = values.map((value) => (typeof old === "bigint" ? BigInt(value as number) : value));
  if (name.startsWith("getAndAdd")) {
    holder[key] =
      typeof old === "bigint" ? BigInt.asIntN(64, old + (first as bigint)) : (Number(old) + Number(first)) | 0;
  } else if (name.startsWith("getAndBitwise")) {
    missing(name);
  } else if (/^(set|getAndSet)/.test(name)) {
    holder[key] = first;
  } else if (/compareAnd/i.test(name)) {
    exchange([holder, key], first, second);
    if (!name.includes("Exchange")) return Number(old === first);
  }
  return old;
}

function defineVarHandles(): void {
  const handle = (locate: VarHandle["locate"]) => Object.assign(allocate("java/lang/Object"), { locate });
  define("java/lang/invoke/MethodHandles", {
    "<clinit>": nothing,
    "lookup privateLookupIn": () => allocate("java/lang/invoke/MethodHandles$Lookup"),
    arrayElementVarHandle: () =>
      handle((values) => {
        const [array, index] = values.splice(0, 2) as [JavaArray, number];
        if (index >>> 0 >= array.items.length) throwOutOfBounds(array, index);
        return variable(array.items, index);
      }),
  });
  define("java/lang/invoke/MethodHandles$Lookup", {
    "<clinit>": nothing,
    ensureInitialized: (_: JavaObject, mirror: Mirror) => initialize(mirror.reflected).mirror,
    findVarHandle(_: JavaObject, { reflected }: Mirror, name: JavaObject) {
      const { key } = resolveField(reflected.name, textOf(name));
      return handle((values) => variable(values.shift() as JavaObject, key));
    },
  });
  define("java/lang/invoke/VarHandle", {
    "<clinit> fullFence acquireFence releaseFence loadLoadFence storeStoreFence": nothing,
  });
}

export function defineUnsafe(): void {
  defineVarHandles();
  const owner = "jdk/internal/misc/Unsafe";
  for (const type of ["Int", "Long", "Reference", "Boolean", "Byte", "Short", "Char", "Float", "Double"]) {
    define(owner, {
      [`get${type} get${type}Volatile`](_: JavaObject, object: JavaObject, offset: bigint) {
        const [holder, key] = variableAt(object, offset);
        return holder[key];
      },
      [`put${type} put${type}Volatile`](_: JavaObject, object: JavaObject, offset: bigint, value: Value) {
        const [holder, key] = variableAt(object, offset);
        holder[key] = value;
      },
      [`compareAndExchange${type}`]: (_: JavaObject, object: JavaObject, offset: bigint, old: Value, value: Value) =>
        exchange(variableAt(object, offset), old, value),
      [`compareAndSet${type}`]: (_: JavaObject, object: JavaObject, offset: bigint, old: Value, value: Value) =>
        Number(exchange(variableAt(object, offset), old, value) === old),
    });
  }
  // ByteBuffer reads and writes its numbers through these methods.
  type Bytes = JavaArray<Int8Array>;
  const views = { Short: "Int16", Char: "Uint16", Int: "Int32", Long: "BigInt64" } as const;
  for (const [type, view] of Object.entries(views)) {
    define(owner, {
      [`get${type}Unaligned`]: (_: JavaObject, { items }: Bytes, offset: bigint, isBigEndian: number) =>
        new DataView(items.buffer)[`get${view}`](Number(offset) - BASE, !isBigEndian),
      [`put${type}Unaligned`]: (_: JavaObject, { items }: Bytes, offset: bigint, value: never, isBigEndian: number) =>
        new DataView(items.buffer)[`set${view}`](Number(offset) - BASE, value, !isBigEndian),
    });
  }
  define(owner, {
    "storeFence loadFence fullFence": nothing,
    arrayBaseOffset0: () => BASE,
    arrayIndexScale0: (_: JavaObject, { reflected }: Mirror) => scaleOf(reflected),
    objectFieldOffset1: (_: JavaObject, { reflected }: Mirror, name: JavaObject) =>
      offsetOf(resolveField(reflected.name, textOf(name))),
    "objectFieldOffset0 staticFieldOffset0": (_: JavaObject, field: JavaObject) => offsetOf(memberOf(field) as Field),
    staticFieldBase0: (_: JavaObject, field: JavaObject) => initialize(memberOf(field).owner).statics,
    ensureClassInitialized0: (_: JavaObject, { reflected }: Mirror) => initialize(reflected),
    shouldBeInitialized0: (_: JavaObject, { reflected }: Mirror) => Number(!reflected.isReady),
    allocateInstance: (_: JavaObject, { reflected }: Mirror) => allocate(reflected.name),
    copyMemory(_: JavaObject, source: Bytes, from: bigint, target: Bytes, to: bigint, length: bigint) {
      const bytes = new Int8Array(source.items.buffer, Number(from) - BASE, Number(length));
      new Int8Array(target.items.buffer).set(bytes, Number(to) - BASE);
    },
  });
}
