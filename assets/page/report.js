// What can be pressed in a report: its copy buttons, and its lines of code.

const COPIED_MS = 2500;

/** Starts them all under `root`. Call it again after any change of content. @param {ParentNode} root */
export function startReport(root) {
  for (const button of root.querySelectorAll(".copy")) {
    button.removeAttribute("hidden");
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", onCopy);
  }
  // Only an editor gives a line with no step somewhere to lead.
  for (const line of root.querySelectorAll("[data-step], .slot [data-line]")) {
    const code = line.querySelector("code:not(.why *)") ?? line;
    if (code.querySelector("button")) continue;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "to-line" });
    button.append(...code.childNodes);
    code.append(button);
    line.addEventListener("click", onLine);
  }
  // The rest of a wrapped line starts just after the line's own indentation.
  for (const code of root.querySelectorAll(".listing li > code")) {
    code.setAttribute("style", `--indent: ${Math.max(code.textContent.search(/[^ ]/), 0) + 2}ch`);
  }
  // The keyboard must be able to scroll these too.
  for (const block of root.querySelectorAll("pre")) {
    if (block.scrollHeight > block.clientHeight || block.scrollWidth > block.clientWidth) block.tabIndex = 0;
  }
}

/** Opens the report's player at the line's step. @param {Event} event */
function onLine({ currentTarget: line }) {
  if (!(line instanceof HTMLElement) || !line.dataset.step) return;
  const slider = line.closest(".report")?.querySelector(".run input");
  if (!(slider instanceof HTMLInputElement)) return;
  slider.closest("details")?.setAttribute("open", "");
  slider.value = line.dataset.step;
  slider.dispatchEvent(new Event("input"));
  // Beside an editor, the step's line shows there, and the report stays in view.
  const board = slider.closest(".board:has(.listing)");
  board?.scrollIntoView({ block: "nearest" });
  if (board instanceof HTMLElement) board.focus({ preventScroll: true });
}

/** Copies the `pre` of the button's figure or fold. @param {Event} event */
async function onCopy(event) {
  const button = event.currentTarget;
  const lines = button instanceof HTMLElement && button.closest("figure, details")?.querySelector("pre");
  if (!lines) return;
  // So that Space goes back to scrolling.
  if (event instanceof MouseEvent && event.detail > 0) button.blur();
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = ((await copy(lines)) ? button.dataset.done : button.dataset.selected) ?? label;
  window.setTimeout(() => (button.textContent = label), COPIED_MS);
}

/** If this fails, it leaves the lines selected, to be copied by hand. @param {Element} lines */
async function copy(lines) {
  const text = lines.textContent;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard API, and a browser may refuse it to a file.
    getSelection()?.selectAllChildren(lines);
    // A selection alone would lose the last line's end.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (copied) getSelection()?.removeAllRanges();
    return copied;
  }
}
