// A solution of the editorial, in the editor's colours, with a button that copies it.

import type { Language } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { startReport } from "../../assets/page/report.js";
import type { Solution } from "../target/bound/kolo_shell.js";
import { grammarOf } from "./grammars.ts";
import { t, tag } from "./shell.ts";

function colouredLines(code: string, grammar?: Language): ComponentChild[] {
  if (!grammar) return code.split("\n");
  const lines: ComponentChild[][] = [[]];
  const add = (text: string, classes: string) => lines.at(-1)?.push(<span class={classes}>{text}</span>);
  highlightCode(code, grammar.parser.parse(code), classHighlighter, add, () => lines.push([]));
  return lines;
}

export function Listing({ solution: { name, language, code } }: { solution: Solution }) {
  const [grammar, setGrammar] = useState<Language>();
  const figure = useRef<HTMLElement>(null);
  useEffect(() => void grammarOf(language).then(setGrammar), [language]);
  useLayoutEffect(() => {
    if (figure.current) startReport(figure.current);
  });
  const indents = code.split("\n").map((line) => Math.max(line.search(/\S/), 0));
  return (
    <figure class="solution" ref={figure}>
      <figcaption>
        {name}
        <button key={tag()} class="copy" data-done={t().copied()} data-selected={t().copy_by_hand()}>
          {t().copy()}
        </button>
      </figcaption>
      <pre>
        {colouredLines(code, grammar).map((line, index) => (
          <span style={`--indent: ${indents[index] + 2}ch`}>{[line, "\n"]}</span>
        ))}
      </pre>
    </figure>
  );
}
