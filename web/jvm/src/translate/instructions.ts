// The JavaScript for each instruction (JVMS 6). `jsr`, `ret`, `swap` and `nop` have none, as javac never writes them.

import { classNamed, isSubtype, literal, load, resolveField, resolveMethod, selectorOf } from "../classes.ts";
import { ACC, TAG } from "../classfile.ts";
import { parametersOf, resultOf, slotsOf } from "../descriptors.ts";
import { noteOrigin } from "../exceptions.ts";
import { refuseCall } from "../natives/lacking.ts";
import { accessVariable } from "../natives/unsafe.ts";
import { intern, isInstance, mirrorOf, newArray, newMultiArray } from "../objects.ts";
import * as checks from "./checks.ts";
import { linkCallSite } from "./dynamic.ts";
import type { Emitter } from "./emitter.ts";
import { MNEMONICS } from "./opcodes.ts";

/** A rule gets the groups of the pattern that matched the mnemonic. A group that took no part is empty. */
type Rule = (emit: Emitter, ...groups: string[]) => string;

/** By opcode. */
export const TRANSLATIONS: (((emit: Emitter) => string) | undefined)[] = [];

function on(pattern: string, rule: Rule): void {
  const whole = new RegExp(`^(?:${pattern})$`);
  MNEMONICS.forEach((mnemonic, opcode) => {
    const groups = whole.exec(mnemonic)?.map((group: string | undefined) => group ?? "");
    if (groups) TRANSLATIONS[opcode] = (emit) => rule(emit, groups[1], groups[2], groups[3]);
  });
}

/** The slots that a value takes, by the letter of its type at the start of a mnemonic. */
const slots = (type: string) => (type === "l" || type === "d" ? 2 : 1);

// Constants

on("aconst_null", (emit) => emit.push(1, "null"));
on("([ilfd])const_(m?\\d)", (emit, type, value) =>
  emit.push(slots(type), value.replace("m", "-") + (type === "l" ? "n" : "")),
);
on("([bs])ipush", (emit, size) => emit.push(1, String(emit.signed(size === "b" ? 1 : 2))));
on("ldc(2?)(_w)?", (emit, isLong, isWide) => {
  const [{ file }, index] = [emit, emit.unsigned(isWide ? 2 : 1)];
  if (file.tag(index) === TAG.CLASS) return emit.push(1, emit.call(mirrorOf, emit.use(classNamed(file.name(index)))));
  const value = file.constant(index);
  return emit.push(isLong ? 2 : 1, typeof value === "string" ? emit.use(intern(value)) : literal(value));
});

// Local variables and the stack

on("([ilfda])load_?(\\d?)", (emit, type, number) => emit.push(slots(type), emit.local(number)));
on("([ilfda])store_?(\\d?)", (emit, type, number) => `${emit.local(number)}=${emit.pop(slots(type))};`);
on("iinc", (emit) => {
  const local = emit.local();
  return `${local}=${local}+(${emit.signed(emit.operandBytes)})|0;`;
});
on("pop(2?)", (emit, isTwo) => {
  emit.pop(isTwo ? 2 : 1);
  return "";
});
on("dup(2?)(?:_x(\\d))?", ({ current }, isTwo, skipped) => {
  const [{ depth }, count, under] = [current, isTwo ? 2 : 1, Number(skipped)];
  const sources = (current.sources = Array.from({ length: depth }, (_, slot) => slot));
  sources.splice(depth - count - under, 0, ...sources.slice(-count));
  current.depthAfter += count;
  // From the top down, so the copy that goes under is taken from the one on top.
  const moves = sources.map((from, to) => (from === to ? "" : `s${to}=s${from > to ? from + count : from};`));
  return moves.reverse().join("");
});

// Arithmetic

const OPERATORS: Record<string, string> = { add: "+", sub: "-", mul: "*", div: "/", rem: "%" };
const BITWISE: Record<string, string> = { and: "&", or: "|", xor: "^", shl: "<<", shr: ">>", ushr: ">>>" };

/** Cuts a result down to its type. */
function narrow(type: string, value: string): string {
  if (type === "i") return `(${value})|0`;
  return type === "l" ? `BigInt.asIntN(64,${value})` : type === "f" ? `Math.fround(${value})` : value;
}

