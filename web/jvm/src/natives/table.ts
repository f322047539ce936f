// Chooses what runs for a method: its bytecode, or a function of the machine's. Those are for the native methods,
// and for the few others that would bring in modules, class loaders or method handles.

import type { Method } from "../classes.ts";
import { dotted } from "../descriptors.ts";
import type { Callable } from "../objects.ts";
import { missing } from "../stop.ts";
import { translate } from "../translate/method.ts";

/** Its parameters have the types that the Java method declares. A boolean is 0 or 1. */
type Native = (...values: never[]) => unknown;
/** Gets the method's bytecode as a function, and returns what runs instead. */
type Wrapper = (original: Callable) => Callable;

const natives = new Map<string, Native>();
const wrappers = new Map<string, Wrapper>();

export const nothing = () => null;
export const no = () => 0;
export const yes = () => 1;

/** A key is one or more names of methods. One with a descriptor is that overload alone. */
export function define(owner: string, methods: Record<string, Native>): void {
  for (const [names, native] of Object.entries(methods)) {
    for (const name of names.split(" ")) natives.set(`${owner}.${name}`, native);
  }
}

export function wrap(owner: string, name: string, wrapper: Wrapper): void {
  wrappers.set(`${owner}.${name}`, wrapper);
}

export function implementationOf(method: Method): Callable {
  const { owner, name, descriptor, attributes } = method;
  if (owner.isOwn && attributes.Code !== undefined) return translate(method);
  const key = `${owner.name}.${name}`;
  const native = natives.get(key + descriptor) ?? natives.get(key);
  if (native) return native as Callable;
  if (attributes.Code !== undefined) return wrappers.get(key)?.(translate(method)) ?? translate(method);
  // These only prepare the C side of a class.
  return /^(registerNatives|initIDs|initNative)$/.test(name) ? nothing : () => missing(dotted(key));
}
