// Descriptors (JVMS 4.3), such as `I`, `[Ljava/lang/String;` and `(IJ)V`.

export const PRIMITIVES: Record<string, { name: string; box: string; bytes: number } | undefined> = {
  Z: { name: "boolean", box: "Boolean", bytes: 1 },
  B: { name: "byte", box: "Byte", bytes: 1 },
  C: { name: "char", box: "Character", bytes: 2 },
  S: { name: "short", box: "Short", bytes: 2 },
  I: { name: "int", box: "Integer", bytes: 4 },
  J: { name: "long", box: "Long", bytes: 8 },
  F: { name: "float", box: "Float", bytes: 4 },
  D: { name: "double", box: "Double", bytes: 8 },
  V: { name: "void", box: "Void", bytes: 0 },
};

export const OBJECT = "Ljava/lang/Object;";

export function parametersOf(descriptor: string): string[] {
  return descriptor.slice(1, descriptor.indexOf(")")).match(/\[*(L[^;]*;|[^L])/g) ?? [];
}

export function resultOf(descriptor: string): string {
  return descriptor.slice(descriptor.indexOf(")") + 1);
}

export function isReference(descriptor: string): boolean {
  return descriptor.length > 1;
}

/** How many slots a value takes, on the operand stack or among the local variables. */
export function slotsOf(descriptor: string): number {
  return descriptor === "J" || descriptor === "D" ? 2 : descriptor === "V" ? 0 : 1;
}

/** The bytes of a field or an array's item in HotSpot, whose references are compressed. */
export function bytesOf(descriptor: string): number {
  return PRIMITIVES[descriptor]?.bytes ?? 4;
}

export function defaultOf(descriptor: string): 0 | 0n | null {
  return descriptor === "J" ? 0n : isReference(descriptor) ? null : 0;
}

/** `java.lang.String` for `java/lang/String`. */
export function dotted(name: string): string {
  return name.replaceAll("/", ".");
}

/** `String` for `java/lang/String`. */
export function simpleName(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}
