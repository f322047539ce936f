// Tells whether javac 17 refused a source only because it is written for a later Java, which a judge may have.

/** Methods that were added later: the types that javac names when it misses one, their names, and the release. */
const METHODS: [types: RegExp, names: RegExp, release: number][] = [
  [/^(List|ArrayList|Vector|Stack|LinkedHashSet|(Tree|Sorted|Navigable)Set)$/, /^(get|add|remove)(First|Last)$/, 21],
  [/^(\w*List|Vector|Stack|\w*Deque|(LinkedHash|Tree|Sorted|Navigable)(Set|Map))$/, /^reversed$/, 21],
  [/^(LinkedHash|Sorted)Map$/, /^((first|last|pollFirst|pollLast)Entry|put(First|Last)|sequenced\w+)$/, 21],
  [/^StringBu(ilder|ffer)$/, /^repeat$/, 21],
  [/^String$/, /^splitWithDelimiters$/, 21],
  [/^(Strict)?Math$/, /^clamp$/, 21],
  [/^(Strict)?Math$/, /^(ceil(Div|Mod|DivExact)|divideExact|floorDivExact)$/, 18],
  [/^(Linked)?Hash(Map|Set)$/, /^new(Linked)?Hash(Map|Set)$/, 19],
  [/^(Buffered|InputStream)?Reader$/, /^readAll(Lines|AsString)$/, 25],
  [/^Stream$/, /^gather$/, 24],
];

/** Each needs both a form in the code and an error in javac's words. */
const FORMS: [code: RegExp, said: RegExp, name: string][] = [
  [/\bswitch\b/, /preview feature/, "patterns in switch (Java 21)"],
  [/\b(instanceof|case)\s+[A-Z][\w.]*\s*\(/, /expected/, "record patterns (Java 21)"],
  [/\b_\b/, /'_' (is a keyword|used as an identifier)/, "_ as a name (Java 22)"],
  [/\bimport\s+module\s+\w/, /expected/, "import module (Java 25)"],
  [/\bIO\s*\.\s*(print|println|readln)\b/, /symbol: +variable IO$/m, "IO (Java 25)"],
  [/\b(super|this)\s*\(/, /must be first statement in constructor/, "statements before super() (Java 25)"],
  [/\bSequenced(Collection|Set|Map)\b/, /symbol: +class Sequenced/, "SequencedCollection (Java 21)"],
  [/\bindexOf\b/, /no suitable method found for indexOf\((char|int|String),int,int\)/, "indexOf in a range (Java 21)"],
];

/** The source without its comments and literals. */
export function codeOnly(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, " ");
}

/** Whether `main` stands outside every class. One brace too many puts it there too, but then they do not balance. */
function isCompact(code: string): boolean {
  const depthAt = (end: number) => code.slice(0, end).split("{").length - code.slice(0, end).split("}").length;
  const main = code.search(/\bvoid\s+main\s*\(/);
  return main >= 0 && depthAt(main) === 0 && depthAt(code.length) === 0;
}

/** The name of what is too new, if anything is. `said` is all that javac printed. */
export function newerFeature(code: string, said: string): string | undefined {
  for (const [, name, type] of said.matchAll(
    /symbol: +method (\w+).*\n +location: .*?(?:type|class|interface) (\w+)/g,
  )) {
    const added = METHODS.find(([types, names]) => types.test(type) && names.test(name));
    if (added) return `${type}.${name} (Java ${added[2]})`;
  }
  if (isCompact(code)) return "main outside a class (Java 25)";
  return FORMS.find(([form, error]) => form.test(code) && error.test(said))?.[2];
}
