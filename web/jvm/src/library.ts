// OpenJDK's class files, in the archive that tools/PackLibrary.java writes and describes.

import { ACC, TAG } from "./classfile.ts";
import { simpleName } from "./descriptors.ts";

/** Where javac finds a class: in the module `java.base`, on the class path, or not at all. */
export type Place = "base" | "path" | "hidden";

export class Library {
  /** A stub has no file. */
  private readonly files = new Map<string, Uint8Array | undefined>();
  /** The classes of each place's packages. */
  private readonly packages = new Map<string, string[]>();
  private readonly read = new Set<string>();

  add(archive: Uint8Array): void {
    let at = archive.indexOf(0) + 1;
    for (const line of new TextDecoder().decode(archive.subarray(0, at - 2)).split("\n")) {
      const [place, folder, ...entries] = line.split(" ");
      const names: string[] = [];
      for (let index = 0; index < entries.length; index += 2) {
        const name = folder ? `${folder}/${entries[index]}` : entries[index];
        const size = Number(entries[index + 1]);
        this.files.set(name, size ? archive.subarray(at, (at += size)) : this.files.get(name));
        names.push(name);
      }
      this.packages.set(`${place} ${folder}`, names);
    }
  }

  /** Two archives: of the classes that have been read so far, and of the rest. Each has stubs for the other's. */
  split(): Blob[] {
    return [true, false].map((isRead) => {
      const fileOf = (name: string) => (this.read.has(name) === isRead && this.files.get(name)) || new Uint8Array();
      const entry = (name: string) => ` ${simpleName(name)} ${fileOf(name).length}`;
      const index = [...this.packages].map(([heading, names]) => `${heading}${names.map(entry).join("")}\n`);
      return new Blob([...index, "\0", ...[...this.packages.values()].flat().map((name) => fileOf(name).slice())]);
    });
  }

  list(place: Place, folder: string): string[] {
    return this.packages.get(`${place} ${folder}`) ?? [];
  }

  /** A class that can be run. */
  find(name: string): Uint8Array | undefined {
    this.read.add(name);
    return this.files.get(name);
  }

  /** Editors add stray imports, such as `java.awt.List`. So of each public class that is left out, the name is kept. */
  isStub(name: string): boolean {
    return this.files.has(name) && !this.find(name);
  }
}

/** The file of a public class with nothing in it. */
export function stubFile(name: string): Uint8Array {
  const u2 = (...numbers: number[]) => numbers.flatMap((number) => [number >> 8, number & 0xff]);
  const utf8 = (text: string) => [TAG.UTF8, ...u2(text.length), ...new TextEncoder().encode(text)];
  const magicAndVersion = u2(0xcafe, 0xbabe, 0, 61);
  const pool = [...u2(5), ...utf8(name), TAG.CLASS, ...u2(1), ...utf8("java/lang/Object"), TAG.CLASS, ...u2(3)];
  const [thisClass, superclass] = [2, 4];
  return Uint8Array.from([...magicAndVersion, ...pool, ...u2(ACC.PUBLIC, thisClass, superclass, 0, 0, 0, 0)]);
}
