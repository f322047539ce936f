// Each language's grammar is fetched when the language is first met, which keeps the first view small.

import type { Language } from "@codemirror/language";

const cpp = async () => (await import("@codemirror/lang-cpp")).cppLanguage;
const GRAMMARS: Record<string, (() => Promise<Language>) | undefined> = {
  c: cpp,
  cpp,
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
};

/** Never fails: without its grammar, code only has no colours. */
export async function grammarOf(language: string): Promise<Language | undefined> {
  return GRAMMARS[language]?.().catch(() => undefined);
}
