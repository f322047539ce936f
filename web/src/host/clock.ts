// Holds a run to its time limit without blaming it for a slow device, or for the page's own slowness.

import type { Ran, Task } from "./protocol.ts";
import type { Runtime } from "./runtimes.ts";

/** The time that `slowness` takes on a laptop as fast as a judge's machine. */
const USUAL_MS = 30;
const MOST_SLOWNESS = 12;
/** Unoptimised C++, and the page's JavaScript and Java, can be this many times slower than a judge's. */
const RUNTIME_SLOWNESS = 10;
/**
 * A fiftieth of the largest input's clicks. A program that passes on a judge needs at most a fiftieth of its time
 * limit for so few, so a time-out on them is not the page's doing.
 */
const FEW_CLICKS = 200;

/** How many times slower than usual this device is just now. */
function slowness(): number {
  const start = performance.now();
  let state = 1;
  for (let round = 0; round < 2e7 && state !== 0; round++) state = Math.imul(state, 69069) ^ (state >>> 15);
  return Math.min(Math.max((performance.now() - start) / USUAL_MS, 1), MOST_SLOWNESS);
}

function isSmall(input: string): boolean {
  const spins = input.trim().split("\n").slice(1);
  return spins.length <= 10 && spins.reduce((clicks, spin) => clicks + parseInt(spin), 0) <= FEW_CLICKS;
}

export class Clock {
  /** This device's `slowness`, which is measured at the first time-out. */
  private device?: number;
  /** Whether a run has used up all the time that it could be given. */
  private hasFailed = false;

  /** A time-out's time is scaled back, because the engine compares it with the limit to tell which limit ran out. */
  async time(task: Task, runtime: Runtime, signal: AbortSignal): Promise<Ran> {
    const scaled = async (scale: number) => {
      const ran = await runtime.run({ ...task, milliseconds: task.milliseconds * scale });
      if (ran.ending !== "time") return ran;
      return { ...ran, milliseconds: ran.milliseconds / scale, isInDoubt: !isSmall(task.input) };
    };
    const ran = await scaled(this.device ?? 1);
    // Only the ordinary build gives the verdict. Once that is TLE, more waiting cannot change it.
    if (ran.ending !== "time" || task.kind !== "ordinary" || this.hasFailed || signal.aborted) return ran;
    // A fast device gets a second try too, as the wall clock goes on while a phone has frozen the page.
    this.device = slowness();
    const again = await scaled(this.device * (ran.isInDoubt ? RUNTIME_SLOWNESS : 1));
    this.hasFailed = again.ending === "time";
    return again;
  }
}
