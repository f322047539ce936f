// Turns a method's bytecode into a JavaScript function, which the browser then compiles as it would any other.
//
//   function (l0) {
//     var p = 0, n = 0, s0, s1;            // p is the label to go to, and n the pc of what may throw
//     try { for (;;) switch (p) { case 0: s0 = l0; n = 1; s0 = s0.$size; ... } }
//     catch (e) { unwind(e, method, n) }
//   }

import { evaluate, type Method } from "../classes.ts";
import { ACC } from "../classfile.ts";
import { parametersOf, slotsOf } from "../descriptors.ts";
import { findHandler, unwind } from "../exceptions.ts";
import type { Callable } from "../objects.ts";
import { missing, Stop } from "../stop.ts";
import { Emitter, type Instruction } from "./emitter.ts";
import { TRANSLATIONS } from "./instructions.ts";

/** Each instruction that can be reached, at its `pc`. */
export function decode(emit: Emitter): (Instruction | undefined)[] {
  const instructions = new Array<Instruction | undefined>(emit.code.length);
  // A handler starts with its exception on the stack.
  const waiting = [...emit.code.handlers.map(({ target }) => ({ pc: target, depth: 1 })), { pc: 0, depth: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (instructions[next.pc]) continue;
    const translation = TRANSLATIONS[emit.begin(next.pc, next.depth)];
    const instruction = (instructions[next.pc] = emit.current);
    try {
      instruction.text = translation ? translation(emit) : missing(instruction.mnemonic);
    } catch (error) {
      // What the machine lacks matters only if the program gets there.
      if (!(error instanceof Stop)) throw error;
      Object.assign(instruction, { text: `throw ${emit.use(error)};`, mayThrow: true, fallsThrough: false });
    }
    if (instruction.fallsThrough) instruction.successors.push(emit.position);
    for (const pc of instruction.successors) waiting.push({ pc, depth: instruction.depthAfter });
  }
  return instructions;
}

/** The local variable in which each argument arrives, the receiver first. */
export function parameterSlots({ flags, descriptor }: Method): number[] {
  const slots = flags & ACC.STATIC ? [] : [0];
  let next = slots.length;
  for (const type of parametersOf(descriptor)) {
    slots.push(next);
    next += slotsOf(type);
  }
  return slots;
}

export function translate(method: Method): Callable {
  const emit = new Emitter(method);
  const { handlers, maxLocals, maxStack } = emit.code;
  const labelOfHandler = Object.fromEntries(handlers.map(({ target }) => [target, emit.label(target)]));
  const instructions = decode(emit);

  let [body, mayThrow, jumps] = [emit.poll(), method.owner.isOwn, handlers.length > 0];
  for (const instruction of instructions) {
    if (!instruction) continue;
    const { pc, text, successors, fallsThrough } = instruction;
    if (pc > 0 && emit.labels.has(pc)) body += `case ${emit.label(pc)}:`;
    body += instruction.mayThrow ? `n=${pc};${text}` : text;
    mayThrow ||= instruction.mayThrow;
    jumps ||= successors.length > Number(fallsThrough);
  }
  if (jumps) body = `for(;;)switch(p){case 0:${body}}`;
  if (handlers.length > 0) {
    const found = emit.call(findHandler, "e", emit.use(method), "n");
    body = `for(;;)try{${body}}catch(e){e=${found};s0=e[0];p=${emit.use(labelOfHandler)}[e[1]]}`;
  } else if (mayThrow) {
    body = `try{${body}}catch(e){${emit.call(unwind, "e", emit.use(method), "n")}}`;
  }

  const parameters = parameterSlots(method);
  let variables = "p=0,n=0";
  for (let slot = 0; slot < maxLocals; slot++) if (!parameters.includes(slot)) variables += `,l${slot}`;
  for (let slot = 0; slot < maxStack; slot++) variables += `,s${slot}`;
  const text = `function(${parameters.map((slot) => `l${slot}`).join()}){var ${variables};${body}}`;
  return evaluate(text, [...emit.constants.values()], [...emit.constants.keys()]);
}
