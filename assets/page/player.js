// The one player: it shows frames that kolo computed. The wheel's rules and the words are not here.
// src/view/wheel/frames.rs says what each field of a frame means.

/**
 * @typedef {{letter: string, mark: string, badge?: string}} Cell
 * @typedef {{angle: number, turn: number, cells: Cell[], hub: string, label: string, reading: boolean}} Face
 * @typedef {object} Frame
 * @property {Face[]} wheels
 * @property {string} caption
 * @property {string} outcome
 * @property {number} reading_ms
 * @property {number} row
 * @property {number[]} faulty_rows
 * @property {number} part
 * @property {[string, string, boolean][]} variables
 * @property {string} output
 */
/** @typedef {{step: number, row: number, isFault: boolean}} Moment The detail of the `step` event of a board. */

const SPEEDS = [1, 2, 4, 0.5];
const ROWS = ".log tbody tr, .listing li";

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();
const paper = matchMedia("print");
const upright = matchMedia("(orientation: portrait)");
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");
const allPlayers = () => [...document.querySelectorAll(".board")].flatMap((board) => players.get(board) ?? []);

/**
 * Starts every player under `root`. Call it again after any change of content.
 * @param {ParentNode} root
 * @param {{step?: number, remember?: boolean}} [options] With `remember`, a reload comes back to the same step.
 */
export function startPlayers(root, { step, remember = false } = {}) {
  root.querySelectorAll(".board").forEach((board, index) => {
    if (!(board instanceof HTMLElement) || players.has(board)) return;
    players.set(board, new Player(board, remember ? rememberStep(board, `kolo ${location.pathname} ${index}`) : step));
  });
  // Adding the same listener twice does nothing, and none of these holds on to a player.
  document.addEventListener("keydown", onKey);
  for (const name of ["beforeprint", "afterprint"]) window.addEventListener(name, onPrint);
  paper.addEventListener("change", onPrint);
  upright.addEventListener("change", onRotate);
}

/**
 * Moves the player under `root` to `step`, unless it is there.
 * @param {ParentNode} root
 * @param {number} step
 */
export function moveTo(root, step) {
  const board = root.querySelector(".board");
  const player = board && players.get(board);
  if (player && player.at !== step) player.go(step);
}

class Player {
  at = 0;
  speed = 1;
  timer = 0;
  isPlaying = false;
  /** Whether most of its wheel showed when the page was last drawn. */
  wasInView = false;
  /** @type {Animation[]} */
  turning = [];

  /**
   * @param {HTMLElement} board
   * @param {number} [step]
   */
  constructor(board, step) {
    this.board = board;
    /** @type {Frame[]} */
    this.frames = JSON.parse(board.dataset.frames ?? "[]");
    this.last = this.frames.length - 1;
    this.slider = board.querySelector("input");
    this.loops = "loops" in board.dataset;
    const opening = Number(board.dataset.opening ?? 0);
    // Stepping by spin stops where each spin has been played.
    const ends = [...this.frames.keys()].filter((at) => this.frames[at].part !== this.frames[at + 1]?.part);
    /** By the selector of what is clicked. @type {Record<string, () => void>} */
    const actions = {
      ".previous": () => this.go(this.at - 1),
      ".next, .by-hand .wheel": () => this.go(this.at + 1, true),
      ".previous-spin": () => this.go(ends.filter((end) => end < this.at).pop() ?? 0),
      ".next-spin": () => this.go(ends.find((end) => end > this.at) ?? this.last),
      ".again, .fault": () => this.go(opening),
      ".play": () => this.toggle(),
      ".speed": () => this.changeSpeed(),
    };
    board.addEventListener("click", ({ target, detail }) => {
      if (!(target instanceof Element)) return;
      Object.entries(actions).find(([selector]) => target.closest(selector))?.[1]();
      const row = target.closest("tr:has(td)");
      // The second half of a double click must not cut the turn short, and the row stays under the finger.
      if (row instanceof HTMLTableRowElement && row.rowIndex !== this.at) this.go(row.rowIndex, true, false);
      // A clicked control would keep the focus, and Space would press it again. A key's click has no detail.
      if (detail > 0) board.focus({ preventScroll: true });
    });
    this.slider?.addEventListener("input", () => this.go(Number(this.slider?.value)));
    // The board changes its size when the phone is turned, and when its screen is left or shown.
    new ResizeObserver(() => {
      if (!this.isShown && !this.loops) this.pause();
      scrollRows(board, true);
    }).observe(board);
    const sight = new IntersectionObserver((seen) => (this.wasInView = seen.some((one) => one.intersectionRatio > 0.5)), { threshold: 0.5 });
    sight.observe(board.querySelector(".wheel") ?? board);

    if (board.querySelector(".log")) reserveCaptions(board, this.frames);
    board.querySelector(".controls")?.removeAttribute("hidden");
    board.tabIndex = -1;
    board.classList.add("live");
    // At rest, a wheel with its letters says more than an empty one.
    this.show(step ?? (this.loops && isCalm.matches ? this.last : opening));
    if (this.loops && !isCalm.matches) this.setPlaying(true);
  }

