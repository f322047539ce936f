// The ways in which a run ends at once. No `catch` or `finally` of Java's sees them.

export type Ending = { exit: number } | "time" | Unsupported;

/** The machine cannot tell what a real one would do. */
export interface Unsupported {
  /** A short name of what it lacks. */
  unsupported: string;
}

export class Stop extends Error {
  constructor(public ending: Ending) {
    super("stop");
  }
}

/** The library needs something that is not here. `what` means little to a learner, so the program's call replaces it. */
export class Missing extends Stop {
  constructor(what: string) {
    super({ unsupported: what });
  }
}

export function unsupported(what: string): never {
  throw new Stop({ unsupported: what });
}

export function missing(what: string): never {
  throw new Missing(what);
}

/** The ending of a run that threw `error`, or nothing if the error is not the program's doing. */
export function endingOf(error: unknown): Ending | undefined {
  if (error instanceof Stop) return error.ending;
  // The words depend on the browser, and on whether it was compiling a regular expression just then.
  if (/call stack|too much recursion|stack overflow/i.test(String(error))) return { unsupported: "deep recursion" };
  if (/out of memory|allocation failed/i.test(String(error))) return { unsupported: "huge arrays" };
  return undefined;
}
