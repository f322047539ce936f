// The three things that javac uses `invokedynamic` for: joining strings, a record's methods, and lambdas.
// Each is made directly, as the library's own way needs method handles and a class generator.

import * as classes from "../classes.ts";
import { classNamed, classOf, JavaClass, resolveField, resolveMethod, selectorOf } from "../classes.ts";
import { ACC, type ClassFile } from "../classfile.ts";
import { isReference, OBJECT, parametersOf, resultOf } from "../descriptors.ts";
import { isNullAccess, throwNew } from "../exceptions.ts";
import { checkArraySize } from "../limits.ts";
import { refuseCall } from "../natives/lacking.ts";
import * as objects from "../objects.ts";
import { type Callable, convert, invoke, type JavaObject, javaString, textOf, type Value } from "../objects.ts";
import { unsupported } from "../stop.ts";
import { checkCast } from "./checks.ts";

type CallSite = ReturnType<ClassFile["callSite"]>;

/** Kinds of method handle (JVMS 5.4.3.5). */
const REF = { VIRTUAL: 5, STATIC: 6, NEW: 8, INTERFACE: 9 };
/** The flags of `LambdaMetafactory.altMetafactory`. */
const FLAG = { SERIALIZABLE: 1, MARKERS: 2, BRIDGES: 4 };

let lambdas = 0;

export function linkCallSite(caller: JavaClass, file: ClassFile, site: CallSite): Callable {
  switch (site.bootstrap.owner) {
    case "java/lang/invoke/StringConcatFactory":
      return concatenation(file, site);
    case "java/lang/runtime/ObjectMethods":
      return recordMethod(caller, file, site);
    case "java/lang/invoke/LambdaMetafactory": {
      // Many a lambda of the library's is never reached.
      let make: Callable | undefined;
      return (...captured) => (make ??= lambdaFactory(caller, file, site))(...captured);
    }
    default:
      return unsupported(site.bootstrap.owner);
  }
}

/** As `String.valueOf`. */
function stringOf(value: Value, descriptor: string): JavaObject {
  if (typeof value === "object") {
    const string = value && objects.invokeVirtual(value, "toString()Ljava/lang/String;");
    return (string as JavaObject | null) ?? javaString("null");
  }
  if (descriptor === "C") return javaString(String.fromCharCode(Number(value)));
  if ("BSIJ".includes(descriptor)) return javaString(String(value));
  return invoke("java/lang/String", `valueOf(${descriptor})Ljava/lang/String;`, value) as JavaObject;
}

function join(strings: JavaObject[]): JavaObject {
  if (strings.some((string) => string.$coder)) return javaString(strings.map(textOf).join(""));
  const parts = strings.map(objects.bytesOfString);
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  checkArraySize(length, 0);
  const bytes = new Int8Array(length);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return objects.stringOfBytes(bytes, false);
}

function concatenation(file: ClassFile, { descriptor, constants }: CallSite): Callable {
  const [types, [recipe, ...texts]] = [parametersOf(descriptor), constants.map((index) => file.name(index))];
  let [nextValue, nextText] = [0, 0];
  // In a recipe, \1 stands for the next argument and \2 for the next constant.
  // eslint-disable-next-line no-control-regex
  const parts = (recipe.match(/[\x01\x02]|[^\x01\x02]+/g) ?? []).map((part) =>
    part === "\x01" ? nextValue++ : javaString(part === "\x02" ? texts[nextText++] : part),
  );
  return (...values) =>
    join(parts.map((part) => (typeof part === "number" ? stringOf(values[part], types[part]) : part)));
}

function recordMethod(record: JavaClass, file: ClassFile, { name, constants }: CallSite): Callable {
  const fields = constants.slice(2).map((index) => resolveField(record.name, file.methodHandle(index).name));
  const boxed = (object: Value) =>
    fields.map(({ key, descriptor }) => convert((object as JavaObject)[key], descriptor, OBJECT));
  if (name === "toString") {
    return (object) => {
      const title = objects.invokeVirtual(objects.mirrorOf(record), "getSimpleName()Ljava/lang/String;");
      const parts = boxed(object).map((value, index) => `${fields[index].name}=${textOf(stringOf(value, OBJECT))}`);
      return javaString(`${textOf(title as JavaObject)}[${parts.join(", ")}]`);
    };
  }
  if (name === "hashCode") {
    const hash = (value: Value) => invoke("java/util/Objects", `hashCode(${OBJECT})I`, value) as number;
    return (object) => boxed(object).reduce<number>((sum, value) => (Math.imul(sum, 31) + hash(value)) | 0, 0);
  }
  return (object, other) => {
    if (!objects.isInstance(other as JavaObject | null, record)) return 0;
    const theirs = boxed(other);
    const isEqual = (value: Value, index: number) =>
      invoke("java/util/Objects", `equals(${OBJECT}${OBJECT})Z`, value, theirs[index]);
    return Number(boxed(object).every(isEqual));
  };
}