  get isShown() {
    return this.board.offsetParent !== null && !this.board.closest("details:not([open])");
  }

  /**
   * @param {number} step
   * @param {boolean} turns Whether the wheel may turn there, which it does only from the step before.
   * @param {boolean} centres Whether the step's row is scrolled to the middle.
   */
  show(step, turns = false, centres = true) {
    const [{ board, frames }, from] = [this, this.at];
    const at = (this.at = Math.max(0, Math.min(this.last, step)));
    this.stopTurning();
    if (turns && at === from + 1 && !isCalm.matches) {
      this.turning = turn(board, frames[at], Number(board.dataset.turnMs ?? 900) / this.speed);
    }
    if (this.turning.length === 0) this.settle();
    else {
      draw(board, frames, at, false);
      this.turning[0].onfinish = () => this.settle();
    }
    scrollRows(board, centres);
    if (this.slider) this.slider.value = String(at);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of board.querySelectorAll(".previous, .previous-spin, .next, .next-spin")) {
      button.setAttribute("aria-disabled", String(at === (button.matches(".next, .next-spin") ? this.last : 0)));
    }
    const detail = { step: at, row: frames[at].row, isFault: frames[at].faulty_rows.length > 0 };
    board.dispatchEvent(new CustomEvent("step", { bubbles: true, detail }));
  }

  /** @type {Player["show"]} */
  go(step, turns, centres) {
    this.pause();
    this.show(step, turns, centres);
  }

  stopTurning() {
    for (const animation of this.turning.splice(0)) {
      animation.onfinish = null;
      animation.cancel();
    }
  }

  /** Play ends at the last step, and at the step where a learner's program goes wrong. */
  get isAtEnd() {
    return this.at === this.last || (this.frames[this.at].faulty_rows.length > 0 && !!this.board.querySelector(".fault"));
  }

  settle() {
    this.stopTurning();
    draw(this.board, this.frames, this.at, true);
    this.setPlaying(this.isPlaying && (this.loops || !this.isAtEnd));
  }

  /** Also starts the wait for the next step afresh. @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    const button = this.board.querySelector(".play");
    setText(button, button?.getAttribute(isPlaying ? "data-pause" : "data-play") ?? "");
    window.clearTimeout(this.timer);
    if (!isPlaying || this.turning.length > 0) return;
    const onward = () => (this.isShown ? this.advance() : this.setPlaying(this.loops && this.board.isConnected));
    this.timer = window.setTimeout(onward, this.frames[this.at].reading_ms / this.speed);
  }

  /** From the end or the fault, what a reader wants to see is how it came to that. */
  advance() {
    this.show(this.isAtEnd ? 0 : this.at + 1, true);
  }

  pause() {
    this.setPlaying(false);
  }

  toggle() {
    this.setPlaying(!this.isPlaying);
    if (this.isPlaying && this.turning.length === 0) this.advance();
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    setText(this.board.querySelector(".rate"), String(this.speed));
    this.setPlaying(this.isPlaying);
  }
}

/**
 * Writing the same text again would have a screen reader say it again.
 * @param {Element | null} element
 * @param {string} text
 */
