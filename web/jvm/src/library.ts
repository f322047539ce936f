// OpenJDK's class files, in the archive that tools/PackLibrary.java writes and describes.

import { ACC, TAG } from "./classfile.ts";

/** Where javac finds a class: in the module `java.base`, on the class path, or not at all. */
export type Place = "base" | "path" | "hidden";

export class Library {
  private readonly spans = new Map<string, [start: number, end: number]>();
  /** The classes of each place's packages. */
  private readonly packages = new Map<string, string[]>();

  constructor(private readonly archive: Uint8Array) {
    let at = archive.indexOf(0) + 1;
    for (const line of new TextDecoder().decode(archive.subarray(0, at - 2)).split("\n")) {
      const [place, folder, ...entries] = line.split(" ");
      const names: string[] = [];
      for (let index = 0; index < entries.length; index += 2) {
        const name = folder ? `${folder}/${entries[index]}` : entries[index];
        this.spans.set(name, [at, (at += Number(entries[index + 1]))]);
        names.push(name);
      }
      this.packages.set(`${place} ${folder}`, names);
    }
  }

  list(place: Place, folder: string): string[] {
    return this.packages.get(`${place} ${folder}`) ?? [];
  }

  /** A class that can be run. */
  find(name: string): Uint8Array | undefined {
    const span = this.spans.get(name);
    return span && span[0] < span[1] ? this.archive.subarray(...span) : undefined;
  }

  /** Editors add stray imports, such as `java.awt.List`. So of each public class that is left out, the name is kept. */
  isStub(name: string): boolean {
    return this.spans.has(name) && !this.find(name);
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
