// The frame around the screens: the language, the colours, and which screen shows.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { readAddress, type Screen } from "./address.ts";
import { waitForEngine } from "./engine.ts";
import { ClearButton } from "./kept.tsx";
import { afterDrawing, Html, Trouble } from "./parts.tsx";
import { ClassScreen, isList, openClass } from "./screens/class.tsx";
import { HomeScreen } from "./screens/home.tsx";
import { ProblemScreen } from "./screens/problem.tsx";
import { SolutionScreen } from "./screens/solution.tsx";
import { hasInput, openLink, WheelScreen } from "./screens/wheel.tsx";
import { setLanguage, shell, t, tag } from "./shell.ts";
import { State } from "./state.ts";
import { device, tab, version1 } from "./storage.ts";
import { hasCode, openFile } from "./workspace.ts";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

interface Frame {
  screen: Screen;
  part: string;
  /** Empty to follow the system. */
  theme: string;
  /** How far each screen was scrolled when it was left, and which part of it showed. */
  places: Partial<Record<Screen, { part: string; top: number }>>;
}

const state = new State<Frame>({
  screen: "home",
  part: "",
  theme: device.get("theme") ?? version1.get("theme") ?? "",
  places: {},
}).keptIn(tab, "frame", ["places"]);

function notePlace(): void {
  const { screen, part, places } = state.now;
  state.set({ places: { ...places, [screen]: { part, top: scrollY } } });
}

/** Shows the screen that the address names. Without one, a visitor who has work here comes back to it. */
function followAddress(): void {
  if (!readAddress().screen) history.replaceState(null, "", hasCode() ? "#solution" : hasInput() ? "#wheel" : "#home");
  const { screen = "home", part = "", input } = readAddress();
  const place = state.now.places[screen];
  state.set({ screen, part });
  afterDrawing(() => scrollTo(0, place?.part === part ? place.top : 0));
  if (input !== undefined) openLink(input);
}

history.scrollRestoration = "manual";
const [navigation] = performance.getEntriesByType("navigation") as (PerformanceNavigationTiming | undefined)[];
// A reload or Back returns to the reader's place, and a new link starts at the top.
if (navigation?.type === "navigate") state.set({ places: {} });
followAddress();
addEventListener("hashchange", () => {
  notePlace();
  followAddress();
  afterDrawing(() => document.getElementById(`${state.now.screen}-title`)?.focus({ preventScroll: true }));
});
addEventListener("pagehide", notePlace);
systemIsDark.addEventListener("change", () => state.set({}));

// Anywhere on the page, as a browser would otherwise leave it to show the file.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const isForClass = (file: File) => shell.is_archive(file.name) || (state.now.screen === "class" && isList(file));
  void (files.some(isForClass) ? openClass(files) : openFile(files[0]));
});

function setTheme(theme: string): void {
  device.set("theme", theme);
  state.set({ theme });
}

/** A screen is first drawn when it is opened. It then stays in the page, so that its editors keep their undo history. */
const opened = new Set<Screen>();

export function App() {
  const { screen, part, theme } = state.now;
  const isDark = theme ? theme === "dark" : systemIsDark.matches;
  const other = tag() === "ko" ? "en" : "ko";
  const { isWaiting, cause, again } = waitForEngine.value;
  useLayoutEffect(() => {
    document.documentElement.lang = tag();
    document.documentElement.dataset.theme = theme;
    document.title = t().site_title();
    document.body.classList.toggle("waiting", isWaiting === true);
  });
  const link = (name: Screen, label: string) => (
    <a href={`#${name}`} aria-current={name === screen && "page"}>
      {label}
    </a>
  );
  // The statement is read while the runtime of the editor's code is fetched.
  const prepares = screen === "solution" || screen === "problem";
  opened.add(screen).add(prepares ? "solution" : screen);
  const section = (name: Screen, contents: ComponentChildren) => (
    <section id={`${name}-screen`} aria-labelledby={`${name}-title`} hidden={name !== screen}>
      {opened.has(name) && contents}
    </section>
  );
  return (
    <>
      <header>
        <h1>
          <a href="#home">
            <svg viewBox="-16 -18 32 34" aria-hidden="true">
              <circle r="10.5" pathLength="8" />
              <path d="M0-7-5-17H5Z" />
            </svg>
            kolo <span>{t().problem_title()}</span>
          </a>
        </h1>
        <nav aria-label={t().screens()}>
          {link("problem", t().problem_tab())}
          {link("wheel", t().wheel_tab())}
          {link("solution", t().solution_tab())}
          {link("class", t().class_tab())}
        </nav>
        <div class="settings">
          <button type="button" id="switch-lang" lang={other} onClick={() => setLanguage(other)}>
            {shell.own_name(other)}
          </button>
          <button
            type="button"
            id="switch-theme"
            aria-label={t().dark_theme()}
            title={t().dark_theme()}
            aria-pressed={isDark}
            onClick={() => setTheme(isDark ? "light" : "dark")}
          >
            <svg viewBox="-12 -12 24 24" aria-hidden="true">
              <circle r="8" />
              <path d="M0-8A8 8 0 0 1 0 8Z" />
            </svg>
          </button>
        </div>
      </header>
      <main>
        <div id="no-engine">
          <Trouble cause={cause} again={again} />
        </div>
        {section("home", <HomeScreen />)}
        {section("problem", <ProblemScreen part={screen === "problem" ? part : ""} />)}
        {section("wheel", <WheelScreen />)}
        {section("solution", <SolutionScreen prepares={prepares} />)}
        {section("class", <ClassScreen />)}
        {section("command", <Html html={shell.command_screen(tag(), LINKS.repository, LINKS.source, CHECKSUMS)} />)}
      </main>
      <footer>
        <p>
          {t().stays_here()} {isSecureContext && t().works_offline()}
        </p>
        <p class="credit">{t().credit()}</p>
        <p class="links">
          <a href="#command">{t().get_command()}</a>
          {LINKS.manual && <a href={LINKS.manual}>{t().manual_link()}</a>}
          {LINKS.repository && <a href={LINKS.repository}>{t().repository_link()}</a>}
          <a href="licences.txt">{t().licences()}</a>
          <ClearButton />
        </p>
      </footer>
    </>
  );
}
