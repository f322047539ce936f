// Loading, linking and initialising classes (JVMS 5).

import { ACC, type Attributes, ClassFile, type Declaration } from "./classfile.ts";
import { bytesOf, defaultOf, dotted, PRIMITIVES } from "./descriptors.ts";
import { isThrowable, raise, throwNew } from "./exceptions.ts";
import type { Library } from "./library.ts";
import { budget } from "./limits.ts";
import { implementationOf } from "./natives/table.ts";
import { type Callable, construct, type Fields, intern, type JavaObject, type Selector } from "./objects.ts";
import { missing, unsupported } from "./stop.ts";

export interface Field extends Declaration {
  owner: JavaClass;
  /** The property that holds the field, in an object or in its class's `statics`. */
  key: keyof Fields;
}

export class Method implements Declaration {
  readonly flags: number;
  readonly name: string;
  readonly descriptor: string;
  readonly attributes: Attributes;
  /** How many bytes will have been allocated when this method next weighs the heap. */
  weighAt = 0;

  constructor(
    readonly owner: JavaClass,
    declaration: Declaration,
  ) {
    this.flags = declaration.flags;
    this.name = declaration.name;
    this.descriptor = declaration.descriptor;
    this.attributes = declaration.attributes;
  }

  /** The method as a function. It is made at the first call, as most methods are never called. */
  get run(): Callable {
    const value = implementationOf(this);
    Object.defineProperty(this, "run", { value });
    return value;
  }
}

/** A class, an interface, an array type or a primitive type. Until it is loaded it is little more than a name. */
export class JavaClass {
  isLoaded = false;
  /** True from the start of its initialisation. Translated code looks here before each use. */
  isReady = false;
  initialization: "none" | "begun" | "done" | "failed" = "none";
  flags: number = ACC.PUBLIC | ACC.FINAL | ACC.ABSTRACT;
  file?: ClassFile;
  superclass?: JavaClass;
  interfaces: JavaClass[] = [];
  /** The class itself, and all that it extends or implements. */
  supertypes = new Set<JavaClass>([this]);
  fields = new Map<string, Field>();
  /** By name and descriptor. */
  methods = new Map<string, Method>();
  /** Inherited fields are included. */
  instanceFields: Field[] = [];
  instanceBytes = 16;
  statics: Fields = {};
  /** The prototype of the class's instances, which holds the virtual methods. */
  prototype = {} as JavaObject;
  /** Makes an instance with its fields at their defaults, once the class is ready. */
  Instance!: new () => JavaObject;
  /** The type of the items, if this is an array type. */
  component?: JavaClass;
  /** Its `java.lang.Class`. */
  mirror?: JavaObject;

  constructor(
    readonly name: string,
    readonly descriptor: string,
    /** Whether it is the program's, and not the library's. */
    readonly isOwn: boolean,
  ) {}

  get isInterface(): boolean {
    return (this.flags & ACC.INTERFACE) !== 0;
  }
}

/** The classes of one compiled source. */
export class Program {
  readonly classes = new Map<string, JavaClass>();

  constructor(readonly files: Map<string, Uint8Array>) {}

  /** Makes its statics fresh. What has been translated is kept. */
  reset(): void {
    for (const type of this.classes.values()) {
      type.mirror = undefined;
      if (!type.file) continue;
      [type.isReady, type.initialization] = [false, "none"];
      resetStatics(type);
      for (const method of type.methods.values()) method.weighAt = 0;
    }
  }
}

/** Where classes come from. The library's are loaded once, and shared by all programs and by javac. */
export const classPath = {} as { library: Library; program: Program };
const libraryClasses = new Map<string, JavaClass>();
const selectors = new Map<string, Selector>();

/** The property under which a virtual method is found. `signature` is its name and descriptor. */
export function selectorOf(signature: string): Selector {
  let selector = selectors.get(signature);
  if (!selector) selectors.set(signature, (selector = `m${selectors.size}`));
  return selector;
}

/** `name` is as in a class file: `java/lang/String`, or `[I`. */
export function classNamed(name: string): JavaClass {
  const { classes, files } = classPath.program;
  const known = files.has(name) ? classes.get(name) : (libraryClasses.get(name) ?? classes.get(name));
  if (known) return known;
  const type = name.startsWith("[") ? arrayClass(name) : new JavaClass(name, `L${name};`, files.has(name));
  (type.isOwn ? classes : libraryClasses).set(name, type);
  return type;
}

