// Where Clang and its library refuse what GCC on a judge accepts.

import { includes } from "./flags.ts";

export interface Text {
  text: string;
  /** Code that the compiler reads before the source's first line. */
  before: string;
}

/** What src/engine/source/widen.rs asks of the compiler. A cast may have come first, hence the three types. */
export const WIDE = `typedef unsigned long long kolo_size;
enum kolo_widening { kolo_widened };
template <class T> constexpr T operator->*(T &&other, kolo_widening) { return static_cast<T &&>(other); }
constexpr kolo_size operator->*(kolo_size at, kolo_widening) { return at == ~0ul ? ~0ull : at; }
constexpr kolo_size operator->*(unsigned long at, kolo_widening) { return kolo_size(at)->*kolo_widened; }
constexpr long long operator->*(long long at, kolo_widening) { return kolo_size(at)->*kolo_widened; }
`;

/** Clang's words about the learner's own text, and not about what was made of it. */
export function asWritten(said: string): string {
  return said.replace(/->\*kolo_widened|_kolo\b/g, "").replaceAll("kolo_size", "size_t");
}

const CLASH =
  /is ambiguous$|^redefinition of|^conflicting types|^static declaration of|differ only in their return type/;

/** Whether the first error would be one in any later standard too. */
export function isInEveryStandard(said: string): boolean {
  const error = /error: (.*)/.exec(said)?.[1] ?? "";
  return error.startsWith("expected ';'") || CLASH.test(error);
}

const takenBy = (headers: string[]) => new Set(headers.flatMap((header) => GCC_NAMES[header]?.split(" ") ?? []));

/** Declares the functions that GCC's headers would have, so that a global variable named `link` clashes here too. */
export function gccFunctions(text: string): string {
  const taken = takenBy(includes(text));
  // Only names that the program seems to declare: an overloaded `toupper` could not be passed to `transform`.
  const declared = text.match(/(?<=[\w>*] +)\w+(?=,)|(?<=[\w>*,] *)\b\w+(?= *[[=;])/g);
  const names = [...new Set(declared)].filter((word) => taken.has(`${word}()`));
  return names.map((name) => `void (${name})(struct in_gccs_headers);\n`).join("");
}

/** The learner's names that clash with the library's here, and would not with GCC. */
function freeNames(text: string, said: string): Set<string> {
  const taken = takenBy(includes(text).map((header) => (header in GCC_NAMES ? header : "bits/stdc++.h")));
  const names = new Set<string>();
  // Each error with its notes, which say where the other declaration is.
  for (const error of said.split(/^(?=solution\.\w+:\d+:\d+: (?:error|warning))/m)) {
    const [, line, column, message = ""] = /^solution\.\w+:(\d+):(\d+): error: (.*)/.exec(error) ?? [];
    if (!CLASH.test(message) || !/^\/usr\/include\/.*: note: /m.test(error)) continue;
    const there = /^\w+/.exec(text.split("\n")[Number(line) - 1]?.slice(Number(column) - 1) ?? "")?.[0];
    const name = /'(\w+)'/.exec(message)?.[1] ?? there;
    if (name && !taken.has(name) && !taken.has(`${name}()`)) names.add(name);
  }
  return names;
}

/** The learner's globals that the C library also has, such as `read`. A judge's shared library allows the clash. */
export function linkedTwice(said: string): Set<string> {
  const clashes = said.matchAll(/error: (?:symbol type mismatch|duplicate symbol): (\w+)$/gm);
  return new Set([...clashes].map(([, name]) => name));
}

export function renamed(text: string, names: Set<string>): string {
  // Not in a string or a header's name, and not what is said to be the library's or is called as a method.
  const word = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|#\s*include.*|std::\w+|(?:\.|->)\w+\s*\(|\w+/g;
  return text.replace(word, (found) => (names.has(found) ? `${found}_kolo` : found));
}

/** The text with what Clang complained of put in a way that it takes, if that is known. Lines stay put. */
export function reworded(old: Text, said: string, cpp: boolean): Text | undefined {
  let { before } = old;
  const lines = old.text.split("\n");
  for (const [, line, message] of said.matchAll(/^solution\.\w+:(\d+):\d+: (?:error|warning): (.*)/gm)) {
    const [at, name] = [Math.min(Number(line), lines.length) - 1, /'(\w+)'/.exec(message)?.[1] ?? ""];
    if (cpp && message.startsWith("variable-sized object may not be initialized")) {
      lines[at] = lines[at].replace(/[^;]*;/g, fillAfterwards);
    } else if (cpp && /^\s*main\s*\(/.test(lines[at])) {
      lines[at] = `int ${lines[at]}`;
    } else if (!cpp && message.startsWith("conflicting types") && /^\s*void\s+\w/.test(lines[at])) {
      // GCC lets a function with no result be called above its definition.
      const isImplicit = said.includes(`function '${name}'`) && !before.includes(` ${name}(`);
      if (isImplicit) before += `void ${name}();\n`;
    } else if (message.includes("[-Wmain-return-type]")) {
      // On a judge `void main` runs, and leaves whatever exit code chance gives. Here it would not start.
      before += "#define main kolo_main\n";
      lines.push("#undef main", "int main(void) { kolo_main(); return 1; }");
    }
  }
  const text = renamed(lines.join("\n"), cpp ? freeNames(old.text, said) : new Set());
  return text === old.text && before === old.before ? undefined : { text, before };
}

/** `int a[n] = {x};` sets the first item and clears the rest. */
function fillAfterwards(statement: string): string {
  let after = "";
  const array = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{\s*([^{},]*),?\s*\}/g;
  const declared = statement.replace(array, (_, name: string, size: string, first: string) => {
    const depth = size.split("]").length - 1;
    after +=
      depth === 1
        ? ` for (auto &kolo_item : ${name}) kolo_item = {};`
        : ` __builtin_memset(${name}, 0, sizeof ${name});`;
    if (first.trim()) after += ` ${name}${"[0]".repeat(depth)} = ${first};`;
    return name + size;
  });
  return declared + after;
}

/** What the first error is about, if a judge has that and the page does not. engine/src/caveats.rs words it. */
export function lacking(text: string, said: string, cpp: boolean): string | undefined {
  const error = /error: (.*)/.exec(said)?.[1] ?? "";
  const header =
    /^'(ext\/.*|bits\/(?:extc\+\+|stl_\w+)\.h|(?:sys|linux)\/\w+\.h|\w*intrin\.h|threads?\.h|pthread\.h|termios\.h)' file not found/;
  const named = header.exec(error) ?? /(__gnu_\w+|__gcd|__lg|_Find_\w+|[Ss]etjmp)/.exec(error);
  if (named) return named[1];
  const isNested = error.startsWith("function definition is not allowed here") && !said.includes("expected '}'");
  if (cpp ? error.startsWith("variable-sized object") : isNested || error.includes("parameter of 'main'"))
    return "GNU syntax";
  if (error.includes("memory too small")) return "huge arrays";
  const symbol = /undefined symbol: ([\w:]+)/.exec(error)?.[1];
  if (symbol === undefined || symbol.startsWith("std::")) return symbol;
  // A missing symbol that the program declares itself, or that nothing declares, is the program's own mistake.
  const declaration = new RegExp(`\\b(void|int|char|bool|long|short|float|double|extern)[\\s*]+${symbol}\\b`);
  return declaration.test(text) || said.includes(`function '${symbol}'`) || /\(|::|main/.test(error)
    ? undefined
    : symbol;
}
