// Searching and sorting for a class's table. Without this script it is a plain table.

/**
 * @typedef {object} Place How the table was left.
 * @property {string} query
 * @property {number} column
 * @property {number} sign 1 for ascending, -1 for descending.
 * @property {string} row The id of the row whose link was followed.
 */

const KEY = `kolo.table.${location.pathname}`;
const START = { query: "", column: 0, sign: 1, row: "" };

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
 * Brings to life the table in `root`, as it was last left.
 * @param {ParentNode} root
 * @returns {(id?: string) => void} Goes to a row: by default, the one whose link was followed last.
 */
export function enlivenTable(root) {
  const [table, search, count] = [root.querySelector("table"), root.querySelector("input"), root.querySelector("output")];
  if (!table || !search || !count) return () => undefined;
  const [body, heads, place] = [table.tBodies[0], [...table.rows[0].cells], recall()];
  const rows = [...body.rows];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const plain = (/** @type {string} */ text) => text.normalize().toLowerCase();

  const verdicts = plain(root.querySelector(".grades")?.getAttribute("data-verdicts") ?? "").split(" ");
  // "AC" is in "accepts" too, so a verdict is looked for only in its own column.
  const fits = (/** @type {HTMLTableRowElement} */ row, /** @type {string} */ word) =>
    verdicts.includes(word) ? plain(row.cells[1].textContent ?? "") === word : plain(row.textContent ?? "").includes(word);

  const filter = () => {
    const words = plain((search.value = place.query)).split(/\s+/);
    for (const row of rows) row.hidden = !words.every((word) => fits(row, word));
    count.value = place.query ? `${rows.filter((row) => !row.hidden).length} / ${rows.length}` : "";
    // On paper, the rest would name those whom the search has left out.
    for (const part of root.querySelectorAll(".summary")) part.classList.toggle("filtered", place.query.trim() !== "");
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
      place.query = "";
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
  search.oninput = () => {
    place.query = search.value;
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