on("([ilfd])(add|sub|mul|div|rem)", (emit, type, name) => {
  const [right, left] = [emit.pop(slots(type)), emit.pop(slots(type))];
  const value = type === "i" && name === "mul" ? `Math.imul(${left},${right})` : left + OPERATORS[name] + right;
  const isChecked = (type === "i" || type === "l") && (name === "div" || name === "rem");
  const check = isChecked ? `if(!${right})${emit.call(checks.throwDivisionByZero)};` : "";
  return check + emit.push(slots(type), narrow(type, value));
});
on("([ilfd])neg", (emit, type) => emit.push(slots(type), narrow(type, `-${emit.pop(slots(type))}`)));
on("([il])(and|or|xor)", (emit, type, name) =>
  emit.push(slots(type), emit.pop(slots(type)) + BITWISE[name] + emit.pop(slots(type))),
);
on("([il])(shl|shr|ushr)", (emit, type, name) => {
  const [count, value] = [emit.pop(), emit.pop(slots(type))];
  if (type === "i") return emit.push(1, narrow(type, value + BITWISE[name] + count));
  const start = name === "ushr" ? `BigInt.asUintN(64,${value})>>` : value + BITWISE[name];
  return emit.push(2, narrow(type, `${start}BigInt(${count}&63)`));
});
on("([ilfd])2([ilfdbcs])", (emit, from, to) => emit.push(slots(to), converted(emit, emit.pop(slots(from)), from, to)));

function converted(emit: Emitter, value: string, from: string, to: string): string {
  switch (to) {
    case "b":
      return `${value}<<24>>24`;
    case "s":
      return `${value}<<16>>16`;
    case "c":
      return `${value}&65535`;
    case "i":
      return from === "l" ? `Number(BigInt.asIntN(32,${value}))` : emit.call(checks.doubleToInt, value);
    case "l":
      return from === "i" ? `BigInt(${value})` : emit.call(checks.doubleToLong, value);
    case "f":
      return from === "l" ? emit.call(checks.longToFloat, value) : narrow(to, value);
    default:
      return `Number(${value})`;
  }
}

on("([lfd])cmp([lg]?)", (emit, type, ifNaN) => {
  const [right, left] = [emit.pop(slots(type)), emit.pop(slots(type))];
  return emit.push(1, `${left}>${right}?1:${left}<${right}?-1:${left}===${right}?0:${ifNaN === "g" ? 1 : -1}`);
});

// Control

const TESTS: Record<string, string> = { eq: "===", ne: "!==", lt: "<", ge: ">=", gt: ">", le: "<=" };

on("if(_[ia]cmp)?(eq|ne|lt|ge|gt|le)", (emit, hasTwo, test) => {
  const right = hasTwo ? emit.pop() : "0";
  return `if(${emit.pop()}${TESTS[test]}${right})${emit.jump(emit.signed(2))}`;
});
on("if(non)?null", (emit, not) => `if(${emit.pop()}${not ? "!==" : "==="}null)${emit.jump(emit.signed(2))}`);
on("goto(_w)?", (emit, isWide) => {
  emit.current.fallsThrough = false;
  return emit.jump(emit.signed(isWide ? 4 : 2));
});
on("(table|lookup)switch", (emit, kind) => {
  emit.current.fallsThrough = false;
  emit.position = Math.ceil(emit.position / 4) * 4;
  const [value, otherwise] = [emit.pop(), emit.signed(4)];
  const low = kind === "table" ? emit.signed(4) : 1;
  const count = emit.signed(4) - low + 1;
  let cases = "";
  for (let index = 0; index < count; index++) {
    const [match, offset] = [kind === "table" ? low + index : emit.signed(4), emit.signed(4)];
    if (offset !== otherwise) cases += `case ${match}:${emit.jump(offset)}`;
  }
  return `switch(${value}){${cases}}${emit.jump(otherwise)}`;
});
on("([ilfda]?)return", (emit, type) => {
  emit.current.fallsThrough = false;
  return type ? `return ${emit.pop(slots(type))};` : "return;";
});
on("athrow", (emit) => {
  emit.current.fallsThrough = false;
  const exception = emit.popObject();
  return `${exception}.type;throw ${exception};`;
});
// Only one thread ever runs, so a lock is always free.
on("monitor(?:enter|exit)", (emit) => `${emit.popObject()}.type;`);

// Arrays

function popItem(emit: Emitter): { check: string; array: string; item: string } {
  const [index, array] = [emit.pop(), emit.popObject()];
  const check = `if(${index}>>>0>=${array}.items.length)${emit.call(checks.throwOutOfBounds, array, index)};`;
  return { check, array, item: `${array}.items[${index}]` };
}

