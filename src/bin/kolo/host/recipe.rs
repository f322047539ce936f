//! How each language is built and run here, a row each.

use kolo::engine::source::language::Language;

use super::platform;

/// In the commands, `{source}` is the copy's file name, `{program}` the
/// executable, `{tool}` the toolchain, `{java}` the JVM, `{class}` the main class, `{memory}` the
/// limit in MB, `{stack}` the stack's size in bytes, `{deep_stack}` and `{warm.py}` the text
/// of those scripts, `{runner}` the source of the warm JVM, if it is wanted,
/// `{prelude}` the flags for the source's prelude, and `{as_on_linux}` the
/// flags that hide the system from a script. A program runs in a folder beside `build`.
/// Paths are relative, as a class path cannot hold a colon.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// An environment variable that overrides `tools`.
    pub variable: Option<&'static str>,
    /// Commands to look for, the preferred one first.
    pub tools: &'static [&'static str],
    /// Arguments that make an interpreter print its own path, which bypasses slow shims, and then any
    /// paths that it needs to read.
    pub locate: &'static [&'static str],
    /// What to tell the user to install.
    pub package: &'static str,
    /// A program that any working toolchain builds.
    pub trivial: &'static str,
    /// Arguments for one run of the tool before any build.
    pub prepare: Option<&'static str>,
    /// Arguments for the tool.
    pub build: &'static str,
    /// The standards to try in turn if that fails: each one's name, and the flag that overrides `build`'s.
    pub newer_standards: &'static [(&'static str, &'static str)],
    /// Further arguments for a build that traps faults, tried in order until one builds.
    pub checked_builds: &'static [&'static str],
    /// Whether the tool takes `-fuse-ld`.
    pub chooses_linker: bool,
    pub run: &'static str,
    /// The command that starts its warm runner.
    pub warm: Option<&'static str>,
    /// Whether `{program}` runs on the stack that the system gives it, and not on one of its own.
    pub has_system_stack: bool,
}

impl Recipe {
    /// The arguments of the usual build, which is choice 0, or of one with a newer standard.
    pub fn arguments(&self, choice: usize) -> String {
        let (_, flag) = self.newer_standard(choice).unwrap_or_default();
        format!("{} {flag}", self.build)
    }

    pub fn newer_standard(&self, choice: usize) -> Option<(&'static str, &'static str)> {
        self.newer_standards.get(choice.checked_sub(1)?).copied()
    }
}

const NATIVE: Recipe = Recipe {
    variable: None,
    tools: &[],
    locate: &[],
    package: "",
    trivial: "",
    prepare: None,
    build: "",
    newer_standards: &[],
    checked_builds: &[],
    chooses_linker: false,
    run: "{program}",
    warm: None,
    has_system_stack: false,
};

/// At `-Og` GCC warns of unset variables that it misses at `-O0` and folds away at `-O2`.
macro_rules! checked {
    ($flags:literal) => {
        concat!("-Og -g1 -include include/kolo_checks.h ", $flags)
    };
}

/// The second is for compilers before GCC 12. The last two need no sanitizer's library.
const SANITIZED: &[&str] = &[
    checked!(
        "-fsanitize=address,undefined -fno-sanitize-recover=all -ftrivial-auto-var-init=pattern"
    ),
    checked!("-fsanitize=address,undefined -fno-sanitize-recover=all"),
    checked!("-fsanitize=bounds -fsanitize-undefined-trap-on-error"),
    checked!(""),
];

/// A cap on the heap stands in for one on the address space, under which a JVM would not start.
/// With reserved pages, HotSpot walks the whole stack when it overflows, which takes up to 400 MB
/// and makes some such crashes MLE. Java 8 has neither them nor their flag.
macro_rules! on_jvm {
    ($start:literal) => {
        concat!(
            "{java} -Xmx{memory}m -Xss{stack} -XX:+UseSerialGC -XX:-UsePerfData ",
            "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 ",
            "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 ",
            "-Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 ",
            $start
        )
    };
}

const RUN_PYTHON: &str = match platform::INHERITS_STACK {
    true => "{tool} -B -X utf8 {source}",
    false => "{tool} -B -X utf8 -c {deep_stack} {stack} {source}",
};

const WARM_PYTHON: Option<&str> = match platform::CAN_FORK {
    true => Some("{tool} -B -X utf8 -c {warm.py} {source} ../run-warm.in"),
    false => None,
};