/** Defines the lambda's class, whose fields are the values that it captures. */
function lambdaFactory(caller: JavaClass, file: ClassFile, site: CallSite): Callable {
  const [erased, , , flags, ...rest] = site.constants;
  const [interfaces, descriptors] = [[classOf(resultOf(site.descriptor)).name], [file.name(erased)]];
  const has = (flag: number) => site.bootstrap.name === "altMetafactory" && Number(file.constant(flags)) & flag;
  const nextList = () => rest.splice(0, 1 + Number(file.constant(rest[0]))).slice(1);
  if (has(FLAG.SERIALIZABLE)) interfaces.push("java/io/Serializable");
  if (has(FLAG.MARKERS)) interfaces.push(...nextList().map((index) => file.name(index)));
  if (has(FLAG.BRIDGES)) descriptors.push(...nextList().map((index) => file.name(index)));

  const name = `${caller.name}$$Lambda$${++lambdas}`;
  const type = new JavaClass(name, `L${name};`, caller.isOwn);
  type.flags = ACC.FINAL | ACC.SYNTHETIC;
  classes.inherit(type, "java/lang/Object", interfaces);
  parametersOf(site.descriptor).forEach((descriptor, index) => {
    type.instanceFields.push({ owner: type, flags: 0, name: "", descriptor, attributes: {}, key: `$${index}` });
  });
  classes.link(classes.withoutFile(type));
  const body = lambdaBody(caller, file, site);
  for (const descriptor of descriptors) type.prototype[selectorOf(site.name + descriptor)] = body;

  const Lambda = classes.instanceMaker(type);
  const only = type.instanceFields.length === 0 && new Lambda();
  return (...captured) => {
    const lambda = only || new Lambda();
    for (let index = 0; index < captured.length; index++) lambda[type.instanceFields[index].key] = captured[index];
    return lambda;
  };
}

/** A method reference that meets a null has no bytecode to take a message from. */
function rethrow(thrown: unknown): never {
  if (isNullAccess(thrown)) throwNew("java/lang/NullPointerException");
  throw thrown;
}

/** Passes what was captured, and then the arguments, to the method that implements the lambda. */
function lambdaBody(caller: JavaClass, file: ClassFile, site: CallSite): Callable {
  const [erased, exact] = [file.name(site.constants[0]), file.name(site.constants[2])];
  const handle = file.methodHandle(site.constants[1]);
  if (caller.isOwn) refuseCall(handle);
  const [{ kind }, owner, signature] = [
    handle,
    classes.load(classNamed(handle.owner)),
    handle.name + handle.descriptor,
  ];
  const [captured, given] = [parametersOf(site.descriptor), parametersOf(exact)];
  const from = [...captured, ...given];
  const to = [...(kind === REF.STATIC || kind === REF.NEW ? [] : [OBJECT]), ...parametersOf(handle.descriptor)];
  const fit = (value: string, from: string, to: string) =>
    from === to || (isReference(from) && isReference(to)) ? value : `convert(${value},"${from}","${to}")`;

  const parameters = given.map((_, index) => `a${index}`);
  const casts = parametersOf(erased).map((type, index) =>
    type === given[index] ? "" : `cast(a${index},types[${index}]);`,
  );
  const values = [...captured.map((_, index) => `lambda.$${index}`), ...parameters].map((value, index) =>
    fit(value, from[index], to[index]),
  );
  const isPrivate = (owner.methods.get(signature)?.flags ?? 0) & ACC.PRIVATE;
  const isVirtual = (kind === REF.VIRTUAL || kind === REF.INTERFACE) && !isPrivate;
  let call = `(method.owner.isReady||initialize(method.owner),method.run(${values.join()}))`;
  if (kind === REF.NEW) call = `(o=new(initialize(method.owner).Instance),method.run(${["o", ...values].join()}),o)`;
  if (isVirtual) call = `(o=${values[0]}).${selectorOf(signature)}(${["o", ...values.slice(1)].join()})`;
  const result = fit(call, kind === REF.NEW ? OBJECT : resultOf(handle.descriptor), resultOf(erased));

  const method = isVirtual ? undefined : resolveMethod(owner.name, signature);
  const scope = {
    method,
    types: given.map(classOf),
    initialize: classes.initialize,
    cast: checkCast,
    convert,
    rethrow,
  };
  const body = `var o;${casts.join("")}try{return ${result}}catch(e){rethrow(e)}`;
  return classes.evaluate(
    `function(${["lambda", ...parameters].join()}){${body}}`,
    Object.keys(scope),
    Object.values(scope),
  );
}
