// The first compilation has to translate most of javac, which takes some seconds. A rehearsal does that ahead.

import * as jvm from "kolo-jvm";

/** `text` is that of Rehearsal.java. */
export function rehearse(text: string): void {
  const made = jvm.build("Rehearsal.java", text);
  if ("unsupported" in made || !made.program) throw new Error(JSON.stringify(made));
  const streams = { stdin: new TextEncoder().encode("1 A\n2 B\n"), files: new Map(), write() {} };
  // A time-out on a slow device would take the library down a path whose classes have not come.
  const ending = jvm.run(made.program, "Rehearsal", streams, { milliseconds: Infinity, heapBytes: 2 ** 26 });
  if (JSON.stringify(ending) !== '{"exit":0}') throw new Error(JSON.stringify(ending));
}
