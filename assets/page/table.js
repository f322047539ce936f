// Searching and sorting for a class's table. Without this script it is a plain table.

/**
 * @typedef {object} Place How the table was left.
 * @property {string} query
 * @property {string} verdict A code, `--` for none, or empty for all.
 * @property {number} column
 * @property {number} sign 1 for ascending, -1 for descending.
 * @property {string} row The id of the row whose link was followed.
 */

const KEY = `kolo.table.${location.pathname}`;
const START = { query: "", verdict: "", column: 0, sign: 1, row: "" };

/** @returns {Place} */
function recall() {
  try {
    return { ...START, ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { ...START };
  }
}

/** @param {Place} place */
function keep(place) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {
    // The link back still names the row.
  }
}

/** @param {HTMLTableCellElement} cell */
function keyOf(cell) {
  return cell.dataset.key ?? cell.textContent ?? "";
}

/** Has the next table start afresh. */
export function forgetTable() {
  keep(START);
}

/**
 * @param {HTMLElement} row
 * @returns {HTMLElement | null}
 */
function nameIn(row) {
  return row.querySelector(".name");
}

/**
 * Shows `html` in `root`. The search box stays, as a new one would garble Hangul that is being composed.
 * @param {Element} root
 * @param {string} html
 */
export function redrawTable(root, html) {
  const fresh = Object.assign(document.createElement("div"), { innerHTML: html });
  const [box, newBox] = [root.querySelector(".search"), fresh.querySelector(".search")];
  if (!box || box.textContent?.replace(/\d+ \/ \d+$/, "") !== newBox?.textContent) {
    root.replaceChildren(...fresh.childNodes);
    return;
  }
  const parts = fresh.querySelectorAll(".summary, .class");
  root.querySelectorAll(".summary, .class").forEach((part, index) => part.replaceWith(parts[index]));
}

/**
 * Brings to life the table in `root`, as it was last left.
 * @param {ParentNode} root
 * @returns {(id?: string) => void} Goes to a row: by default, the one whose link was followed last.
 */
export function enlivenTable(root) {
  const [table, search, count] = [root.querySelector("table"), root.querySelector("input"), root.querySelector("output")];
  const verdict = root.querySelector("select");
  if (!table || !search || !count || !verdict) return () => undefined;
  const [body, heads] = [table.tBodies[0], [...table.rows[0].cells]];
  // A search box that has been kept knows best what is in it.
  const place = search.oninput ? { ...recall(), query: search.value, verdict: verdict.value } : recall();
  const rows = [...body.rows];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const plain = (/** @type {string} */ text) => text.normalize().toLowerCase();

  const filter = () => {
    // To set the value, even to itself, would end a composition.
    if (search.value !== place.query) search.value = place.query;
    verdict.value = place.verdict;
    const words = plain(place.query).split(/\s+/);
    for (const row of rows) {
      const text = plain(`${row.textContent} ${row.dataset.words ?? ""}`);
      row.hidden = !["", row.dataset.verdict].includes(place.verdict) || !words.every((word) => text.includes(word));
    }
    const isFiltered = place.query.trim() !== "" || place.verdict !== "";
    count.value = isFiltered ? `${rows.filter((row) => !row.hidden).length} / ${rows.length}` : "";
    // On paper, the rest would name those whom the search has left out.
    for (const part of root.querySelectorAll(".summary")) part.classList.toggle("filtered", isFiltered);
    keep(place);
  };
  const sort = () => {
    const { column, sign } = place;
    body.append(...[...rows].sort((a, b) => sign * collator.compare(keyOf(a.cells[column]), keyOf(b.cells[column]))));
    heads.forEach((head) => head.removeAttribute("aria-sort"));
    heads[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    keep(place);
  };
  const goTo = (id = place.row) => {
    const row = rows.find((row) => row.id === id);
    if (!row) return;
    if (row.hidden) {
      place.query = place.verdict = "";
      filter();
    }
    rows.forEach((other) => other.removeAttribute("aria-current"));
    row.setAttribute("aria-current", "true");
    row.scrollIntoView({ block: "center" });
    nameIn(row)?.focus({ preventScroll: true });
  };

  heads.forEach((head, column) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...head.childNodes);
    head.append(button);
    button.onclick = () => {
      Object.assign(place, { column, sign: place.column === column ? -place.sign : 1 });
      sort();
    };
  });
  search.oninput = verdict.onchange = () => {
    Object.assign(place, { query: search.value, verdict: verdict.value });
    filter();
  };
  for (const row of rows) nameIn(row)?.addEventListener("click", () => keep(Object.assign(place, { row: row.id })));
  for (const link of root.querySelectorAll(".chart .name")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      goTo(link.getAttribute("data-row") ?? "");
    });
  }
  search.closest("p")?.removeAttribute("hidden");
  filter();
  sort();
  return goTo;
}
