// What tools/site.ts fills in.

/** The file of kolo-shell. */
declare const SHELL_MODULE: string;
/** Addresses, or nothing. Without a repository, `source` names the archive of kolo's source that the site has. */
declare const LINKS: { repository: string; manual: string; source: string };
/** The `SHA256SUMS` of the command's downloads, or nothing if the site has none. */
declare const CHECKSUMS: string;
/** The pieces of each file that is not part of the first view. */
declare const FILES: Record<string, import("./host/protocol.ts").Piece[]>;
declare const RUNTIMES: import("./host/protocol.ts").Runtimes;
/** For the service worker: the files of the first view, those to keep once used, and a name that changes with any of them. */
declare const SHELL: { files: string[]; later: string[]; version: string };
/** For the compiler: the names that each header takes with GCC, with spaces between them. */
declare const GCC_NAMES: Record<string, string | undefined>;
/** For the JavaScript worker: the script that makes QuickJS look like Node. */
declare const NODE_SCRIPT: string;

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.java" {
  const text: string;
  export default text;
}
declare module "*.css";
declare module "@fontsource-variable/noto-sans-kr";
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
