// Holds a run to its time and its heap. Only the program's own code polls, so the library is never cut short.

import { classPath, type Method } from "./classes.ts";
import { throwNew } from "./exceptions.ts";
import { arrayBytes, isArray, type JavaObject, type Value } from "./objects.ts";
import { Stop, unsupported } from "./stop.ts";

/** Loops and calls between two looks at the clock. */
const FUEL = 1000;
/** Past this, V8 keeps an array as a hash table. */
const MOST_REFERENCES = 2 ** 25;

export const budget = {
  fuel: FUEL,
  deadline: Infinity,
  heapBytes: Infinity,
  /** All that the run has allocated, garbage too, in the bytes that HotSpot would take. */
  allocated: 0,
};
let weighings = 0;

export function setLimits(milliseconds: number, heapBytes: number): void {
  Object.assign(budget, { fuel: FUEL, deadline: performance.now() + milliseconds, heapBytes, allocated: 0 });
}

/**
 * The program's methods call this when they begin or loop, if the fuel is spent or their `weighAt` is passed.
 * JavaScript tells nothing of its heap or of other frames. So each method weighs what it can reach itself, and
 * one that keeps adding to a list can reach that list.
 */
export function poll(method: Method, locals: (Value | undefined)[]): void {
  if (budget.allocated > method.weighAt) {
    const { allocated, heapBytes } = budget;
    const live = allocated > heapBytes ? weigh(locals) : allocated;
    method.weighAt = allocated + Math.max(heapBytes - live, heapBytes / 4);
    if (live > heapBytes) throwNew("java/lang/OutOfMemoryError", "Java heap space");
  }
  if (budget.fuel >= 0) return;
  budget.fuel = FUEL;
  if (performance.now() > budget.deadline) throw new Stop("time");
}

/** The bytes that can be reached from these values and from the program's statics. */
function weigh(locals: (Value | undefined)[]): number {
  const [mark, waiting] = [++weighings, new Array<JavaObject>()];
  const reach = (value: Value | undefined) => {
    if (typeof value !== "object" || value === null || value.mark === mark) return;
    value.mark = mark;
    waiting.push(value);
  };
  locals.forEach(reach);
  for (const { statics } of classPath.program.classes.values()) Object.values(statics).forEach(reach);
  let bytes = 0;
  for (let object = waiting.pop(); object; object = waiting.pop()) {
    bytes += isArray(object) ? arrayBytes(object.type, object.items.length) : object.type.instanceBytes;
    if (isArray(object) && Array.isArray(object.items)) (object.items as Value[]).forEach(reach);
    for (const { key } of object.type.instanceFields) reach(object[key]);
  }
  return bytes;
}

export function checkArraySize(bytes: number, references: number): void {
  // An array must fit into one generation, and the serial collector gives the larger two thirds of the heap.
  if (bytes > (budget.heapBytes * 2) / 3) throwNew("java/lang/OutOfMemoryError", "Java heap space");
  if (references > MOST_REFERENCES) unsupported("huge arrays");
}
