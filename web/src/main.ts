// Starts the page: its language, its colours, and which screen shows.

import "../../assets/page/style.css";
import "../../assets/page/run.css";
import "../../assets/page/class.css";
import "./site.css";

import { enliven } from "../../assets/page/player.js";
import init, * as engine from "../target/engine/engine.js";
import { readAddress, SCREENS } from "./address.ts";
import { byId, tag } from "./dom.ts";
import { ClassScreen } from "./screens/class.ts";
import { SolutionScreen } from "./screens/solution.ts";
import { WheelScreen } from "./screens/wheel.ts";
import { keep, recall } from "./storage.ts";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);
root.dataset.theme = recall("theme") ?? "";

class Site {
  private readonly wheel = new WheelScreen();
  private readonly solution = new SolutionScreen();
  private readonly tutor = new ClassScreen();

  constructor() {
    this.draw(recall("lang") ?? navigator.language);
    addEventListener("hashchange", () => this.show().focus());
    systemIsDark.addEventListener("change", () => this.showTheme());
    // Anywhere on the page, as a browser would otherwise leave it to show the file.
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      const first = files.at(0);
      if (!first) return;
      event.preventDefault();
      void (files.some((file) => engine.is_archive(file.name)) ? this.tutor.open(files) : this.solution.open(first));
    });
  }

  private draw(locale: string): void {
    root.lang = engine.nearest_language(locale);
    document.title = engine.title(tag());
    byId("site").innerHTML = engine.shell(tag());
    this.wheel.mount();
    this.solution.mount();
    this.tutor.mount();
    enliven(byId("problem-screen"));
    byId("switch-lang").onclick = () => {
      const other = byId("switch-lang", HTMLButtonElement).value;
      keep("lang", other);
      this.draw(other);
      byId("switch-lang").focus();
    };
    byId("switch-theme").onclick = () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      keep("theme", root.dataset.theme);
      this.showTheme();
    };
    this.showTheme();
    this.show();
  }

  private showTheme(): void {
    byId("switch-theme").setAttribute("aria-pressed", String(isDark()));
  }

  /** Shows the screen that the address names, and returns its heading. */
  private show(): HTMLElement {
    const { screen, input } = readAddress();
    for (const name of SCREENS) {
      byId(`${name}-screen`).hidden = name !== screen;
      document
        .querySelector(`nav a[href="#${name}"]`)
        ?.setAttribute("aria-current", name === screen ? "page" : "false");
    }
    if (screen === "wheel") this.wheel.open(input);
    scrollTo(0, 0);
    return byId(`${screen}-title`);
  }
}

void init({ module_or_path: ENGINE }).then(() => {
  new Site();
  // Without one the page still works, only not offline.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
});
