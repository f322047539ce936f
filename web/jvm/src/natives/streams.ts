// The three standard streams, and the files that a run is given to read.

import { throwNew } from "../exceptions.ts";
import { construct, invoke, type JavaArray, type JavaObject, staticsOf, textOf } from "../objects.ts";
import { missing } from "../stop.ts";
import { define, no, nothing } from "./table.ts";
import { refuseIfWaiting } from "./threads.ts";

export interface Streams {
  stdin: Uint8Array;
  /** What the program can open for reading, by its path. */
  files: Map<string, Uint8Array>;
  /** `fd` is 1 or 2. If this throws, the run ends with that error. */
  write(fd: number, bytes: Uint8Array): void;
}

/** `FileSystem.BA_EXISTS` and `BA_REGULAR`. */
const IS_A_FILE = 3;

let streams: Streams;
/** What is left to read, by file descriptor. */
let unread: (Uint8Array | undefined)[] = [];

export function openStreams(given: Streams): void {
  [streams, unread] = [given, [given.stdin, undefined, undefined]];
  // Many programs close System.out.
  const { $in, $out, $err } = staticsOf("java/io/FileDescriptor");
  [$in, $out, $err].forEach((descriptor, fd) => {
    Object.assign(descriptor as JavaObject, { $fd: fd, $closed: 0, $parent: null, $otherParents: null });
  });
}

function descriptorOf(stream: JavaObject): number {
  refuseIfWaiting();
  const fd = (stream.$fd as JavaObject).$fd as number;
  return fd < 0 ? throwNew("java/io/IOException", "Stream Closed") : fd;
}

/** Nothing, if no judge would have the file. A judge might have a folder or a system file, so those end the run. */
function findFile(string: JavaObject): Uint8Array | undefined {
  const path = textOf(string).replace(/^(\.\/)+/, "");
  const isFolder = [...streams.files.keys()].some((file) => file.startsWith(`${path}/`));
  if (isFolder || /^[./]*$|^\.\.|^\/(dev|etc|proc|sys|tmp|usr)\b/.test(path)) missing(path);
  return streams.files.get(path);
}

function remaining(stream: JavaObject): Uint8Array {
  return unread[descriptorOf(stream)] ?? missing("reading an output");
}

function take(stream: JavaObject, most: number): Uint8Array {
  const bytes = remaining(stream);
  unread[descriptorOf(stream)] = bytes.subarray(most);
  return bytes.subarray(0, most);
}

function checkRange({ items }: JavaArray, start: number, length: number): void {
  if (start < 0 || length < 0 || start + length > items.length) throwNew("java/lang/IndexOutOfBoundsException");
}

function write(stream: JavaObject, bytes: Uint8Array): void {
  const fd = descriptorOf(stream);
  if (fd !== 1 && fd !== 2) missing("writing an input");
  streams.write(fd, bytes);
}

export function defineStreams(): void {
  define("java/io/FileDescriptor", {
    getHandle: () => -1n,
    getAppend: no,
    close0(descriptor: JavaObject) {
      refuseIfWaiting();
      descriptor.$fd = -1;
    },
  });
  define("java/io/FileCleanable", { "<clinit> register unregister": nothing });
  define("java/io/UnixFileSystem", {
    getBooleanAttributes0: (_: JavaObject, file: JavaObject) => (findFile(file.$path as JavaObject) ? IS_A_FILE : 0),
    getLength: (_: JavaObject, file: JavaObject) => BigInt(findFile(file.$path as JavaObject)?.length ?? 0),
  });
  define("java/io/FileInputStream", {
    open0(stream: JavaObject, path: JavaObject) {
      const contents = textOf(path) === "/dev/stdin" ? streams.stdin : findFile(path);
      if (!contents) throwNew("java/io/FileNotFoundException", `${textOf(path)} (No such file or directory)`);
      (stream.$fd as JavaObject).$fd = unread.push(contents) - 1;
    },
    read0: (stream: JavaObject) => take(stream, 1).at(0) ?? -1,
    readBytes(stream: JavaObject, buffer: JavaArray<Int8Array>, start: number, length: number) {
      checkRange(buffer, start, length);
      const bytes = take(stream, length);
      buffer.items.set(bytes, start);
      return length > 0 && bytes.length === 0 ? -1 : bytes.length;
    },
    skip0: (stream: JavaObject, count: bigint) => BigInt(take(stream, Number(count)).length),
    available0: (stream: JavaObject) => remaining(stream).length,
    // Only their difference is used, to size a buffer.
    length0: (stream: JavaObject) => BigInt(remaining(stream).length),
    position0: () => 0n,
  });
  // Scanner's own constructor opens the file through a channel, which this machine lacks.
  define("java/util/Scanner", {
    "<init>(Ljava/io/File;)V"(scanner: JavaObject, file: JavaObject) {
      const stream = construct("java/io/FileInputStream", "(Ljava/io/File;)V", file);
      invoke("java/util/Scanner", "<init>(Ljava/io/InputStream;)V", scanner, stream);
    },
  });
  define("java/io/FileOutputStream", {
    "write(IZ)V": (stream: JavaObject, byte: number) => write(stream, Uint8Array.of(byte)),
    writeBytes(stream: JavaObject, buffer: JavaArray<Int8Array>, start: number, length: number) {
      checkRange(buffer, start, length);
      write(stream, new Uint8Array(buffer.items.subarray(start, start + length)));
    },
  });
}
