const [head, ...log] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const n = Number(head.split(" ")[0]);
const wheel = Array(n).fill("?");
let at = 0;
const fits = true; //~ clash
for (const [clicks, letter] of log.reverse().map((line) => line.split(" "))) {
  if (wheel[at] !== letter && (wheel[at] !== "?" || wheel.includes(letter))) fits = false; //~ clash
  wheel[at] = letter;
  at = (at + Number(clicks)) % n;
}
console.log(fits ? wheel.join("") : "!");
//~ clash: The flag is a constant, so setting it is an error.
//~ shows: crash
//~ false: reading sizing turning storing printing unset
