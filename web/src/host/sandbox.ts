// Workers that can reach nothing: they live in a frame with no origin, whose policy allows no request.

import { gunzipped, piecesOf } from "./download.ts";
import { type Call, Halt, type Reply, type Service } from "./protocol.ts";

declare const FRAME_SCRIPT: string;

/** Java's machine turns bytecode into JavaScript, and so needs `eval`. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'; worker-src blob:";

/** The longest that the frame may take to say whether it can start workers. If its script is forbidden, it never does. */
const MOST_WAIT_MS = 20_000;

const frame = document.createElement("iframe");
frame.hidden = true;
frame.sandbox.add("allow-scripts");
// A frame made from text works offline, which a sandboxed one with an address does not.
frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
frame.onload = forbidEval;
const allowsWorkers = new Promise<boolean>((resolve) => {
  addEventListener("message", ({ source, data }) => source === frame.contentWindow && resolve(data === true));
});
document.body.append(frame);

/** Must come before the first worker. */
export async function checkSandbox(): Promise<void> {
  const silence = new Promise<false>((resolve) => setTimeout(resolve, MOST_WAIT_MS, false));
  if (!(await Promise.race([allowsWorkers, silence]))) throw new Halt({ halt: "forbidden" });
}

/**
 * A frame is also bound by the policy that its page had when it was made. So the page's policy allows `eval`,
 * the frame is made at once, and a second policy then forbids `eval` to the page alone.
 */
function forbidEval(): void {
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
  document.head.append(policy);
}

async function sendFile(name: string, port: MessagePort): Promise<void> {
  for (const piece of piecesOf(name)) port.postMessage(await (await piece).arrayBuffer());
  port.postMessage(null);
}

type Method<T, Name extends keyof T> = Extract<T[Name], (...values: never[]) => unknown>;

/** One worker, which answers its calls in order. */
export class Sandbox<T extends Service> {
  /** Whether it has been ended, and can be called no more. */
  ended = false;
  private readonly calls = new MessageChannel();
  private readonly control = new MessageChannel();
  private readonly waiting: ((reply: Reply) => void)[] = [];
  readonly ready: Promise<void>;

  constructor(script: string, setting: string) {
    this.calls.port1.onmessage = ({ data, ports }: MessageEvent<Reply | string>) => {
      if (typeof data === "string") sendFile(data, ports[0]).catch((error: unknown) => this.end(error));
      else this.waiting.shift()?.(data);
    };
    this.control.port1.onmessage = ({ data }) => this.end(new Error(String(data)));
    this.ready = this.start(script, setting);
    this.ready.catch((error: unknown) => this.end(error));
  }

  private async start(script: string, setting: string): Promise<void> {
    const text = await (await gunzipped(script)).text();
    frame.contentWindow?.postMessage(text, "*", [this.calls.port2, this.control.port2]);
    await this.send({ name: "load", values: [setting] });
  }

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  async call<Name extends keyof T & string>(
    name: Name,
    ...values: Parameters<Method<T, Name>>
  ): Promise<Awaited<ReturnType<Method<T, Name>>>> {
    await this.ready;
    return (await this.send({ name, values })) as Awaited<ReturnType<Method<T, Name>>>;
  }

  private async send(call: Call): Promise<unknown> {
    if (this.ended) throw new Halt({ halt: "stopped" });
    this.calls.port1.postMessage(call);
    const reply = await new Promise<Reply>((answer) => this.waiting.push(answer));
    if ("value" in reply) return reply.value;
    const halt = new Halt(reply.halted);
    // The worker's state is unknown, so it cannot be used again.
    if (reply.halted.halt === "broken") this.end(halt);
    throw halt;
  }

  end(why: unknown = new Halt({ halt: "stopped" })): void {
    this.ended = true;
    this.control.port1.postMessage(null);
    this.calls.port1.close();
    for (const answer of this.waiting.splice(0)) answer({ halted: Halt.of(why) });
  }
}
