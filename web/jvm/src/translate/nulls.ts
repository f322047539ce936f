// The message of a NullPointerException, as HotSpot words it (JEP 358):
// Cannot invoke "String.length()" because "<local1>[0]" is null

import type { Method } from "../classes.ts";
import { ACC } from "../classfile.ts";
import { dotted, parametersOf, PRIMITIVES } from "../descriptors.ts";
import { Emitter, type Instruction, memberAt } from "./emitter.ts";
import { decode, parameterSlots } from "./method.ts";

/** How many steps of `a.b[c].d` are told. */
const MOST_STEPS = 5;
const ITEM_NAMES: Record<string, string> = {
  i: "int",
  l: "long",
  f: "float",
  d: "double",
  a: "object",
  b: "byte/boolean",
  c: "char",
  s: "short",
};

/** Nothing, if the null was met inside a native method. */
export function describeNull(method: Method, pc: number): string | undefined {
  const flow = new Flow(method);
  const failed = flow.instructions.find((one) => one.pc === pc);
  if (failed?.dereferenced === undefined) return undefined;
  const source = flow.sourceOf(failed, failed.dereferenced);
  const what = flow.describe(source, MOST_STEPS);
  if (what === undefined) return `Cannot ${flow.action(failed)}`;
  const subject = source?.mnemonic.startsWith("invoke") ? `the return value of "${what}"` : `"${what}"`;
  return `Cannot ${flow.action(failed)} because ${subject} is null`;
}

function className(name: string): string {
  return dotted(name).replace(/^java\.lang\.(Object|String)$/, "$1");
}

function typeName(descriptor: string): string {
  if (descriptor.startsWith("[")) return `${typeName(descriptor.slice(1))}[]`;
  // Here HotSpot shortens every name that begins with Object or String, such as StringBuilder.
  return PRIMITIVES[descriptor]?.name ?? dotted(descriptor.slice(1, -1)).replace(/^java\.lang\.(?=Object|String)/, "");
}

/** Follows values back to the instructions that made them. */
class Flow {
  readonly instructions: Instruction[];
  private readonly emit: Emitter;

  constructor(private readonly method: Method) {
    this.emit = new Emitter(method);
    this.instructions = decode(this.emit).filter((one) => one !== undefined);
  }

  action(failed: Instruction): string {
    const { mnemonic } = failed;
    if (mnemonic.endsWith("aload")) return `load from ${ITEM_NAMES[mnemonic[0]]} array`;
    if (mnemonic.endsWith("astore")) return `store to ${ITEM_NAMES[mnemonic[0]]} array`;
    if (mnemonic.endsWith("field"))
      return `${mnemonic === "getfield" ? "read" : "assign"} field "${this.member(failed)}"`;
    if (mnemonic.startsWith("invoke")) return `invoke "${this.member(failed)}"`;
    if (mnemonic === "arraylength") return "read the array length";
    return mnemonic === "athrow" ? "throw exception" : "enter synchronized block";
  }

  /** The one instruction whose result is in this slot of the stack when `user` begins. */
  sourceOf(user: Instruction, slot: number): Instruction | undefined {
    const [found, seen] = [new Set<Instruction>(), new Set<string>()];
    const waiting: [Instruction, number][] = [[user, slot]];
    for (const [later, slot] of waiting) {
      for (const earlier of this.before(later)) {
        if (slot >= earlier.depthAfter - earlier.pushed) found.add(earlier);
        else if (!seen.has(`${earlier.pc} ${slot}`)) waiting.push([earlier, earlier.sources?.[slot] ?? slot]);
        seen.add(`${earlier.pc} ${slot}`);
      }
    }
    return found.size === 1 ? [...found][0] : undefined;
  }

  /** The expression that this instruction ends. */
  describe(source: Instruction | undefined, steps: number): string | undefined {
    if (!source || steps === 0) return undefined;
    const [{ mnemonic, text, depth, local }, member] = [source, this.member(source)];
    const operand = (fromTop: number, steps: number) => this.describe(this.sourceOf(source, depth - fromTop), steps);
    if (/^([ia]const|[bs]ipush)/.test(mnemonic)) return /=(.*);/.exec(text)?.[1];
    if (/^[ia]load/.test(mnemonic) && local !== undefined) return this.localName(source, local);
    if (/^[ia]aload/.test(mnemonic)) return `${operand(2, steps - 1) ?? "..."}[${operand(1, steps) ?? "..."}]`;
    const holder = mnemonic === "getfield" ? operand(1, steps - 1) : undefined;
    return holder === undefined ? member : `${holder}.${member ?? ""}`;
  }

  private before({ pc }: Instruction): Instruction[] {
    return this.instructions.filter(({ successors }) => successors.includes(pc));
  }

  private member({ pc, mnemonic }: Instruction): string | undefined {
    const member = mnemonic === "new" ? undefined : memberAt(this.method, pc);
    if (!member || mnemonic.endsWith("field")) return member?.name;
    const list = mnemonic === "getstatic" ? "" : `(${parametersOf(member.descriptor).map(typeName).join(", ")})`;
    return `${className(member.owner)}.${member.name}${list}`;
  }

  private localName(load: Instruction, slot: number): string {
    const { file, code } = this.emit;
    for (const [start, length, name, , index] of file.table(code.attributes.LocalVariableTable, 5)) {
      if (index === slot && load.pc >= start && load.pc <= start + length) return file.utf8(name);
    }
    const isWritten = this.instructions.some(
      ({ pc, local, mnemonic }) => pc < load.pc && local === slot && mnemonic.includes("store"),
    );
    const position = isWritten ? -1 : parameterSlots(this.method).indexOf(slot);
    if (position < 0) return `<local${slot}>`;
    if (this.method.flags & ACC.STATIC) return `<parameter${position + 1}>`;
    return position === 0 ? "this" : `<parameter${position}>`;
  }
}
