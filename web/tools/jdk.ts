// Finds a JDK 17, and takes Java's class library, its source and its notices from it.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { loadLibrary, splitLibrary } from "kolo-jvm";

import { warmJavac } from "../src/workers/java/warm.ts";
import { cached } from "./cache.ts";

const ADVICE = `The site's Java needs JDK 17 with its jmods and its source. Install one of these, and build again:
  Debian, Ubuntu   apt install openjdk-17-jdk-headless openjdk-17-source
  Fedora           dnf install java-17-openjdk-devel java-17-openjdk-jmods java-17-openjdk-src
  Anywhere         micromamba, with which this build fetches one
Or set KOLO_JDK to the folder of one that you have.`;

const inside = (folder: string) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);

/** An entry of the JDK's `release` file. */
function about(home: string, key: string): string | undefined {
  const release = existsSync(join(home, "release")) ? readFileSync(join(home, "release"), "utf8") : "";
  return new RegExp(`^${key}="(.+)"`, "m").exec(release)?.[1];
}

/** The machine's native methods are those of this release and no other. */
function isUsable(home: string): boolean {
  const isWhole = ["jmods/jdk.compiler.jmod", "lib/src.zip"].every((file) => existsSync(join(home, file)));
  return /^17\b/.test(about(home, "JAVA_VERSION") ?? "") && isWhole;
}

/** The folder of a JDK 17. */
export function findJdk(): string {
  const { KOLO_JDK, JAVA_HOME, KOLO_TOOLS = join(homedir(), ".cache/kolo-ci") } = process.env;
  const prefix = join(KOLO_TOOLS, "jdk-17");
  const onMac = inside("/Library/Java/JavaVirtualMachines").map((folder) => join(folder, "Contents/Home"));
  const usual = [...(JAVA_HOME ? [JAVA_HOME] : []), ...inside("/usr/lib/jvm"), ...onMac, join(prefix, "lib/jvm")];
  const find = () => (KOLO_JDK ? [KOLO_JDK] : usual).find(isUsable);
  if (!find() && !KOLO_JDK) {
    spawnSync("micromamba", ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", "openjdk=17"], {
      stdio: "inherit",
    });
  }
  const home = find();
  if (home) return resolve(home);
  console.error(
    KOLO_JDK ? `KOLO_JDK is ${KOLO_JDK}, which is no JDK 17 with jmods and lib/src.zip.\n${ADVICE}` : ADVICE,
  );
  process.exit(2);
}

function inTemporaryFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "kolo-jdk-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The archive that kolo-jvm loads. */
export function classLibrary(home: string): Promise<Uint8Array> {
  const [packer, helpers] = ["tools/PackLibrary.java", inside("jvm/java")];
  const inputs = [join(home, "release"), packer, ...helpers].map((file) => readFileSync(file));
  const internals = [
    "java.base/jdk.internal.misc",
    ...["main", "util"].map((name) => `jdk.compiler/com.sun.tools.javac.${name}`),
  ];
  return cached(inputs, () =>
    inTemporaryFolder((folder) => {
      const exports = internals.map((name) => `--add-exports=${name}=ALL-UNNAMED`);
      execFileSync(join(home, "bin/javac"), ["-Xlint:all", "-Werror", ...exports, "-d", folder, ...helpers]);
      return execFileSync(join(home, "bin/java"), [packer, folder], { maxBuffer: 2 ** 26 });
    }),
  );
}

/** The classes that javac's warm-up reads, and the rest. */
export async function classesInParts(home: string): Promise<Uint8Array[]> {
  loadLibrary(await classLibrary(home));
  warmJavac();
  return Promise.all(splitLibrary().map(async (part) => new Uint8Array(await part.arrayBuffer())));
}

/** Where the site keeps `jdkSource`, beside licences.txt. The page never fetches it. */
export const JDK_SOURCE = "openjdk-source.zip";
/** The modules that PackLibrary takes classes from. It also takes two classes of java.desktop. */
const MODULES = ["java.base", "java.compiler", "jdk.compiler"];

/**
 * The source of the class files, from the same build of the JDK. Section 3 of the GPL asks that it be offered from the
 * same place as they are, and a link would not last: a distribution drops the source of a version that it has replaced.
 */
export function jdkSource(home: string): Promise<Uint8Array> {
  const parts = [...MODULES, "java.desktop/java/awt/Point.java", "java.desktop/java/awt/geom/Point2D.java"];
  const whole = join(home, "lib/src.zip");
  return cached([readFileSync(whole), ...parts], () =>
    inTemporaryFolder((cwd) => {
      execFileSync(join(home, "bin/jar"), ["xf", whole, ...parts], { cwd });
      return execFileSync(join(home, "bin/jar"), ["cM", ...parts], { cwd, maxBuffer: 2 ** 26 });
    }),
  );
}

/** Which OpenJDK the class files are from, where its source is, and the notices of the modules that they are from. */
export async function jdkNotices(home: string): Promise<{ name: string; text: string }> {
  const release = about(home, "JAVA_VERSION") ?? "";
  const name = `OpenJDK ${about(home, "JAVA_RUNTIME_VERSION") ?? release}`;
  const source = [
    `The site's Java holds unchanged class files of ${name}.`,
    `They are from ${MODULES.join(", ")}, and Point and Point2D of java.desktop.`,
    `Their source is the tag jdk-${release}-ga of https://github.com/openjdk/jdk17u, with that build's patches.`,
    `This site carries that build's Java source for them, in ${JDK_SOURCE}. Keep it with any copy of the site.`,
    "To compile one MODULE of it, with JDK 17:",
    "  javac -g -d classes/MODULE --patch-module MODULE=MODULE $(find MODULE -name '*.java' ! -name module-info.java)",
  ];
  const legal = await cached(["legal", readFileSync(join(home, "release"))], () =>
    inTemporaryFolder((folder) => {
      // An installed JDK may have fewer notices than its jmods.
      for (const module of MODULES) {
        execFileSync(join(home, "bin/jar"), ["xf", join(home, `jmods/${module}.jmod`), "legal"], { cwd: folder });
      }
      return Buffer.from(
        inside(join(folder, "legal"))
          .map((file) => readFileSync(file, "utf8"))
          .join("\n\n"),
      );
    }),
  );
  return { name, text: `${source.join("\n")}\n\n${Buffer.from(legal).toString()}` };
}