pub fn of(language: Language) -> &'static Recipe {
    match language {
        Language::C => &Recipe {
            variable: Some("CC"),
            tools: &["gcc", "cc", "clang"],
            package: "GCC, Clang (gcc)",
            trivial: "#include <stdio.h>\nint main(void) { return 0; }",
            // What GCC 12 only warns of stays a warning: by `-fpermissive` in GCC 14, and by name in Clang.
            build: "-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -fsigned-char -Wuninitialized -fpermissive \
                    -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion \
                    -Wno-error=incompatible-pointer-types -Wno-error=return-type \
                    -I first -idirafter include {prelude} {source} -o {program} -lm",
            // More compilers know a standard by its draft's name.
            newer_standards: &[("C23", "-std=gnu2x")],
            checked_builds: SANITIZED,
            chooses_linker: true,
            has_system_stack: true,
            ..NATIVE
        },
        Language::Cpp => &Recipe {
            variable: Some("CXX"),
            tools: &["g++", "c++", "clang++"],
            package: "GCC, Clang (g++)",
            trivial: "#include <cstdio>\nint main() {}",
            build: "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -fsigned-char -Wuninitialized -I first -idirafter include \
                    {prelude} {source} -o {program}",
            newer_standards: &[("C++20", "-std=gnu++2a"), ("C++23", "-std=gnu++2b")],
            checked_builds: SANITIZED,
            chooses_linker: true,
            has_system_stack: true,
            ..NATIVE
        },
        Language::Python => &Recipe {
            variable: Some("KOLO_PYTHON"),
            tools: &["python3", "py -3", "python", "pypy3"],
            // It imports only what Python has loaded already, so no file of the current folder is run.
            locate: &[
                "-X",
                "utf8",
                "-c",
                "import site, sys; print(sys.executable, sys.base_prefix + '/lib', sys.base_prefix + '/lib64', \
                 sys.prefix + '/pyvenv.cfg', site.getusersitepackages(), *site.getsitepackages(), sep='\\n')",
            ],
            package: "Python 3 (python3)",
            build: "-S -X utf8 -W ignore -m py_compile {source}",
            run: RUN_PYTHON,
            warm: WARM_PYTHON,
            ..NATIVE
        },
        Language::Java => &Recipe {
            tools: &["javac"],
            package: "JDK (javac, java)",
            trivial: "class Main { public static void main(String[] args) {} }",
            build: "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xms128m -J-Xmx512m \
                   -J-Dfile.encoding=UTF-8 \
                   -J-Dstdout.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
                   -encoding UTF-8 -proc:none -cp . -d . {source} {runner}",
            run: on_jvm!("-cp ../build {class}"),
            warm: Some(on_jvm!(
                "-XX:TieredStopAtLevel=1 -cp ../build kolo_runner.Warm ../run-warm.in {class}"
            )),
            ..NATIVE
        },
        Language::JavaScript => &Recipe {
            tools: &["node", "nodejs"],
            locate: &["-p", "process.execPath"],
            package: "Node.js (node)",
            build: "--check {source}",
            run: "{tool} {as_on_linux} {source}",
            ..NATIVE
        },
        Language::Rust => &Recipe {
            tools: &["rustc"],
            package: "Rust (rustc)",
            trivial: "fn main() {}",
            build: "--edition 2021 -C opt-level=2 {source} -o {program}",
            checked_builds: &["-C opt-level=0 -g -C debug-assertions -C overflow-checks"],
            has_system_stack: true,
            ..NATIVE
        },
        Language::Go => &Recipe {
            tools: &["go"],
            package: "Go (go)",
            trivial: "package main\nfunc main() {}",
            // A module of its own keeps Go from looking for one in the folders above.
            prepare: Some("mod init solution"),
            build: "build -o {program} {source}",
            ..NATIVE
        },
        Language::Kotlin => &Recipe {
            tools: &["kotlinc"],
            package: "Kotlin (kotlinc), JDK (java)",
            trivial: "fun main() {}",
            build: "-J-XX:TieredStopAtLevel=1 -nowarn -include-runtime -d solution.jar {source}",
            run: on_jvm!("-jar ../build/solution.jar"),
            // kolo knows of no javac here, so the JVM compiles the runner.
            warm: Some(on_jvm!(
                "-XX:TieredStopAtLevel=1 -cp ../build/solution.jar ../build/{runner} ../run-warm.in"
            )),
            ..NATIVE
        },
    }
}

/// Of a C++ build's arguments, those that say how it compiles, and not what.
pub fn flags_of(arguments: &str) -> String {
    let arguments = arguments.replace("-include include/kolo_checks.h", "");
    let flags = arguments
        .split_whitespace()
        .filter(|word| !word.starts_with('{') && *word != "-o");
    flags.collect::<Vec<_>>().join(" ")
}

pub fn package(language: Language) -> &'static str {
    of(language).package
}
