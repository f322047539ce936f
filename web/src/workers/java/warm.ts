// The first compilation has to translate most of javac, which takes some seconds.

import * as jvm from "kolo-jvm";

/** It has only what every solution has, so that none of the work is wasted. */
const SMALL = `public class Small {
    public static void main(String[] args) { for (int at = 0; at < args.length; at++) System.out.println(args[at]); }
}`;

/** The classes that this reads are the first part of the library. */
export function warmJavac(): void {
  const made = jvm.build("Small.java", SMALL);
  if ("unsupported" in made || !made.program) throw new Error(JSON.stringify(made));
}
