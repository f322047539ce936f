// Reads a class file (JVMS 4). All come from javac, so nothing is verified.

export const ACC = {
  PUBLIC: 0x1,
  PRIVATE: 0x2,
  PROTECTED: 0x4,
  STATIC: 0x8,
  FINAL: 0x10,
  SUPER: 0x20,
  INTERFACE: 0x200,
  ABSTRACT: 0x400,
  SYNTHETIC: 0x1000,
  ENUM: 0x4000,
} as const;

export const TAG = { UTF8: 1, INTEGER: 3, FLOAT: 4, LONG: 5, DOUBLE: 6, CLASS: 7, STRING: 8 } as const;
/** The size of each kind of constant, by its tag. A text constant is longer by the bytes of its text. */
const CONSTANT_BYTES = [0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3];

/** Where each attribute's contents start, by its name. */
export type Attributes = Record<string, number | undefined>;

/** A field or a method. */
export interface Declaration {
  flags: number;
  name: string;
  descriptor: string;
  attributes: Attributes;
}

/** A symbolic reference to a field or a method. */
export interface MemberRef {
  owner: string;
  name: string;
  descriptor: string;
}

export interface Handler {
  start: number;
  end: number;
  target: number;
  /** Absent for a `finally`. */
  catchType?: string;
}

export interface CodeAttribute {
  maxStack: number;
  maxLocals: number;
  /** Where the instructions are in the file. */
  start: number;
  length: number;
  handlers: Handler[];
  attributes: Attributes;
}

export class ClassFile {
  readonly view: DataView;
  readonly flags: number;
  readonly superclass?: string;
  readonly interfaces: string[];
  readonly fields: Declaration[];
  readonly methods: Declaration[];
  readonly attributes: Attributes;
  /** Where each constant's tag is. */
  private readonly pool: Int32Array;
  private readonly texts: (string | undefined)[] = [];
  private position = 8;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.pool = new Int32Array(this.next());
    for (let index = 1; index < this.pool.length; index++) {
      const tag = bytes[(this.pool[index] = this.position)];
      this.position += CONSTANT_BYTES[tag] + (tag === TAG.UTF8 ? this.u2(this.position + 1) : 0);
      if (tag === TAG.LONG || tag === TAG.DOUBLE) index++;
    }
    this.flags = this.next();
    const [, superclass] = [this.next(), this.next()];
    if (superclass) this.superclass = this.name(superclass);
    this.interfaces = this.list(() => this.name(this.next()));
    this.fields = this.list(() => this.readDeclaration());
    this.methods = this.list(() => this.readDeclaration());
    this.attributes = this.readAttributes();
  }

  u2(at: number): number {
    return this.view.getUint16(at);
  }

  tag(index: number): number {
    return this.bytes[this.pool[index]];
  }

  /** A constant's text, which is in modified UTF-8. */
  utf8(index: number): string {
    const known = this.texts[index];
    if (known !== undefined) return known;
    const [{ bytes }, start] = [this, this.pool[index] + 3];
    const units: number[] = [];
    for (let at = start, end = start + this.u2(start - 2); at < end;) {
      const first = bytes[at++];
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 0x1f) << 6) | (bytes[at++] & 0x3f));
      else units.push(((first & 0xf) << 12) | ((bytes[at++] & 0x3f) << 6) | (bytes[at++] & 0x3f));
    }
    return (this.texts[index] = String.fromCharCode(...units));
  }

  /** The text of a Class, String or MethodType constant. */
  name(index: number): string {
    return this.utf8(this.u2(this.pool[index] + 1));
  }

  /** The value of a numeric or String constant. */
  constant(index: number): number | bigint | string {
    const at = this.pool[index] + 1;
    switch (this.tag(index)) {
      case TAG.INTEGER:
        return this.view.getInt32(at);
      case TAG.FLOAT:
        return this.view.getFloat32(at);
      case TAG.LONG:
        return this.view.getBigInt64(at);
      case TAG.DOUBLE:
        return this.view.getFloat64(at);
      default:
        return this.name(index);
    }
  }

  member(index: number): MemberRef {
    return { owner: this.name(this.u2(this.pool[index] + 1)), ...this.nameAndType(index) };
  }

  methodHandle(index: number): MemberRef & { kind: number } {
    return { kind: this.bytes[this.pool[index] + 1], ...this.member(this.u2(this.pool[index] + 2)) };
  }

  /** What an `invokedynamic` names. The bootstrap method's arguments are indexes of constants. */
  callSite(index: number) {
    this.position = (this.attributes.BootstrapMethods ?? 0) + 2;
    const read = () => ({ handle: this.next(), constants: this.list(() => this.next()) });
    for (let before = this.u2(this.pool[index] + 1); before > 0; before--) read();
    const { handle, constants } = read();
    return { ...this.nameAndType(index), bootstrap: this.methodHandle(handle), constants };
  }

  code(at: number): CodeAttribute {
    const [start, length] = [at + 8, this.view.getInt32(at + 4)];
    this.position = start + length;
    const handlers = this.list((): Handler => {
      const [start, end, target, type] = [this.next(), this.next(), this.next(), this.next()];
      return { start, end, target, catchType: type ? this.name(type) : undefined };
    });
    const attributes = this.readAttributes();
    return { maxStack: this.u2(at), maxLocals: this.u2(at + 2), start, length, handlers, attributes };
  }

  /** The rows of an attribute that is a table of two-byte numbers. */
  table(at: number | undefined, columns: number): number[][] {
    if (at === undefined) return [];
    this.position = at;
    return this.list(() => Array.from({ length: columns }, () => this.next()));
  }

  /** The value of an attribute that holds one text. */
  textAttribute(name: "SourceFile" | "Signature"): string | undefined {
    const at = this.attributes[name];
    return at === undefined ? undefined : this.utf8(this.u2(at));
  }

  private nameAndType(index: number): { name: string; descriptor: string } {
    const both = this.pool[this.u2(this.pool[index] + 3)];
    return { name: this.utf8(this.u2(both + 1)), descriptor: this.utf8(this.u2(both + 3)) };
  }

  private next(): number {
    this.position += 2;
    return this.u2(this.position - 2);
  }

  private list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let count = this.next(); count > 0; count--) items.push(read());
    return items;
  }

  private readDeclaration(): Declaration {
    const flags = this.next();
    const name = this.utf8(this.next());
    return { flags, name, descriptor: this.utf8(this.next()), attributes: this.readAttributes() };
  }

  private readAttributes(): Attributes {
    const found: Attributes = {};
    for (let count = this.next(); count > 0; count--) {
      found[this.utf8(this.next())] = this.position + 4;
      this.position += 4 + this.view.getInt32(this.position);
    }
    return found;
  }
}
