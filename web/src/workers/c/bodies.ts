// Takes the bodies of a WebAssembly module's functions out, and puts others in. A solution needs few of Clang's.

const CODE_SECTION = 10;
/** A body with its length in front: no locals, and `unreachable`. */
const TRAP = Uint8Array.of(3, 0, 0, 11);

type Bytes = Uint8Array<ArrayBuffer>;

/** The LEB128 number that starts at `at`, and where it ends. */
function numberAt(bytes: Bytes, at: number): [value: number, end: number] {
  for (let value = 0, scale = 1; ; scale *= 128) {
    value += (bytes[at] & 127) * scale;
    if (bytes[at++] < 128) return [value, at];
  }
}

/** LEB128 lets a number take five bytes, however small it is. */
const encoded = (number: number) =>
  Uint8Array.from([0, 7, 14, 21, 28], (at) => ((number >> at) & 127) | (at < 28 ? 128 : 0));

/** Where the code section's length, its contents and the next section start. */
export function codeSection(module: Bytes): { length: number; start: number; end: number } {
  for (let at = 8; ;) {
    const [size, start] = numberAt(module, at + 1);
    if (module[at] === CODE_SECTION) return { length: at + 1, start, end: start + size };
    at = start + size;
  }
}

export function bodiesOf(module: Bytes): Bytes[] {
  const [count, first] = numberAt(module, codeSection(module).start);
  let at = first;
  return Array.from({ length: count }, () => {
    const [size, start] = numberAt(module, at);
    return module.subarray(at, (at = start + size));
  });
}

function withBodies(module: Bytes, bodies: Bytes[]): Bytes {
  const { length: before, end } = codeSection(module);
  const size = bodies.reduce((sum, body) => sum + body.length, 5);
  const parts = [module.subarray(0, before), encoded(size), encoded(bodies.length), ...bodies, module.subarray(end)];
  const whole = new Uint8Array(before + 5 + size + module.length - end);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** `lean` is the module with a trap in each function that is not usual. `rest` has only those functions' bodies. */
export function split(module: Bytes, isUsual: (index: number) => boolean): { lean: Bytes; rest: Bytes } {
  const only = (usual: boolean) => bodiesOf(module).map((body, index) => (isUsual(index) === usual ? body : TRAP));
  const empty = Uint8Array.of(...module.subarray(0, 8), CODE_SECTION, 1, 0);
  return { lean: withBodies(module, only(true)), rest: withBodies(empty, only(false)) };
}

export function join(lean: Bytes, rest: Bytes): Bytes {
  const others = bodiesOf(rest);
  const isTrap = (body: Bytes) => body.length === TRAP.length && body.every((byte, at) => byte === TRAP[at]);
  return withBodies(
    lean,
    bodiesOf(lean).map((body, index) => (isTrap(body) ? others[index] : body)),
  );
}