function setText(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * Until the wheels have `stopped`, the board shows only what was known before this step.
 * @param {HTMLElement} board
 * @param {Frame[]} frames
 * @param {number} step
 * @param {boolean} stopped
 */
function draw(board, frames, step, stopped) {
  const frame = frames[step];
  const known = stopped ? frame : frames[step - 1];
  board.querySelectorAll("svg").forEach((wheel, index) => drawWheel(wheel, frame.wheels[index], known.wheels[index]));
  board.querySelectorAll(ROWS).forEach((row, index) => {
    row.classList.toggle("ahead", row.matches("tr") && index >= known.row);
    row.classList.toggle("faulty", known.faulty_rows.includes(index + 1));
    if (index + 1 === frame.row) row.setAttribute("aria-current", "step");
    else row.removeAttribute("aria-current");
  });

  setText(board.querySelector(".caption"), frame.caption);
  const outcome = board.querySelector(".outcome");
  if (outcome) outcome.innerHTML = stopped ? frame.outcome : "";
  board.querySelector(".answer")?.toggleAttribute("hidden", step < frames.length - 1);
  setText(board.querySelector(".so-far"), frame.output);
  const make = (/** @type {string} */ tag, /** @type {object} */ parts) => Object.assign(document.createElement(tag), parts);
  const variables = frame.variables.map(([name, value, isWritten]) => {
    const pair = make("div", { className: isWritten ? "written" : "" });
    pair.append(make("dt", { textContent: name }), make("dd", { textContent: value }));
    return pair;
  });
  board.querySelector("dl")?.replaceChildren(...variables);
}

/**
 * @param {SVGElement} wheel
 * @param {Face} face
 * @param {Face} known Whose letters it has. While it turns, that is the face before.
 */
function drawWheel(wheel, face, known) {
  wheel.style.setProperty("--angle", `${face.angle}deg`);
  wheel.setAttribute("aria-label", known.label);
  wheel.classList.toggle("reading", known.reading);
  wheel.classList.toggle("spinning", known !== face && face.turn > 0);
  setText(wheel.querySelector(".hub"), face.hub);
  wheel.querySelectorAll(".cell").forEach((cell, index) => {
    const { letter, mark, badge = "" } = known.cells[index];
    cell.setAttribute("class", `cell ${mark}`);
    setText(cell.querySelector(".letter"), letter);
    setText(cell.querySelector(".badge"), badge);
  });
}

/**
 * Turns each wheel into the place where it is drawn. Each label turns back as far, to stay upright.
 * @param {Element} board
 * @param {Frame} frame
 * @param {number} duration
 */
function turn(board, frame, duration) {
  return [...board.querySelectorAll("svg")].flatMap((wheel, index) => {
    const degrees = frame.wheels[index].turn;
    return [...(degrees > 0 ? wheel.querySelectorAll(".turning, .upright") : [])].map((part) => {
      const from = part.matches(".turning") ? -degrees : degrees;
      return part.animate({ rotate: [`${from}deg`, "0deg"] }, { duration, easing: "ease-in-out" });
    });
  });
}

/**
 * Brings the current row of the log or the listing into view. scrollIntoView would scroll the page too.
 * @param {Element} board
 * @param {boolean} centre Otherwise the rows move no more than they must.
 */
function scrollRows(board, centre) {
  const rows = board.querySelector(".log, .listing");
  const row = rows?.querySelector("[aria-current]");
  if (!rows || !(row instanceof HTMLElement)) return rows?.scrollTo({ top: 0 });
  const atTop = row.offsetTop - (rows.querySelector("thead")?.offsetHeight ?? 0);
  const atBottom = row.offsetTop + row.offsetHeight - rows.clientHeight;
  rows.scrollTop = Math.min(atTop, centre ? (atTop + atBottom) / 2 : Math.max(atBottom, rows.scrollTop));
}

/**
 * Lays every caption unseen behind the real one, so that no step moves the controls or the log.
 * @param {Element} board
 * @param {Frame[]} frames
 */
function reserveCaptions(board, frames) {
  const unseen = frames.map(({ caption, outcome }) => {
    const copy = Object.assign(document.createElement("div"), { className: "unseen", innerHTML: outcome });
    copy.prepend(`${caption} `);
    return copy;
  });
  unseen.at(-1)?.append(board.querySelector(".answer p")?.cloneNode(true) ?? "");
  board.querySelector(".told")?.after(...unseen);
}

/**
 * Gives the step that this tab last showed of these very frames, and keeps each later one.
 * @param {HTMLElement} board
 * @param {string} name
 */
function rememberStep(board, name) {
  const hash = [...(board.dataset.frames ?? "")].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) | 0, 0);
  try {
    const [keptHash, step] = (sessionStorage.getItem(name) ?? "").split(" ").map(Number);
    sessionStorage.setItem(name, "");
    board.addEventListener("step", (event) => {
      sessionStorage.setItem(name, `${hash} ${/** @type {CustomEvent<Moment>} */ (event).detail.step}`);
    });
    return keptHash === hash && Number.isInteger(step) ? step : undefined;
  } catch {
    // The browser has storage turned off, or full.
    return undefined;
  }
}

/** @param {Player} player Whether the middle of its wheel can be seen. */
function isOnScreen({ board, isShown }) {
  const { top, height } = (board.querySelector(".wheel") ?? board).getBoundingClientRect();
  return isShown && top + height / 2 > 0 && top + height / 2 < window.innerHeight;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!(target instanceof HTMLElement) || target.isContentEditable) return;
  if (target.matches("input, textarea, select, pre") || (key === " " && target.matches("button"))) return;
  const all = allPlayers().filter(({ board }) => board.matches(".player *"));
  const focused = all.filter(({ board }) => board.contains(target));
  // Space, Home and End scroll the page, unless the reader has gone into a player.
  const player = (focused.length === 0 && key.startsWith("Arrow") ? all : focused).find(isOnScreen);
  if (!player) return;
  const step = { ArrowLeft: player.at - 1, ArrowRight: player.at + 1, Home: 0, End: player.last }[key];
  if (key === " ") player.toggle();
  else if (step === undefined) return;
  else player.go(step, key === "ArrowRight");
  event.preventDefault();
}

/** Paper gets the finished log. @param {Event} event */
function onPrint(event) {
  const printing = event.type === "change" ? paper.matches : event.type === "beforeprint";
  for (const player of allPlayers().filter(({ board }) => board.querySelector(".log"))) {
    player.go(player.at);
    if (printing) draw(player.board, player.frames, player.last, true);
  }
}

/** Turning a phone lays the page out anew, which would leave the wheel half out of view. */
function onRotate() {
  // A phone's keyboard can change the orientation too.
  if (paper.matches || (document.activeElement instanceof HTMLElement && document.activeElement.isContentEditable)) return;
  const player = allPlayers().find(({ board, wasInView }) => wasInView && board.querySelector(".log"));
  player?.board.scrollIntoView({ block: "nearest" });
}
