const [head, ...log] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(head.split(" ")[0]);
const wheel = Array(n).fill("?");
let at = 0;
let fits = true;
for (const [clicks, letter] of log.reverse().map((line) => line.split(" "))) {
  if (wheel[at] !== letter && wheel[at] !== "?") fits = false; //~ duplicate
  wheel[at] = letter; //~ duplicate
  at = (at + Number(clicks)) % n;
}
console.log(fits ? wheel.join("") : "!");
//~ duplicate: Other cells are never searched.
//~ false: reading sizing turning storing clash printing unset
//~ known: line
