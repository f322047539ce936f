const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, K] = input[0].split(' ').map(Number);
const wheel = new Array(N).fill('?');
let idx = 0, bad = false;
for (let i = 1; i <= K; i++) {
  const [s, ch] = input[i].trim().split(' ');  //~ reading
  idx = (idx + s) % N;  //~ turning
  if (wheel[idx] === ch) continue;
  if (wheel[idx] !== '?' || wheel.includes(ch)) bad = true;
  wheel[idx] = ch;
}
let answer = '';
for (let i = 0; i < N; i++) answer += wheel[(idx - i + N) % N];
console.log(bad ? '!' : answer);
//~ reading: S stays text.
//~ turning: So it is joined to the index, and not added.
//~ false: sizing storing clash duplicate printing unset
//~ known: line
