// A program often chooses its input by the system, so it is told that it is on a judge's.
// Node makes these streams when they are first used, and must still know the real system then.
void [process.stdin, process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
