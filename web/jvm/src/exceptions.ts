// Java's exceptions are thrown as JavaScript's. No list of frames is kept, so a stack trace grows as it unwinds.

import { classNamed, JavaClass, type Method } from "./classes.ts";
import { dotted, simpleName } from "./descriptors.ts";
import { arrayOf, construct, isInstance, type JavaObject, javaString } from "./objects.ts";
import { Missing, Stop } from "./stop.ts";
import { codeOf, memberAt } from "./translate/emitter.ts";
import { describeNull } from "./translate/nulls.ts";

/** As in HotSpot. */
const MOST_FRAMES = 1024;

interface Frame {
  method: Method;
  pc: number;
}

export interface Throwable extends JavaObject {
  frames?: Frame[];
  /** The method that has made it, or caught it, and so is the last of its frames already. */
  heldBy?: Method;
}

export function isThrowable(thrown: unknown): thrown is Throwable {
  return (thrown as Partial<Throwable> | null)?.type instanceof JavaClass;
}

export function raise(exception: JavaObject): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error
  throw exception;
}

export function newThrowable(name: string, message?: string): Throwable {
  return construct(name, "(Ljava/lang/String;)V", message === undefined ? null : javaString(message));
}

export function throwNew(name: string, message?: string): never {
  raise(newThrowable(name, message));
}

/** A trace starts where the exception is made, which need not be where it is thrown. */
export function noteOrigin(exception: Throwable, method: Method, pc: number): void {
  exception.frames = [{ method, pc }];
  exception.heldBy = method;
}

/** Translated code never tests for null, and leaves that to JavaScript. Every browser's words for it have "null". */
export function isNullAccess(thrown: unknown): boolean {
  return thrown instanceof TypeError && /\bnull\b/.test(thrown.message);
}

/** Adds a frame to what was thrown in it. What is no exception of Java's is thrown on. */
function addFrame(thrown: unknown, method: Method, pc: number): Throwable {
  if (thrown instanceof Missing && method.owner.isOwn) {
    const used = memberAt(method, pc);
    const name = used && `${simpleName(used.owner)}.${used.name}`.replace(/(.*)\.<init>/, "new $1");
    throw new Stop(name ? { unsupported: name } : thrown.ending);
  }
  const exception = isNullAccess(thrown)
    ? newThrowable("java/lang/NullPointerException", describeNull(method, pc))
    : thrown;
  if (!isThrowable(exception)) throw exception;
  exception.frames ??= [];
  if (exception.heldBy !== method && exception.frames.length < MOST_FRAMES) exception.frames.push({ method, pc });
  exception.heldBy = undefined;
  return exception;
}

/** For a method without handlers. */
export function unwind(thrown: unknown, method: Method, pc: number): never {
  raise(addFrame(thrown, method, pc));
}

/** The exception and the `pc` of its handler, if the method has one for it. */
export function findHandler(thrown: unknown, method: Method, pc: number): [Throwable, number] {
  const exception = addFrame(thrown, method, pc);
  const handler = codeOf(method).code.handlers.find(
    ({ start, end, catchType }) =>
      pc >= start && pc < end && (!catchType || isInstance(exception, classNamed(catchType))),
  );
  if (!handler) raise(exception);
  exception.heldBy = method;
  return [exception, handler.target];
}

function lineOf({ method, pc }: Frame): number {
  const { file, code } = codeOf(method);
  const before = file.table(code.attributes.LineNumberTable, 2).filter(([start]) => start <= pc);
  return before.sort(([one], [other]) => one - other).at(-1)?.[1] ?? -1;
}

/** Its `StackTraceElement[]`, as far as it has unwound. */
export function stackTraceOf({ frames = [] }: Throwable): JavaObject {
  const elements = frames.map((frame) => {
    const { owner, name } = frame.method;
    const [loader, module, version] = [undefined, owner.isOwn ? undefined : "java.base", undefined];
    const texts = [loader, module, version, dotted(owner.name), name, owner.file?.textAttribute("SourceFile")];
    const values = [...texts.map((text) => (text === undefined ? null : javaString(text))), lineOf(frame)];
    return construct("java/lang/StackTraceElement", `(${"Ljava/lang/String;".repeat(6)}I)V`, ...values);
  });
  return arrayOf("java/lang/StackTraceElement", elements);
}
