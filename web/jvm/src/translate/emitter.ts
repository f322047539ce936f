// What the instructions of one method are translated with. Local variables become `l0`, `l1` and so on, and the slots
// of the operand stack `s0`, `s1`. The stack's depth at each instruction is known beforehand (JVMS 4.9.2).

import type { ClassFile, CodeAttribute, MemberRef } from "../classfile.ts";
import type { JavaClass, Method } from "../classes.ts";
import { initialize } from "../classes.ts";
import { budget, poll } from "../limits.ts";
import { missing } from "../stop.ts";
import { MNEMONICS } from "./opcodes.ts";

export class Instruction {
  text = "";
  /** The stack's depth after it. */
  depthAfter: number;
  /** The slots of its result. */
  pushed = 0;
  /** For a `dup`: the slot that each slot's value comes from. */
  sources?: number[];
  /** Where control may go from it. */
  readonly successors: number[] = [];
  fallsThrough = true;
  mayThrow = false;
  /** The local variable that it reads or writes. */
  local?: number;
  /** The slot of the reference that must not be null. */
  dereferenced?: number;

  constructor(
    readonly pc: number,
    readonly mnemonic: string,
    readonly depth: number,
  ) {
    this.depthAfter = depth;
  }
}

export function codeOf({ owner: { file }, attributes, name }: Method): { file: ClassFile; code: CodeAttribute } {
  if (!file || attributes.Code === undefined) missing(name);
  return { file, code: file.code(attributes.Code) };
}

/** The field or the method that the instruction names, if any. */
export function memberAt(method: Method, pc: number): MemberRef | undefined {
  const { file, code } = codeOf(method);
  const mnemonic = MNEMONICS[file.view.getUint8(code.start + pc)];
  const index = () => file.u2(code.start + pc + 1);
  if (mnemonic === "new") return { owner: file.name(index()), name: "<init>", descriptor: "" };
  return /^(get|put|invoke(?!dynamic))/.test(mnemonic) ? file.member(index()) : undefined;
}

export class Emitter {
  readonly file: ClassFile;
  readonly code: CodeAttribute;
  /** What the code refers to, with the name of each. */
  readonly constants = new Map<unknown, string>();
  /** The `case` of each `pc` that is jumped to. They are dense, so that a browser makes a table of them. */
  readonly labels = new Map([[0, 0]]);
  current = new Instruction(0, "nop", 0);
  /** The `pc` of the next byte to read. */
  position = 0;
  private isWide = false;

  constructor(readonly method: Method) {
    ({ file: this.file, code: this.code } = codeOf(method));
  }

  /** Reads an opcode. */
  begin(pc: number, depth: number): number {
    this.position = pc;
    let opcode = this.unsigned(1);
    this.isWide = MNEMONICS[opcode] === "wide";
    if (this.isWide) opcode = this.unsigned(1);
    this.current = new Instruction(pc, MNEMONICS[opcode], depth);
    return opcode;
  }

  signed(bytes: number): number {
    const [{ view }, at] = [this.file, this.code.start + this.position];
    this.position += bytes;
    return bytes === 1 ? view.getInt8(at) : bytes === 2 ? view.getInt16(at) : view.getInt32(at);
  }

  unsigned(bytes: 1 | 2): number {
    return this.signed(bytes) & (bytes === 1 ? 0xff : 0xffff);
  }

  /** The size of an operand that `wide` doubles. */
  get operandBytes(): 1 | 2 {
    return this.isWide ? 2 : 1;
  }

  /** The variable whose number is in the mnemonic, or else in the operand. */
  local(number?: string): string {
    this.current.local = number ? Number(number) : this.unsigned(this.operandBytes);
    return `l${this.current.local}`;
  }

  pop(slots = 1): string {
    return `s${(this.current.depthAfter -= slots)}`;
  }

  /** Pops a reference that must not be null. */
  popObject(): string {
    this.current.mayThrow = true;
    this.current.dereferenced = this.current.depthAfter - 1;
    return this.pop();
  }

  push(slots: number, expression: string): string {
    const target = this.current.depthAfter;
    this.current.depthAfter += slots;
    this.current.pushed = slots;
    return slots ? `s${target}=${expression};` : `${expression};`;
  }

  /** The name by which the code reaches this value. */
  use(value: unknown): string {
    let name = this.constants.get(value);
    if (!name) this.constants.set(value, (name = `k${this.constants.size}`));
    return name;
  }

  /** A call of one of the machine's functions, which may throw. */
  call(helper: (...values: never[]) => unknown, ...values: (string | number)[]): string {
    this.current.mayThrow = true;
    return `${this.use(helper)}(${values.join()})`;
  }

  label(pc: number): number {
    const label = this.labels.get(pc) ?? this.labels.size;
    this.labels.set(pc, label);
    return label;
  }

  jump(offset: number): string {
    const target = this.current.pc + offset;
    this.current.successors.push(target);
    return `{${offset <= 0 ? this.poll() : ""}p=${this.label(target)};continue}`;
  }

  /** Keeps the program to its limits. */
  poll(): string {
    if (!this.method.owner.isOwn) return "";
    const [left, method] = [this.use(budget), this.use(this.method)];
    const locals = Array.from({ length: this.code.maxLocals }, (_, slot) => `l${slot}`);
    return `if(--${left}.fuel<0||${left}.allocated>${method}.weighAt)${this.call(poll, method, `[${locals.join()}]`)};`;
  }

  /** Initialises the class, unless that is sure to have been done. The program's own start afresh at each run. */
  initialize(type: JavaClass): string {
    if (type === this.method.owner || (type.initialization === "done" && !type.isOwn)) return "";
    return `${this.use(type)}.isReady||${this.call(initialize, this.use(type))};`;
  }
}
