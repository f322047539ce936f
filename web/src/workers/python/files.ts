// Python's files. They live outside its memory, so they are put back separately.

export interface Stream {
  fd: number;
}

interface Node {
  mode: number;
  /** A folder's entries, by name. */
  contents: Record<string, Node>;
}

/** The part of Emscripten's file system that is used here. */
export interface FileSystem {
  root: Node;
  streams: (Stream | null)[];
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: object): void;
  mkdev(path: string, device: number): void;
  mkdirTree(path: string): void;
  isDir(mode: number): boolean;
  chdir(path: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
  writeFile(path: string, text: string): void;
  open(path: string, flags: string): Stream;
  close(stream: Stream): void;
}

export const FOLDER = "/scratch";

export class Disk {
  private readonly original = new Set<string>();

  /** `devices` has what to do with a write to each file of that name in /dev. */
  constructor(
    private readonly fs: FileSystem,
    devices: Record<string, (bytes: Uint8Array) => void>,
  ) {
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    Object.entries(devices).forEach(([name, take], minor) => {
      const write = (_: Stream, heap: Int8Array, offset: number, length: number) => {
        take(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      };
      fs.registerDevice(fs.makedev(200, minor), { write });
      fs.mkdev(`/dev/${name}`, fs.makedev(200, minor));
    });
    this.walk("", fs.root, (path) => this.original.add(path));
  }

  /** Leaves nothing that a run made, then lays out `files` and opens the three standard streams. */
  reset(input: string, files: [string, string][]): void {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir("/");
    this.walk("", fs.root, (path, isFolder) => {
      if (this.original.has(path)) return;
      if (isFolder) fs.rmdir(path);
      else fs.unlink(path);
    });
    fs.mkdirTree(FOLDER);
    fs.chdir(FOLDER);
    fs.writeFile("/dev/stdin", input);
    for (const [name, text] of files) {
      if (name.includes("/")) fs.mkdirTree(`${FOLDER}/${name}`.replace(/\/[^/]*$/, ""));
      fs.writeFile(name, text);
    }
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  /** Visits all that is under `folder`, the deepest first. Looking each up by its path would be slow. */
  private walk(folder: string, { contents }: Node, visit: (path: string, isFolder: boolean) => void): void {
    for (const [name, node] of Object.entries(contents)) {
      const path = `${folder}/${name}`;
      if (path === "/proc") continue;
      const isFolder = this.fs.isDir(node.mode);
      if (isFolder) {
        node.mode |= 0o777;
        this.walk(path, node, visit);
      }
      visit(path, isFolder);
    }
  }
}
