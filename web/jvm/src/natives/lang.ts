// Native methods of java.lang, and what the library asks of the virtual machine.

import { classNamed, isSubtype } from "../classes.ts";
import { dotted, isReference } from "../descriptors.ts";
import { stackTraceOf, throwNew } from "../exceptions.ts";
import { budget } from "../limits.ts";
import * as objects from "../objects.ts";
import { isArray, type JavaArray, type JavaObject, staticsOf, textOf } from "../objects.ts";
import { Stop } from "../stop.ts";
import { canStore } from "../translate/checks.ts";
import { define, no, nothing, yes } from "./table.ts";
import { refuseIfWaiting } from "./threads.ts";

/** Any large number, so that the first hashes are as long as HotSpot's. */
const FIRST_HASH = 123_456_789;
let lastHash = FIRST_HASH;

/** So that each run of a program has the same identity hashes. */
export function resetHashes(): void {
  lastHash = FIRST_HASH;
}

function identityHash(object: JavaObject | null): number {
  // Park and Miller's generator.
  return object ? (object.identityHash ??= lastHash = (lastHash * 48_271) % (2 ** 31 - 1)) : 0;
}

function clone(object: JavaObject): JavaObject {
  const { type } = object;
  if (isArray(object)) return objects.wrapArray(type, object.items.slice());
  if (!isSubtype(type, classNamed("java/lang/Cloneable"))) {
    throwNew("java/lang/CloneNotSupportedException", dotted(type.name));
  }
  const copy = new type.Instance();
  for (const { key } of type.instanceFields) copy[key] = object[key];
  return copy;
}

/** "int", or "object array" for any array of references. */
function kindOf({ type: { component } }: JavaObject): string {
  return component && !isReference(component.descriptor) ? component.name : "object array";
}

function checkCopyTypes(source: JavaObject, target: JavaObject): void {
  const refuse = (why: string) => throwNew("java/lang/ArrayStoreException", `arraycopy: ${why}`);
  for (const [side, { type }] of [["source", source] as const, ["destination", target] as const]) {
    if (!type.component) refuse(`${side} type ${dotted(type.name)} is not an array`);
  }
  const [from, to] = [kindOf(source), kindOf(target)];
  if (from !== to) refuse(`type mismatch: can not copy ${from}[] into ${to}[]`);
}

function throwCopyBounds(source: JavaArray, from: number, target: JavaArray, to: number, length: number): never {
  const outside = (what: string, index: number, array: JavaArray) =>
    `${what} index ${index} out of bounds for ${kindOf(array)}[${array.items.length}]`;
  let why = outside("last destination", to + length, target);
  if (from < 0) why = outside("source", from, source);
  else if (to < 0) why = outside("destination", to, target);
  else if (length < 0) why = `length ${length} is negative`;
  else if (from + length > source.items.length) why = outside("last source", from + length, source);
  throwNew("java/lang/ArrayIndexOutOfBoundsException", `arraycopy: ${why}`);
}

function throwCopyStore(source: JavaArray, target: JavaArray): never {
  const [from, to] = [source, target].map(({ type }) => type.component ?? type);
  const why = isSubtype(to, from)
    ? `element type mismatch: can not cast one of the elements of ${dotted(from.name)}[] to the type of the destination array, ${dotted(to.name)}`
    : `type mismatch: can not copy ${dotted(from.name)}[] into ${dotted(to.name)}[]`;
  throwNew("java/lang/ArrayStoreException", `arraycopy: ${why}`);
}

function arraycopy(source: JavaArray, from: number, target: JavaArray, to: number, length: number): void {
  const isMixed = source.type !== target.type;
  if (isMixed || !source.type.component) checkCopyTypes(source, target);
  const [read, written] = [source.items, target.items];
  if ((from | to | length) < 0 || from + length > read.length || to + length > written.length) {
    throwCopyBounds(source, from, target, to, length);
  }
  if (length > 32 && ArrayBuffer.isView(read)) {
    // Both are typed arrays of one kind, whichever that is.
    (written as Int8Array).set((read as unknown as Int8Array).subarray(from, from + length), to);
  } else if (read === written && from < to) {
    for (let index = length - 1; index >= 0; index--) written[to + index] = read[from + index];
  } else {
    for (let index = 0; index < length; index++) {
      if (isMixed && !canStore(target, read[from + index] as JavaObject | null)) throwCopyStore(source, target);
      written[to + index] = read[from + index];
    }
  }
}