export function classOf(descriptor: string): JavaClass {
  const primitive = PRIMITIVES[descriptor];
  if (!primitive) return classNamed(descriptor.startsWith("L") ? descriptor.slice(1, -1) : descriptor);
  const type = libraryClasses.get(primitive.name) ?? new JavaClass(primitive.name, descriptor, false);
  libraryClasses.set(primitive.name, type);
  return withoutFile(type);
}

function arrayClass(name: string): JavaClass {
  const component = classOf(name.slice(1));
  const type = new JavaClass(name, name, component.isOwn);
  type.component = component;
  inherit(type, "java/lang/Object", ["java/lang/Cloneable", "java/io/Serializable"]);
  return withoutFile(type);
}

/** Such a class has nothing to load or to initialise. */
export function withoutFile(type: JavaClass): JavaClass {
  [type.isLoaded, type.isReady, type.initialization] = [true, true, "done"];
  return type;
}

export function fileOf(name: string): Uint8Array | undefined {
  return classPath.program.files.get(name) ?? classPath.library.find(name);
}

export function load(type: JavaClass): JavaClass {
  if (type.isLoaded) return type;
  const file = new ClassFile(fileOf(type.name) ?? missing(dotted(type.name)));
  [type.file, type.flags] = [file, file.flags];
  inherit(type, file.superclass, file.interfaces);
  for (const declaration of file.fields) declareField(type, declaration);
  resetStatics(type);
  const bytes = type.instanceFields.reduce((sum, { descriptor }) => sum + bytesOf(descriptor), 12);
  type.instanceBytes = Math.ceil(bytes / 8) * 8;
  for (const method of file.methods) type.methods.set(method.name + method.descriptor, new Method(type, method));
  link(type);
  type.isLoaded = true;
  return type;
}

export function inherit(type: JavaClass, superclass: string | undefined, interfaces: string[]): void {
  type.superclass = superclass === undefined ? undefined : load(classNamed(superclass));
  type.interfaces = interfaces.map((name) => load(classNamed(name)));
  type.instanceFields = [...(type.superclass?.instanceFields ?? [])];
  for (const parent of [type.superclass, ...type.interfaces]) {
    for (const supertype of parent?.supertypes ?? []) type.supertypes.add(supertype);
  }
}

function declareField(owner: JavaClass, declaration: Declaration): void {
  const plain = declaration.name.replace(/[^\w$]/g, (letter) => `$${letter.charCodeAt(0)}$`);
  const field: Field = { ...declaration, owner, key: `$${plain}` };
  if (!(field.flags & ACC.STATIC)) {
    // A field may hide a superclass's field of the same name, and an instance then holds both.
    while (owner.instanceFields.some(({ key }) => key === field.key)) field.key = `${field.key}$`;
    owner.instanceFields.push(field);
  }
  owner.fields.set(field.name, field);
}

function resetStatics({ fields, statics }: JavaClass): void {
  for (const { flags, key, descriptor } of fields.values())
    if (flags & ACC.STATIC) statics[key] = defaultOf(descriptor);
}

function isVirtual({ flags, name }: Method): boolean {
  return !(flags & (ACC.PRIVATE | ACC.STATIC | ACC.ABSTRACT)) && name !== "<init>";
}

/** Fills the prototype, so that JavaScript's own look-up selects a virtual method. */
export function link(type: JavaClass): void {
  const { superclass } = type;
  const prototype = (type.prototype = Object.create(superclass?.prototype ?? null) as JavaObject);
  prototype.type = type;
  if (type.isInterface) return;
  const add = (signature: string, method: Method) => {
    const selector = selectorOf(signature);
    prototype[selector] = (...values) => (prototype[selector] = method.run)(...values);
  };
  for (const [signature, method] of type.methods) {
    if (!isVirtual(method)) continue;
    if (type.isOwn) refuseFalseOverride(type, signature);
    add(signature, method);
  }
  for (const supertype of type.supertypes) {
    if (!supertype.isInterface || superclass?.supertypes.has(supertype)) continue;
    for (const [signature, method] of supertype.methods) {
      if (isVirtual(method) && findMethod(type, signature) === method) add(signature, method);
    }
  }
}