on("([ilfdabcs])aload", (emit, type) => {
  const { check, item } = popItem(emit);
  return check + emit.push(slots(type), item);
});
on("([ilfdabcs])astore", (emit, type) => {
  const [value, { check, array, item }] = [emit.pop(slots(type)), popItem(emit)];
  return `${check}${type === "a" ? `${emit.call(checks.checkStore, array, value)};` : ""}${item}=${value};`;
});
on("arraylength", (emit) => emit.push(1, `${emit.popObject()}.items.length`));
on("(a?)newarray", (emit, ofReferences) => {
  // The codes of the primitive types start at 4.
  const component = ofReferences ? readClass(emit).descriptor : "ZCFDBSIJ"[emit.unsigned(1) - 4];
  return emit.push(1, emit.call(newArray, emit.use(classNamed(`[${component}`)), emit.pop()));
});
on("multianewarray", (emit) => {
  const type = emit.use(readClass(emit));
  const lengths = Array.from({ length: emit.unsigned(1) }, () => emit.pop()).reverse();
  return emit.push(1, emit.call(newMultiArray, type, ...lengths));
});

// Objects

const readClass = (emit: Emitter) => classNamed(emit.file.name(emit.unsigned(2)));

on("new", (emit) => {
  const type = readClass(emit);
  return emit.initialize(type) + emit.push(1, `new ${emit.use(type)}.Instance`);
});
on("checkcast", (emit) => `${emit.call(checks.checkCast, `s${emit.current.depth - 1}`, emit.use(readClass(emit)))};`);
on("instanceof", (emit) => emit.push(1, `${emit.call(isInstance, emit.pop(), emit.use(readClass(emit)))}?1:0`));
on("(get|put)(static|field)", (emit, action, kind) => {
  const { owner, name, descriptor } = emit.file.member(emit.unsigned(2));
  const field = resolveField(owner, name);
  const value = action === "put" ? emit.pop(slotsOf(descriptor)) : undefined;
  const place = `${kind === "static" ? emit.use(field.owner.statics) : emit.popObject()}.${field.key}`;
  const access = value ? `${place}=${value};` : emit.push(slotsOf(descriptor), place);
  return kind === "static" ? emit.initialize(field.owner) + access : access;
});

// Calls

function popArguments(emit: Emitter, descriptor: string): string[] {
  emit.current.mayThrow = true;
  const types = parametersOf(descriptor).reverse();
  return types.map((type) => emit.pop(slotsOf(type))).reverse();
}

/** Since Java 11, `invokevirtual` also calls the private methods of a class's nest, which share its outermost name. */
function isPrivate({ method }: Emitter, owner: string, signature: string): boolean {
  if (owner.split("$", 1)[0] !== method.owner.name.split("$", 1)[0]) return false;
  return ((load(classNamed(owner)).methods.get(signature)?.flags ?? 0) & ACC.PRIVATE) !== 0;
}

on("invoke(virtual|special|static|interface)", (emit, kind) => {
  const member = emit.file.member(emit.unsigned(2));
  if (kind === "interface") emit.position += 2;
  if (emit.method.owner.isOwn) refuseCall(member);
  const { owner, name, descriptor } = member;
  const [signature, result] = [name + descriptor, slotsOf(resultOf(descriptor))];
  const values = popArguments(emit, descriptor);
  if (kind === "static") {
    const target = resolveMethod(owner, signature);
    return emit.initialize(target.owner) + emit.push(result, `${emit.use(target)}.run(${values.join()})`);
  }
  const receiver = name === "<init>" ? emit.pop() : emit.popObject();
  const all = [receiver, ...values].join();
  // These take arguments of any type, and so have no one descriptor (JVMS 2.9.3).
  if (owner === "java/lang/invoke/VarHandle" && /^(get|set|compareAnd|weakCompareAnd)/.test(name)) {
    return emit.push(result, emit.call(accessVariable, JSON.stringify(name), all));
  }
  if (kind !== "special" && !isPrivate(emit, owner, signature)) {
    return emit.push(result, `${receiver}.${selectorOf(signature)}(${all})`);
  }
  const target = resolveMethod(owner, signature);
  const call = emit.push(result, `${emit.use(target)}.run(${all})`);
  if (name !== "<init>") return `${receiver}.type;${call}`;
  const isException = emit.method.owner.isOwn && isSubtype(target.owner, classNamed("java/lang/Throwable"));
  return isException ? `${call}${emit.call(noteOrigin, receiver, emit.use(emit.method), emit.current.pc)};` : call;
});
on("invokedynamic", (emit) => {
  const site = emit.file.callSite(emit.unsigned(2));
  emit.position += 2;
  const target = emit.use(linkCallSite(emit.method.owner, emit.file, site));
  return emit.push(slotsOf(resultOf(site.descriptor)), `${target}(${popArguments(emit, site.descriptor).join()})`);
});
