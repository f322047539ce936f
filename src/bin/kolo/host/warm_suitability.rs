//! Which sources may be run by a warm runner.

use kolo::engine::source::Source;
use kolo::engine::source::language::Language;

/// Words for what would outlast a run, or reach past the streams that the runner gives it.
const ON_JVM: &str = "FileDescriptor Runtime ProcessBuilder ProcessHandle console inheritedChannel \
    setProperty setProperties getProperties clearProperty setDefault setSecurityManager \
    setDefaultUncaughtExceptionHandler reflect forName";
const IN_PYTHON: &str = "subprocess multiprocessing concurrent ctypes fork forkpty system popen \
    posix_spawn kill killpg setsid setpgid dup dup2";

/// Whether a warm runner can keep one run of `source` from affecting the next.
pub fn suits(source: &Source) -> bool {
    let (words, opens_stream) = match source.language {
        Language::Python => (IN_PYTHON, source.text.contains("/dev/stdout")),
        _ => (ON_JVM, source.text.contains("/dev/")),
    };
    !opens_stream && !words.split_whitespace().any(|word| source.has_word(word))
}
