// The worker's end of a Sandbox.

import { type Call, Halt, type Reply, type Service } from "../host/protocol.ts";

let page: MessagePort;

/** `tidy` follows each reply, so it goes on while the page is busy with that. */
export function serve(service: Service, tidy?: () => void): void {
  const functions = service as unknown as Record<string, (...values: unknown[]) => unknown>;
  onmessage = ({ ports: [port] }) => {
    page = port;
    let last = Promise.resolve();
    const answer = async ({ name, values }: Call): Promise<Reply> => {
      try {
        return { value: await functions[name](...values) };
      } catch (error) {
        return { halted: Halt.of(error) };
      }
    };
    port.onmessage = ({ data }: MessageEvent<Call>) => {
      last = last.then(async () => port.postMessage(await answer(data))).then(tidy);
    };
  };
}

/** The port on which the pieces of a file will come, and then `null`. */
export function askFor(file: string): MessagePort {
  const { port1, port2 } = new MessageChannel();
  page.postMessage(file, [port2]);
  return port1;
}
