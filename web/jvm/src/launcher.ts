// What the `java` command does: it starts the library, and then finds and calls a `main`.

import { classNamed, classPath, findMethod, initialize, load } from "./classes.ts";
import { ACC } from "./classfile.ts";
import { defineJavac } from "./javac.ts";
import { defineLacking } from "./natives/lacking.ts";
import { defineLang, resetHashes } from "./natives/lang.ts";
import { defineReflection } from "./natives/reflection.ts";
import { defineStreams, openStreams, type Streams } from "./natives/streams.ts";
import { defineThreads, newMainThread, runMainThread } from "./natives/threads.ts";
import { defineUnsafe } from "./natives/unsafe.ts";
import { ArrayObject, arrayOf, invoke, javaString, staticsOf } from "./objects.ts";
import { unsupported } from "./stop.ts";

/** `VM.SYSTEM_BOOTED`. */
const BOOTED = 4;
const DEFINE_MAIN = "please define the main method as:\n   public static void main(String[] args)\n";

/** The part of `System.initPhase1` that is needed without modules and class loaders. */
export function boot(): void {
  for (const define of [defineLang, defineReflection, defineUnsafe, defineThreads, defineStreams, defineLacking])
    define();
  defineJavac();
  Object.setPrototypeOf(ArrayObject.prototype, load(classNamed("java/lang/Object")).prototype);
  invoke("java/lang/System", "setJavaLangAccess()V");
  newMainThread();
  const $props = invoke("kolo/Start", "saveProperties()Ljava/util/Properties;");
  Object.assign(staticsOf("java/lang/System"), { $props, $lineSeparator: javaString("\n") });
  // Reflection's classes initialise one another, and only this order works.
  initialize(classNamed("java/lang/reflect/Method"));
  staticsOf("jdk/internal/misc/VM").$initLevel = BOOTED;
}

/** Puts back all of the library's state that a program is likely to have changed. */
export function restart(streams: Streams): void {
  newMainThread();
  openStreams(streams);
  invoke("kolo/Start", "restart()V");
  resetHashes();
}

/** Returns the exit status. */
export function launch(mainClass: string, streams: Streams): number {
  const fail = (message: string) => {
    streams.write(2, new TextEncoder().encode(`Error: ${message}`));
    return 1;
  };
  const name = mainClass.replaceAll(".", "/");
  if (!classPath.program.files.has(name)) {
    return fail(
      `Could not find or load main class ${mainClass}\nCaused by: java.lang.ClassNotFoundException: ${mainClass}\n`,
    );
  }
  const type = load(classNamed(name));
  const main = findMethod(type, "main([Ljava/lang/String;)V");
  if (!main || !(main.flags & ACC.PUBLIC) || !(main.flags & ACC.STATIC)) {
    const other = main ?? findMethod(type, "main()V");
    if (other && !(other.flags & ACC.PRIVATE))
      unsupported("main other than public static void main(String[]) (Java 25)");
    const otherWay = "or a JavaFX application class must extend javafx.application.Application\n";
    return fail(`Main method not found in class ${mainClass}, ${DEFINE_MAIN}${otherWay}`);
  }
  return runMainThread(() => {
    initialize(type);
    main.run(arrayOf("java/lang/String", []));
  });
}