function defineNumbers(): void {
  const { buffer } = new Float64Array(1);
  const [int, float] = [new Int32Array(buffer), new Float32Array(buffer)];
  const [long, double] = [new BigInt64Array(buffer), new Float64Array(buffer)];
  const reinterpret = (written: objects.Items, read: objects.Items) => (value: number | bigint) => {
    written[0] = value;
    return read[0];
  };
  define("java/lang/Float", { floatToRawIntBits: reinterpret(float, int), intBitsToFloat: reinterpret(int, float) });
  define("java/lang/Double", {
    doubleToRawLongBits: reinterpret(double, long),
    longBitsToDouble: reinterpret(long, double),
  });
  const { sin, cos, tan, asin, acos, atan, atan2, log, log10, sqrt, sinh, cosh, tanh, expm1, log1p } = Math;
  define("java/lang/StrictMath", {
    sin,
    cos,
    tan,
    asin,
    acos,
    atan,
    atan2,
    log,
    log10,
    sqrt,
    sinh,
    cosh,
    tanh,
    expm1,
    log1p,
  });
}

export function defineLang(): void {
  defineNumbers();
  define("java/lang/Object", {
    getClass: (object: JavaObject) => objects.mirrorOf(object.type),
    hashCode: identityHash,
    clone,
    "notify notifyAll": nothing,
  });
  const setStream = (key: `$${string}`) => (stream: JavaObject) => (staticsOf("java/lang/System")[key] = stream);
  define("java/lang/System", {
    arraycopy,
    identityHashCode: identityHash,
    currentTimeMillis: () => BigInt(Date.now()),
    nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
    setIn0: setStream("$in"),
    setOut0: setStream("$out"),
    setErr0: setStream("$err"),
    // A judge has no terminal.
    "console getenv(Ljava/lang/String;)Ljava/lang/String;": nothing,
  });
  define("java/lang/Runtime", {
    availableProcessors: yes,
    "maxMemory totalMemory freeMemory": () => BigInt(budget.heapBytes),
    gc: nothing,
    "exit halt"(_: JavaObject, status: number) {
      refuseIfWaiting();
      throw new Stop({ exit: status & 0xff });
    },
  });
  define("java/lang/String", { intern: (string: JavaObject) => objects.intern(textOf(string), string) });
  define("java/lang/StringUTF16", { isBigEndian: no });
  define("java/lang/Throwable", {
    "fillInStackTrace(I)Ljava/lang/Throwable;": (exception: JavaObject) => exception,
    getOurStackTrace: stackTraceOf,
  });
  // The machine gives the message to the constructor.
  define("java/lang/NullPointerException", { getExtendedNPEMessage: nothing });
  define("java/lang/ref/Reference", {
    refersTo0: (reference: JavaObject, object: JavaObject) => Number(reference.$referent === object),
    clear0: (reference: JavaObject) => (reference.$referent = null),
  });
  define("java/security/AccessController", {
    "getStackAccessControlContext getInheritedAccessControlContext ensureMaterializedForStackWalk": nothing,
  });
  define("jdk/internal/misc/CDS", {
    "isDumpingClassList0 isDumpingArchive0 isSharingEnabled0 initializeFromArchive": no,
    getRandomSeedForDumping: () => 0n,
  });
  define("jdk/internal/misc/VM", {
    initialize: nothing,
    getNanoTimeAdjustment: (seconds: bigint) => (BigInt(Date.now()) - seconds * 1000n) * 1_000_000n,
  });
  // This answer has the caller compare all the items itself.
  define("jdk/internal/util/ArraysSupport", { vectorizedMismatch: (...values: number[]) => ~values[4] });
  define("java/util/concurrent/atomic/AtomicLong", { VMSupportsCS8: yes });
}
