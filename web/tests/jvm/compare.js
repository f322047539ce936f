// Runs Java programs on a real JDK 17 and on the page's machine, and gives both results in one form.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import * as jvm from "kolo-jvm";

import { classLibrary, findJdk } from "../../tools/jdk.ts";

const HEAP_MEGABYTES = 96;
const MOST_BYTES = 100_000;
/** Every run finds its input in this file too. */
const GIVEN = "given.txt";
const ENDLESS = { status: "endless" };

const home = findJdk();
const java = join(home, "bin/java");
const FLAGS = [
  ...["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow"],
  ...["-Dfile.encoding=UTF-8", "-Duser.language=en", "-DONLINE_JUDGE=1"],
];
const env = { LC_ALL: "C.UTF-8" };
jvm.loadLibrary(await classLibrary(home));

/** A source, named after its public class. One that `isAlone` gets a process to itself on the JDK. */
export function subject(title, source, isAlone = false) {
  const text = source.replace(/^\s*package .*;/m, "");
  const name = /^public (?:final )?class (\S+?)\b(?=[\s{])/mu.exec(text)?.[1] ?? "Main";
  return { title, text, file: `${name}.java`, mainClass: name, isAlone };
}

/** What a judge and kolo read: the output, the status, and each exception with its innermost line of the program. */
function outcome(file, status, stdout, stderr) {
  const frames = stderr.split("\n").filter((line) => line.startsWith("\t"));
  // An object's identity hash is the JVM's own choice.
  const plain = (text) => text.replace(/@[0-9a-f]{4,8}/g, "@hash");
  return {
    status,
    stdout: plain(stdout),
    stderr: plain(stderr.replace(/^\t.*\n/gm, "")),
    // Which allocation is the one too many is the collector's choice.
    line: stderr.includes("OutOfMemoryError") ? undefined : frames.find((frame) => frame.includes(`(${file}:`)),
  };
}

function runAlone({ file, mainClass }, folder, input) {
  writeFileSync(join(folder, GIVEN), input);
  const command = [...FLAGS, `-Xmx${HEAP_MEGABYTES}m`, "-cp", ".", mainClass];
  const options = { cwd: folder, env, input, encoding: "utf8", timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(java, command, options);
  return outcome(file, status, stdout, stderr);
}

function readResults(one, folder, inputs) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const runs = [];
  for (const [index, input] of existsSync(join(folder, "built")) ? inputs.entries() : []) {
    const status = existsSync(join(folder, `${index}.status`)) ? read(`${index}.status`) : undefined;
    if (status === "endless") return { said: read("said"), runs: [...runs, ENDLESS] };
    const kept = status && outcome(one.file, Number(status), read(`${index}.out`), read(`${index}.err`));
    runs.push(kept ?? runAlone(one, folder, input));
  }
  return { said: read("said"), runs };
}

/** For each subject, what javac said and each run up to the first endless one. */
export function onJdk(subjects, inputs) {
  const root = mkdtempSync(join(tmpdir(), "test-"));
  try {
    const inputFiles = inputs.map((_, index) => join(root, `${index}.in`));
    inputs.forEach((input, index) => writeFileSync(inputFiles[index], input));
    const jobs = subjects.map(({ file, text, mainClass, isAlone }, index) => {
      mkdirSync(join(root, String(index)));
      const path = join(root, String(index), file);
      writeFileSync(path, text);
      return isAlone ? path : `${path}\t${mainClass}`;
    });
    const reference = [`-Xmx256m`, "-Djava.security.manager=allow", join(import.meta.dirname, "Reference.java")];
    execFileSync(java, [...FLAGS, ...reference, ...inputFiles], {
      cwd: root,
      env,
      input: jobs.join("\n"),
      stdio: "pipe",
    });
    return subjects.map((one, index) => readResults(one, join(root, String(index)), inputs));
  } finally {
    rmSync(root, { recursive: true });
  }
}

class TooMuchOutput extends Error {}

function runOnMachine({ file, mainClass }, program, input, milliseconds) {
  const [stdin, written] = [Buffer.from(input), { 1: [], 2: [], bytes: 0 }];
  const write = (fd, bytes) => {
    written[fd].push(bytes);
    if ((written.bytes += bytes.length) > 2 * MOST_BYTES) throw new TooMuchOutput();
  };
  const streams = { stdin, files: new Map([[GIVEN, stdin]]), write };
  try {
    const ending = jvm.run(program, mainClass, streams, { milliseconds, heapBytes: HEAP_MEGABYTES * 2 ** 20 });
    if (ending === "time") return ENDLESS;
    const [stdout, stderr] = [1, 2].map((fd) => Buffer.concat(written[fd]).toString());
    return ending.unsupported ? ending : outcome(file, ending.exit, stdout, stderr);
  } catch (error) {
    if (error instanceof TooMuchOutput) return ENDLESS;
    throw error;
  }
}

/** The same, or `{ unsupported }`. `expected` is the JDK's, and only saves waiting long for a run that never ends. */
export function onMachine(one, inputs, expected) {
  const { said, program, unsupported } = jvm.build(one.file, one.text);
  if (unsupported) return { unsupported };
  const runs = [];
  for (const [index, input] of program ? inputs.entries() : []) {
    const isEndless = expected === undefined || expected.runs[index] === ENDLESS;
    const run = runOnMachine(one, program, input, isEndless ? 300 : 30_000);
    if (run.unsupported) return run;
    runs.push(isEndless && run.stderr?.includes("OutOfMemoryError") ? ENDLESS : run);
    if (runs.at(-1) === ENDLESS) break;
  }
  return { said, runs };
}
