// What would run here, and quietly give another result than on a JDK. Each ends the run instead.

import type { MemberRef } from "../classfile.ts";
import { simpleName } from "../descriptors.ts";
import { type JavaObject, textOf } from "../objects.ts";
import { missing, unsupported } from "../stop.ts";
import { define, wrap } from "./table.ts";

/** Calls that the library may make, and a program may not. Each is matched with `owner.name(descriptor)`. */
const REFUSED = [
  // A trace here has only the frames that its exception has left.
  /\.(getStackTrace\(|dumpStack\(|printStackTrace\(Ljava\/io)|^java\/lang\/StackWalker/,
  // These are answered with no more than javac needs.
  /^java\/lang\/(invoke\/|ClassLoader|Module)|^java\/util\/(ServiceLoader|ResourceBundle)/,
  /^java\/lang\/.*\.(get\w*Annotation|isAnnotationPresent|getResource)/,
  /^java\/nio\/file\/|^java\/io\/Object(In|Out)putStream|^java\/util\/concurrent\/(Executors|CompletableFuture)/,
];

export function refuseCall({ owner, name, descriptor }: MemberRef): void {
  const call = `${owner}.${name}${descriptor}`;
  if (!REFUSED.some((pattern) => pattern.test(call))) return;
  unsupported(name === "<init>" ? `new ${simpleName(owner)}` : `${simpleName(owner)}.${name}`);
}

export function defineLacking(): void {
  for (const [owner, names] of Object.entries({
    "java/lang/Class": "getResource getResourceAsStream",
    "java/util/Currency": "<clinit>",
    "java/lang/Runtime": "addShutdownHook",
    "java/lang/System": "setSecurityManager getenv()Ljava/util/Map;",
    "java/lang/ProcessBuilder": "start",
    "java/util/Timer": "<init>",
    "java/util/TimeZone": "getDefaultRef getTimeZone",
    "java/time/zone/ZoneRulesProvider": "<clinit>",
    "java/util/concurrent/ThreadPoolExecutor": "<init>",
    "java/util/concurrent/ForkJoinPool": "<clinit>",
    "java/util/concurrent/ForkJoinTask": "<clinit>",
    "java/util/random/RandomGeneratorFactory": "findProvider all",
  })) {
    define(owner, { [names]: () => missing(simpleName(owner)) });
  }
  wrap("java/util/stream/AbstractPipeline", "isParallel", (original) => (stream) => {
    return original(stream) ? unsupported("parallelStream") : 0;
  });
  // The other charsets and locales are in modules that are left out.
  define("java/nio/charset/Charset", { lookupExtendedCharset: (name: JavaObject) => unsupported(textOf(name)) });
  wrap("sun/util/locale/provider/LocaleProviderAdapter", "getAdapter", (original) => (provider, locale) => {
    const { $language, $region } = (locale as JavaObject).$baseLocale as JavaObject;
    const tag = [$language, $region].map((part) => textOf(part as JavaObject)).join("_");
    return ["_", "en_", "en_US"].includes(tag) ? original(provider, locale) : unsupported(`Locale ${tag}`);
  });
}
