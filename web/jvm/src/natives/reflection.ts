// Classes as objects, and as much reflection as the library and javac use.

import * as classes from "../classes.ts";
import { classNamed, classOf, type Field, initialize, type JavaClass, load, type Method } from "../classes.ts";
import { ACC } from "../classfile.ts";
import { dotted, OBJECT, parametersOf, PRIMITIVES, resultOf } from "../descriptors.ts";
import { isThrowable, raise, throwNew } from "../exceptions.ts";
import * as objects from "../objects.ts";
import { allocate, arrayOf, construct, convert, intern, javaString, mirrorOf, textOf } from "../objects.ts";
import type { Callable, Fields, JavaArray, JavaObject, Mirror, Value } from "../objects.ts";
import { missing } from "../stop.ts";
import { throwOutOfBounds } from "../translate/checks.ts";
import { define, no, nothing, wrap, yes } from "./table.ts";

/** What each `Field`, `Method` and `Constructor` stands for. The library copies them, and keeps their `slot`. */
export function memberOf(reflected: JavaObject): Field | Method {
  const { fields, methods } = (reflected.$clazz as Mirror).reflected;
  const members = reflected.type.name.endsWith("Field") ? fields : methods;
  return [...members.values()][reflected.$slot as number];
}

const mirrors = (types: JavaClass[]) => arrayOf("java/lang/Class", types.map(mirrorOf));
const stringOrNull = (text?: string) => (text === undefined ? null : javaString(text));

/** Makes a function of a class into a method of its mirror. */
function ofClass(answer: (type: JavaClass) => Value | boolean): (mirror: Mirror) => Value {
  return ({ reflected }) => {
    const value = answer(load(reflected));
    return typeof value === "boolean" ? Number(value) : value;
  };
}

/** What the InnerClasses attribute says of a nested class. */
function nesting({ file, name }: JavaClass): { outer?: string; name?: string; flags: number } | undefined {
  const row = file?.table(file.attributes.InnerClasses, 4).find(([inner]) => file.name(inner) === name);
  if (!file || !row) return undefined;
  const [, outer, simple, flags] = row;
  return { outer: outer ? file.name(outer) : undefined, name: simple ? file.utf8(simple) : undefined, flags };
}

function classForName(string: JavaObject): JavaClass | undefined {
  const name = textOf(string).replaceAll(".", "/");
  if (classes.classPath.library.isStub(name)) missing(dotted(name));
  return name.startsWith("[") || classes.fileOf(name) ? load(classNamed(name)) : undefined;
}

function declared(kind: "Field" | "Method" | "Constructor") {
  return (mirror: Mirror, onlyPublic: number) => {
    const { fields, methods } = load(mirror.reflected);
    const members = [...(kind === "Field" ? fields : methods).values()].flatMap(({ name, flags, descriptor }, slot) => {
      if (name === "<clinit>" || (name === "<init>") !== (kind === "Constructor")) return [];
      if (onlyPublic && !(flags & ACC.PUBLIC)) return [];
      const types: Fields =
        kind === "Field"
          ? { $type: mirrorOf(classOf(descriptor)) }
          : {
              $returnType: mirrorOf(classOf(resultOf(descriptor))),
              $parameterTypes: mirrors(parametersOf(descriptor).map(classOf)),
              $exceptionTypes: mirrors([]),
            };
      const common = { $clazz: mirror, $name: intern(name), $modifiers: flags, $slot: slot };
      return [Object.assign(allocate(`java/lang/reflect/${kind}`), common, types)];
    });
    return arrayOf(`java/lang/reflect/${kind}`, members);
  };
}

