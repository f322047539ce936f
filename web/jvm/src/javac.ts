// Runs OpenJDK's javac, unchanged, on the machine. java/Javac.java is its file manager.

import { classNamed, classPath } from "./classes.ts";
import { dotted, simpleName } from "./descriptors.ts";
import { stubFile } from "./library.ts";
import { define, nothing } from "./natives/table.ts";
import { arrayOf, invoke, invokeVirtual, javaString, textOf, wrapArray } from "./objects.ts";
import { construct, type JavaArray, type JavaObject } from "./objects.ts";
import { unsupported } from "./stop.ts";

/** What the latest compilation has written, and the stubs that it has read. */
let written = new Map<string, Uint8Array>();
let stubs: string[] = [];

export function defineJavac(): void {
  define("kolo/Javac", {
    classesIn(folder: JavaObject, isInBase: number) {
      const names = classPath.library.list(isInBase ? "base" : "path", textOf(folder));
      return arrayOf("java/lang/String", names.map(javaString));
    },
    read(string: JavaObject) {
      const name = textOf(string);
      const bytes = classPath.library.find(name);
      if (!bytes) stubs.push(name);
      return wrapArray(classNamed("[B"), new Int8Array(bytes ?? stubFile(name)));
    },
    write: (name: JavaObject, { items }: JavaArray<Int8Array>) => written.set(textOf(name), new Uint8Array(items)),
  });
  // This class's initialiser would ask for the default file system.
  define("com/sun/tools/javac/file/PathFileObject", { "<clinit>": nothing });
}

/** The source without its comments and literals. */
function codeOnly(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, " ");
}

/** A class that was left out of the library, and that may be why javac complains. */
function stubAtFault(code: string, said: string): string | undefined {
  // An import can clash whatever is in the class: `List`, from both java.awt and java.util.
  if (/error: .*/.exec(said)?.[0].endsWith("is ambiguous")) return undefined;
  const isUsed = (name: string) => {
    const rest = code.replaceAll(new RegExp(`\\bimport\\s+${dotted(name)}\\s*;`, "g"), "");
    return new RegExp(`\\b${simpleName(name)}\\b`).test(rest);
  };
  return /class file for (\S+) not found/.exec(said)?.[1] ?? stubs.filter(isUsed).map(dotted).at(0);
}

/** All that javac prints, and the class files unless there are errors. */
export function compile(name: string, text: string): { said: string; files?: Map<string, Uint8Array> } {
  [written, stubs] = [new Map<string, Uint8Array>(), []];
  const log = construct("java/io/StringWriter", "()V");
  const signature = "compile(Ljava/lang/String;Ljava/lang/String;Ljava/io/Writer;)Z";
  const isBuilt = invoke("kolo/Javac", signature, javaString(name), javaString(text), log);
  const said = textOf(invokeVirtual(log, "toString()Ljava/lang/String;") as JavaObject);
  if (isBuilt) return { said, files: written };
  const lacking = stubAtFault(codeOnly(text), said);
  return lacking === undefined ? { said } : unsupported(lacking);
}
