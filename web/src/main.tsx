// Starts the page.

import "@fontsource-variable/noto-sans-kr";
import "../../assets/page/style.css";
import "../../assets/page/player.css";
import "../../assets/page/report.css";
import "../../assets/page/class.css";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/editor.css";
import "./styles/lessons.css";
import "./styles/wheel.css";
import "./styles/workspace.css";
import "./styles/class.css";
import "./styles/command.css";

import { render } from "preact";

import { App } from "./app.tsx";
import { loadEngine } from "./engine.ts";
import { savesData } from "./host/download.ts";

const site = document.querySelector("#site");
site?.replaceChildren();
if (site) render(<App />, site);
// Every language needs the judge. If it fails to come, whatever needs it tries again and reports that.
if (!savesData()) void document.fonts.ready.then(loadEngine);
// Without one the page still works, only not offline.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
