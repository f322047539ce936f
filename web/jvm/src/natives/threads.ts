// Contest code starts a thread only for its larger stack, and then joins it or has nothing left to do. So a thread
// that is started waits, and runs to its end when it is joined or its starter ends. If the starter does anything
// meanwhile that could be seen, the result would depend on timing, and the run is given up.

import { isThrowable } from "../exceptions.ts";
import { allocate, construct, invoke, invokeVirtual, type JavaObject, javaString, staticsOf } from "../objects.ts";
import { unsupported } from "../stop.ts";
import { define, no, nothing, yes } from "./table.ts";

const THREAD = "java/lang/Thread";
const NORM_PRIORITY = 5;
/** Values of `Thread.threadStatus`. */
const [RUNNABLE, TERMINATED] = [5, 2];

let current: JavaObject;
let waiting: JavaObject | undefined;

function refuse(): never {
  unsupported("concurrent threads");
}

export function refuseIfWaiting(): void {
  if (waiting) refuse();
}

export function hasWaitingThread(): boolean {
  return waiting !== undefined;
}

export function newMainThread(): void {
  waiting = undefined;
  const group = construct("java/lang/ThreadGroup", "()V");
  Object.assign(staticsOf(THREAD), {
    $threadInitNumber: 0,
    $threadSeqNumber: 0n,
    $defaultUncaughtExceptionHandler: null,
  });
  // Thread's constructor copies from the current thread, so the main thread is made current first.
  current = Object.assign(allocate(THREAD), { $priority: NORM_PRIORITY, $group: group });
  invoke(THREAD, "<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)V", current, group, javaString("main"));
  current.$threadStatus = RUNNABLE;
}

/** Does the current thread's work. False if an exception ended it. */
function runToEnd(work: () => void): boolean {
  const thread = current;
  try {
    work();
    return true;
  } catch (thrown) {
    if (!isThrowable(thrown)) throw thrown;
    invoke(THREAD, "dispatchUncaughtException(Ljava/lang/Throwable;)V", thread, thrown);
    return false;
  } finally {
    thread.$threadStatus = TERMINATED;
  }
}

function runWaiting(thread: JavaObject): void {
  const starter = current;
  [current, waiting] = [thread, undefined];
  runToEnd(() => invokeVirtual(thread, "run()V"));
  current = starter;
}

/** Runs `main`, and then whatever it has started. Returns the exit status. */
export function runMainThread(main: () => void): number {
  const hasReturned = runToEnd(main);
  while (waiting) {
    // The JVM would exit at some moment of a daemon's work.
    if (waiting.$daemon) refuse();
    runWaiting(waiting);
  }
  return hasReturned ? 0 : 1;
}

export function defineThreads(): void {
  define(THREAD, {
    currentThread: () => current,
    "setPriority0 setNativeName yield clearInterruptEvent": nothing,
    holdsLock: yes,
    interrupt0: refuse,
    start0(thread: JavaObject) {
      // The collector's helpers would never have anything to do.
      if (/^(java\/lang\/ref|jdk\/internal)\//.test(thread.type.name)) return;
      refuseIfWaiting();
      thread.$threadStatus = RUNNABLE;
      waiting = thread;
    },
    isAlive: (thread: JavaObject) => (thread === waiting ? refuse() : Number(thread.$threadStatus === RUNNABLE)),
    "join()V"(thread: JavaObject) {
      if (thread === waiting) runWaiting(thread);
      else if (thread.$threadStatus === RUNNABLE) refuse();
    },
  });
  define("java/lang/Object", { "wait(J)V": refuse });
  define("jdk/internal/misc/Unsafe", { park: refuse, unpark: no });
}
