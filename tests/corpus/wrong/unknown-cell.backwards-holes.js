const [head, ...log] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(head.split(" ")[0]);
const wheel = Array(n); //~ printing
let at = 0;
let fits = true;
for (const [clicks, letter] of log.reverse().map((line) => line.split(" "))) {
  if (wheel[at] !== letter && (wheel[at] || wheel.includes(letter))) fits = false;
  wheel[at] = letter;
  at = (at + Number(clicks)) % n;
}
console.log(fits ? wheel.join("") : "!"); //~ printing
//~ printing: Unknown cells are left out.
//~ false: reading turning storing clash duplicate unset
//~ known: line