/** Java does not override a package-private method of another package, but a prototype would. */
function refuseFalseOverride({ superclass }: JavaClass, signature: string): void {
  const inherited = superclass && findMethod(superclass, signature);
  if (
    inherited &&
    !inherited.owner.isOwn &&
    isVirtual(inherited) &&
    !(inherited.flags & (ACC.PUBLIC | ACC.PROTECTED))
  ) {
    unsupported(`${dotted(inherited.owner.name)}.${inherited.name}`);
  }
}

/** In the class or a superclass, or else the most specific default method. The class must be loaded. */
export function findMethod(type: JavaClass, signature: string): Method | undefined {
  for (let next: JavaClass | undefined = type; next; next = next.superclass) {
    const method = next.methods.get(signature);
    if (method) return method;
  }
  let best: Method | undefined;
  for (const { methods, supertypes } of type.supertypes) {
    const method = methods.get(signature);
    if (method && isVirtual(method) && (!best || supertypes.has(best.owner))) best = method;
  }
  return best;
}

export function resolveMethod(owner: string, signature: string): Method {
  return findMethod(load(classNamed(owner)), signature) ?? missing(`${dotted(owner)}.${signature}`);
}

export function resolveField(owner: string, name: string): Field {
  const find = (type?: JavaClass): Field | undefined =>
    type && (type.fields.get(name) ?? type.interfaces.map(find).find(Boolean) ?? find(type.superclass));
  return find(load(classNamed(owner))) ?? missing(`${dotted(owner)}.${name}`);
}

export function isSubtype(type: JavaClass, of: JavaClass): boolean {
  if (type === of || load(type).supertypes.has(of)) return true;
  return type.component !== undefined && of.component !== undefined && isSubtype(type.component, of.component);
}

export function initialize(type: JavaClass): JavaClass {
  if (type.isReady) return type;
  if (type.initialization === "failed") {
    throwNew("java/lang/NoClassDefFoundError", `Could not initialize class ${dotted(type.name)}`);
  }
  const { file, superclass } = load(type);
  if (!Object.hasOwn(type.prototype, "constructor")) type.Instance = instanceMaker(type);
  [type.isReady, type.initialization] = [true, "begun"];
  try {
    for (const { flags, key, attributes } of type.fields.values()) {
      if (!file || !(flags & ACC.STATIC) || attributes.ConstantValue === undefined) continue;
      const value = file.constant(file.u2(attributes.ConstantValue));
      type.statics[key] = typeof value === "string" ? intern(value) : value;
    }
    if (superclass) initialize(superclass);
    for (const other of type.isInterface ? [] : type.supertypes) {
      if (other.isOwn && other.isInterface && [...other.methods.values()].some(isVirtual)) initialize(other);
    }
    type.methods.get("<clinit>()V")?.run();
    type.initialization = "done";
    return type;
  } catch (thrown) {
    type.isReady = false;
    // The end of a run may have cut short a library class's initialiser, and the next run must try it again.
    type.initialization = type.isOwn ? "failed" : "none";
    if (!isThrowable(thrown) || isSubtype(thrown.type, classNamed("java/lang/Error"))) throw thrown;
    raise(construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", thrown));
  }
}

/** A constructor of its own for each class gives all its instances one shape, which is what makes them fast. */
export function instanceMaker({ instanceFields, instanceBytes, prototype }: JavaClass): new () => JavaObject {
  const fields = instanceFields.map(({ key, descriptor }) => `this.${key}=${literal(defaultOf(descriptor))};`);
  const text = `function(){budget.allocated+=${instanceBytes};this.mark=0;${fields.join("")}}`;
  const Instance = evaluate(text, ["budget"], [budget]) as unknown as new () => JavaObject;
  Instance.prototype = Object.assign(prototype, { constructor: Instance });
  return Instance;
}

/** The JavaScript for this value. */
export function literal(value: number | bigint | null): string {
  return typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
}

/** Makes a function from its text, in which `names` stand for `values`. */
export function evaluate(text: string, names: string[], values: unknown[]): Callable {
  // The brackets have it compiled at once. Without them it would be parsed twice.
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  const make = new Function(names.join(), `"use strict";return(${text})`) as (...values: unknown[]) => Callable;
  return make(...values);
}
