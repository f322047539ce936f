// The problem, as a path: the statement, the puzzles, the hints, and then the editor.

import { useMemo } from "preact/hooks";

import type { Exercise } from "../../target/bound/kolo_shell.js";
import { Listing } from "../listing.tsx";
import { Html, Prose } from "../parts.tsx";
import { shell, t, tag } from "../shell.ts";
import { State } from "../state.ts";
import { device } from "../storage.ts";
import { Formats } from "./wheel.tsx";

interface Progress {
  /** By puzzle, the number of the answer that is chosen. */
  choices: Record<number, number | undefined>;
  /** By wheel, how many cells it has been turned. */
  turns: Record<string, number | undefined>;
  hintsShown: number;
}

const state = new State<Progress>({ choices: {}, turns: {}, hintsShown: 0 }).keptIn(device, "problem", [
  "choices",
  "turns",
  "hintsShown",
]);

function Wheel({ name, html }: { name: string; html: string }) {
  const at = state.now.turns[name] ?? 0;
  const turned = ({ step }: { step: number }) =>
    step !== at && state.set({ turns: { ...state.now.turns, [name]: step } });
  return <Html class="by-hand" html={html} step={at} onStep={turned} />;
}

const chosenIn = (puzzle: Exercise, index: number) => puzzle.choices.at(state.now.choices[index] ?? Infinity);

function Puzzle({ puzzle, index }: { puzzle: Exercise; index: number }) {
  const chosen = chosenIn(puzzle, index);
  const choose = (at: number) => state.set({ choices: { ...state.now.choices, [index]: at } });
  return (
    <div class="exercise">
      <div>
        <h3 class="kicker">{t().puzzle_number(index + 1)}</h3>
        <p class="question">{puzzle.question}</p>
        <div class="asked-log" hidden={!puzzle.input}>
          <pre>{puzzle.input}</pre>
          <p class="aside">{puzzle.input_in_words}</p>
        </div>
      </div>
      <Wheel name={`puzzle ${index}`} html={puzzle.wheel} />
      <div class={chosen?.is_right ? "answered right" : "answered"}>
        <div class="choices" role="radiogroup" aria-label={puzzle.question}>
          {puzzle.choices.map(({ text }, at) => (
            <label>
              <input type="radio" name={`puzzle-${index}`} checked={text === chosen?.text} onInput={() => choose(at)} />
              <samp>{text}</samp>
            </label>
          ))}
        </div>
        <p class="reply" aria-live="polite">
          <strong>{chosen && (chosen.is_right ? t().is_right() : t().is_not_right())}</strong>{" "}
          <Prose text={chosen?.reply ?? ""} />
        </p>
      </div>
    </div>
  );
}

function Hints() {
  const [hints, shown] = [shell.hints(tag()), state.now.hintsShown];
  return (
    <>
      <p>{t().hints_lead()}</p>
      <div aria-live="polite">
        {hints.slice(0, shown).map((hint, index) => (
          <p class="hint">
            <b>{t().hint_number(index + 1, hints.length)}:</b> <Prose text={hint} />
          </p>
        ))}
      </div>
      <p class="buttons hints">
        <button id="next-hint" hidden={shown >= hints.length} onClick={() => state.set({ hintsShown: shown + 1 })}>
          {t().show_hint(shown + 1)}
        </button>
        <a href="#problem?part=editorial">{t().show_editorial()}</a>
      </p>
    </>
  );
}

export function ProblemScreen({ part }: { part: string }) {
  const puzzles = useMemo(() => shell.exercises(tag()), [tag()]);
  const solved = puzzles.filter((puzzle, index) => chosenIn(puzzle, index)?.is_right).length;
  const path = [
    { href: "#problem", name: t().statement_step(), title: t().problem_title() },
    { href: "#problem?part=puzzles", name: t().puzzles_step(solved, puzzles.length), title: t().puzzles_heading() },
    { href: "#problem?part=hints", name: t().hints_label(), title: t().hints_label() },
    { href: "#solution", name: t().code_pane(), title: t().now_write_it() },
  ];
  const at = part === "puzzles" ? 1 : part === "hints" || part === "editorial" ? 2 : 0;
  return (
    <div class="report">
      <nav class="path" aria-label={t().path_label()}>
        {path.map(({ href, name }, index) => (
          <a href={href} aria-current={index === at && "step"} data-done={index === 1 && solved === puzzles.length}>
            {name}
          </a>
        ))}
      </nav>
      <h2 id="problem-title" tabIndex={-1}>
        {part === "editorial" ? t().editorial_label() : path[at].title}
      </h2>
      {at === 0 && (
        <div class="story">
          <Html html={shell.story(tag())} />
          <Wheel name="story" html={shell.story_wheel(tag())} />
        </div>
      )}
      {at === 0 && <Formats />}
      {at === 1 && <p>{t().puzzles_lead()}</p>}
      {at === 1 && puzzles.map((puzzle, index) => <Puzzle puzzle={puzzle} index={index} />)}
      {part === "hints" && <Hints />}
      {part === "editorial" && <Html id="editorial" html={shell.editorial(tag())} />}
      {part === "editorial" && shell.solutions().map((solution) => <Listing solution={solution} />)}
      <p class="onward">
        <a class="button primary" href={path[at + 1].href}>
          {t().next_step(path[at + 1].title)}
        </a>
      </p>
    </div>
  );
}
