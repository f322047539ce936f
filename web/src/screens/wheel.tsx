// The wheel: an input, and its answer as it is typed.

import { createRef } from "preact";
import { useMemo, useRef } from "preact/hooks";

import { linkTo, readAddress } from "../address.ts";
import { type Draft, follow, mayReplace, openDraft, replace } from "../draft.ts";
import { Editor, EditorBox } from "../editor.tsx";
import { HistoryList, Notice } from "../kept.tsx";
import { clicked, Html } from "../parts.tsx";
import { shell, t, tag } from "../shell.ts";
import { State } from "../state.ts";
import { tab } from "../storage.ts";

const state = new State({
  draft: openDraft("input", shell.samples()),
  step: 0,
  /** What came of Copy link. */
  link: undefined as "copied" | "shown" | undefined,
  showsHistory: false,
  /** Whether the link that is being followed is a sample's, which plays at once. */
  playsNext: false,
}).keptIn(tab, "wheel", ["step"]);

const stage = createRef<HTMLDivElement>();
const editor = new Editor(state.now.draft.writing.text, {
  mayReplace: (text) => mayReplace(state.now.draft, text),
  // Whoever types wants to see what the last line has done.
  changed: (text, isNewText) => change(follow(state.now.draft, text, isNewText), Number.MAX_SAFE_INTEGER),
});

export const hasInput = () => !shell.samples().includes(state.now.draft.writing.text);

function change(draft: Draft, step = state.now.step): void {
  state.set({ draft, step, link: undefined, playsNext: false });
  // A reload would otherwise bring the link's input back.
  const { input = draft.writing.text } = readAddress();
  if (input !== draft.writing.text) history.replaceState(null, "", "#wheel");
}

/** Shows `text` from its start, with the keys at its player. */
function pick(text: string, isStock = true, plays = false): void {
  const { draft } = state.now;
  if (!mayReplace(draft, text)) return change(draft);
  change(replace(draft, { text, isStock }), 0);
  // A link's screen is first scrolled to where it was left, and its heading takes the focus.
  requestAnimationFrame(() => {
    stage.current?.scrollIntoView({ block: "nearest" });
    stage.current?.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
    if (plays) stage.current?.querySelector<HTMLElement>(".play")?.click();
  });
}

/** A reload keeps its step. */
export function openLink(text: string): void {
  const { draft, playsNext, step } = state.now;
  if (text !== draft.writing.text || playsNext || step === 0) pick(text, true, playsNext);
}

async function share(): Promise<void> {
  const { draft } = state.now;
  history.replaceState(null, "", linkTo(draft.writing.text));
  // Plain HTTP has no clipboard.
  const copy = async () => navigator.clipboard.writeText(location.href);
  const link = await copy().then(
    () => "copied" as const,
    () => "shown" as const,
  );
  if (state.now.draft === draft) state.set({ link });
}

/** The statement's formats and samples. Each sample has a button that plays it here. */
export function Formats() {
  const watch = (event: Event) => {
    const text = clicked(event, "[data-watch]")?.dataset.watch;
    if (text === undefined) return;
    state.set({ playsNext: true });
    location.hash = linkTo(text);
  };
  return <Html html={shell.formats(tag())} onClick={watch} />;
}

export function WheelScreen() {
  const { draft, step, link, showsHistory } = state.now;
  const { text } = draft.writing;
  const { answer, remarks, line } = useMemo(() => shell.read_input(tag(), text), [text, tag()]);
  const player = useMemo(() => shell.player(tag(), text), [text, tag()]);
  // Half-way through a line the input is wrong, and the wheel's outline should not come and go for that.
  const lastPlayer = useRef("");
  lastPlayer.current = player ?? lastPlayer.current;
  const marks = line ? [{ line, style: "marked wrong" }] : [];
  return (
    <>
      <div class="entry">
        <h2 id="wheel-title" tabIndex={-1}>
          {t().wheel_heading()}
        </h2>
        <EditorBox id="input" {...{ editor, text, marks }} label={t().input_label()} empty={t().input_placeholder()} />
        <div aria-live="polite">
          <p id="answer" class={answer === "!" ? "impossible" : ""} hidden={!answer}>
            {t().answer_label()}: <samp style={`--letters: ${Math.min(answer?.length ?? 1, 26)}`}>{answer}</samp>
          </p>
          <Html id="input-remarks" html={remarks} />
        </div>
        <div class="buttons">
          {[1, 2, 3].map((number) => (
            <button data-sample={number} onClick={() => pick(shell.sample(number))}>
              {t().sample_label(number)}
            </button>
          ))}
          <button id="random" onClick={() => pick(shell.random_input(Math.random() * 2 ** 31))}>
            {t().random_input()}
          </button>
          <button id="share" onClick={() => void share()}>
            {t().copy_link()}
          </button>
        </div>
        <p id="shared" class="aside" role="status">
          {link && (link === "copied" ? t().link_copied() : t().link_in_address_bar())}
        </p>
        <details class="help" onToggle={({ currentTarget }) => state.set({ showsHistory: currentTarget.open })}>
          <summary>{t().earlier_inputs()}</summary>
          {showsHistory && <HistoryList id="wheel-history" kind="input" open={({ text }) => pick(text, false)} />}
        </details>
      </div>
      <div id="stage" ref={stage}>
        <Notice id="wheel-notice" draft={draft} />
        <Html html={lastPlayer.current} inert={!player} step={step} onStep={({ step }) => state.set({ step })} />
      </div>
    </>
  );
}