function defineClass(): void {
  let module: JavaObject | undefined;
  let loader: JavaObject | undefined;
  define("java/lang/Class", {
    "desiredAssertionStatus isHidden": no,
    "getRawAnnotations getConstantPool": nothing,
    getPrimitiveClass(name: JavaObject) {
      const descriptor = Object.keys(PRIMITIVES).find((letter) => PRIMITIVES[letter]?.name === textOf(name));
      return mirrorOf(classOf(descriptor ?? "V"));
    },
    initClassName: (mirror: Mirror) => (mirror.$name = intern(dotted(mirror.reflected.name))),
    forName0(name: JavaObject, initializes: number) {
      const type = classForName(name) ?? throwNew("java/lang/ClassNotFoundException", textOf(name));
      return mirrorOf(initializes ? initialize(type) : type);
    },
    "forName(Ljava/lang/Module;Ljava/lang/String;)Ljava/lang/Class;"(_: JavaObject, name: JavaObject) {
      const type = classForName(name);
      return type ? mirrorOf(type) : null;
    },
    isInstance: ({ reflected }: Mirror, object: JavaObject | null) => Number(objects.isInstance(object, reflected)),
    isAssignableFrom: ({ reflected }: Mirror, other: Mirror) => Number(classes.isSubtype(other.reflected, reflected)),
    isInterface: ofClass((type) => type.isInterface),
    isArray: ofClass((type) => type.component !== undefined),
    isPrimitive: ofClass((type) => type.descriptor in PRIMITIVES),
    isRecord0: ofClass(({ file }) => file?.attributes.Record !== undefined),
    getSuperclass: ofClass(({ superclass, isInterface }) => (superclass && !isInterface ? mirrorOf(superclass) : null)),
    getInterfaces0: ofClass(({ interfaces }) => mirrors(interfaces)),
    getModifiers: ofClass((type) => (nesting(type) ?? type).flags & ~ACC.SUPER),
    getGenericSignature0: ofClass(({ file }) => stringOrNull(file?.textAttribute("Signature"))),
    getSimpleBinaryName0: ofClass((type) => stringOrNull(nesting(type)?.name)),
    getDeclaringClass0: ofClass((type) => {
      const outer = nesting(type)?.outer;
      return outer ? mirrorOf(classNamed(outer)) : null;
    }),
    getEnclosingMethod0: ofClass(({ file }) => {
      if (file?.attributes.EnclosingMethod === undefined) return null;
      const outer = classNamed(file.name(file.u2(file.attributes.EnclosingMethod)));
      return arrayOf("java/lang/Object", [mirrorOf(outer), null, null]);
    }),
    // One module holds everything, so all is accessible.
    getModule: () => (module ??= allocate("java/lang/Module")),
    getClassLoader: ofClass(({ isOwn }) => (isOwn ? (loader ??= allocate("kolo/Start$Loader")) : null)),
    getDeclaredFields0: declared("Field"),
    getDeclaredMethods0: declared("Method"),
    getDeclaredConstructors0: declared("Constructor"),
    getEnumConstantsShared(mirror: Mirror) {
      const { flags, name } = load(mirror.reflected);
      return (mirror.$enumConstants ??= flags & ACC.ENUM ? objects.invoke(name, `values()[L${name};`) : null);
    },
  });
  define("java/lang/ClassLoader", { "<clinit> getSystemClassLoader getPlatformClassLoader": nothing });
  define("jdk/internal/reflect/Reflection", {
    getCallerClass: () => mirrorOf(classNamed("java/lang/Object")),
    getClassAccessFlags: ofClass((type) => type.flags),
    verifyMemberAccess: yes,
  });
  // A JDK would refuse to open the library's fields to a program, which the one module here cannot.
  wrap("java/lang/reflect/Field", "setAccessible", (original) => (field, flag) => {
    return memberOf(field as JavaObject).owner.isOwn ? original(field, flag) : missing("Field.setAccessible");
  });
}

function callUnboxing(run: Callable, { descriptor }: Method, receiver: Value[], boxed: JavaArray): Value {
  const values = parametersOf(descriptor).map((type, index) => convert(boxed.items[index], OBJECT, type));
  try {
    return convert(run(...receiver, ...values), resultOf(descriptor), OBJECT);
  } catch (thrown) {
    if (!isThrowable(thrown)) throw thrown;
    raise(construct("java/lang/reflect/InvocationTargetException", "(Ljava/lang/Throwable;)V", thrown));
  }
}

export function defineReflection(): void {
  defineClass();
  define("java/lang/reflect/Method", {
    invoke(reflected: JavaObject, receiver: JavaObject, values: JavaArray) {
      const method = memberOf(reflected) as Method;
      const { owner, flags, name, descriptor } = method;
      initialize(owner);
      const run = flags & (ACC.STATIC | ACC.PRIVATE) ? method.run : receiver[classes.selectorOf(name + descriptor)];
      return callUnboxing(run, method, flags & ACC.STATIC ? [] : [receiver], values);
    },
  });
  define("java/lang/reflect/Constructor", {
    newInstanceWithCaller(reflected: JavaObject, values: JavaArray) {
      const method = memberOf(reflected) as Method;
      const object = allocate(method.owner.name);
      callUnboxing(method.run, method, [object], values);
      return object;
    },
  });
  define("java/lang/reflect/Array", {
    newArray: ({ reflected }: Mirror, length: number) =>
      objects.newArray(classNamed(`[${reflected.descriptor}`), length),
    getLength: ({ items }: JavaArray) => items.length,
    get(array: JavaArray, index: number) {
      if (index >>> 0 >= array.items.length) throwOutOfBounds(array, index);
      return convert(array.items[index], array.type.name.slice(1), OBJECT);
    },
  });
  // Nothing here provides a service, and each bundle of messages is a class.
  define("java/util/ServiceLoader", {
    "<init>": nothing,
    iterator: () => objects.invoke("java/util/Collections", "emptyIterator()Ljava/util/Iterator;"),
  });
  define("java/util/ResourceBundle", {
    "getBundle(Ljava/lang/String;Ljava/util/Locale;)Ljava/util/ResourceBundle;": (name: JavaObject) =>
      construct(classForName(name)?.name ?? missing(textOf(name)), "()V"),
  });
}
