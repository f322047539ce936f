//! Reads what tools say on stderr: stack traces, sanitizer reports and compiler warnings.

/// Why a program died, as its runtime tells it.
#[derive(Debug, Default, PartialEq)]
pub struct CrashReport {
    /// The innermost line of the user's file.
    pub line: Option<usize>,
    pub out_of_bounds: bool,
    /// The runtime's own words.
    pub cause: Option<String>,
}

/// What runtimes say of an index outside an array, in lower case.
const OUT_OF_BOUNDS: [&str; 13] = [
    "indexerror",
    "indexoutofbounds",
    "out of bounds",
    "out of range",
    "out_of_range",
    "-buffer-overflow",
    "-buffer-underflow",
    "container-overflow",
    "called on an empty",
    "size() failed",
    "insufficient space for an object",
    "size()' failed",
    "'!this->empty()' failed",
];

/// What starts a runtime's report, and whether that marker is part of the cause.
const MARKERS: [(&str, bool); 9] = [
    ("panic: ", false),
    ("fatal error: ", false),
    ("runtime error: ", false),
    ("Assertion ", true),
    ("assertion ", true),
    ("terminate called after throwing an instance of ", false),
    ("terminating due to uncaught exception of type ", false),
    ("ERROR: AddressSanitizer: ", false),
    ("Exception in thread \"", false),
];

/// Reads the stderr of a program that was built from a file named `file`.
pub fn crash_report(stderr: &str, file: Option<&str>) -> CrashReport {
    let lines: Vec<&str> = stderr.lines().collect();
    let mut places = lines.iter().filter_map(|text| line_in(text, file?));
    let is_python = |text: &&str| text.starts_with("  File \"") || text.starts_with("File \"");
    let (line, cause) = if let Some(last_frame) = lines.iter().rposition(is_python) {
        // Python alone puts the innermost call last, and the cause after it.
        let cause = lines[last_frame + 1..]
            .iter()
            .find(|it| !it.starts_with(' '));
        (places.next_back(), cause.map(|text| (*text).to_owned()))
    } else {
        (places.next(), cause_in(&lines))
    };
    let cause = cause.map(|cause| cause.trim().chars().take(160).collect::<String>());
    let lower = cause.as_deref().unwrap_or_default().to_lowercase();
    CrashReport {
        line,
        out_of_bounds: OUT_OF_BOUNDS.iter().any(|words| lower.contains(words)),
        cause,
    }
}

fn cause_in(lines: &[&str]) -> Option<String> {
    lines.iter().enumerate().find_map(|(index, text)| {
        if text.contains(" panicked at ") {
            return lines.get(index + 1).map(|next| (*next).to_owned());
        }
        let named_error = text
            .split_once(": ")
            .is_some_and(|(name, _)| name.ends_with("Error") && !name.contains(' '));
        let marked = MARKERS.iter().find_map(|&(marker, keep)| {
            let rest = &text[text.find(marker)?..];
            Some(if keep { rest } else { &rest[marker.len()..] })
        });
        let cause = marked.or(named_error.then_some(text))?;
        // Drop the thread's name, and addresses, which differ on every run.
        let after_thread = cause
            .split_once("\" ")
            .filter(|_| text.starts_with("Exception"));
        let cause = after_thread.map_or(cause, |(_, rest)| rest);
        let cause = cause.split(" on address").next()?;
        let words = cause.split(" on unknown").next()?.split(' ');
        Some(Vec::from_iter(words.filter(|word| !word.starts_with("0x"))).join(" "))
    })
}

/// The number in `file:12`, `file", line 12` or `file, line 12`.
pub fn line_in(text: &str, file: &str) -> Option<usize> {
    text.match_indices(file).find_map(|(at, _)| {
        let rest = &text[at + file.len()..];
        let rest = rest
            .strip_prefix(':')
            .or(rest.trim_start_matches('"').strip_prefix(", line "))?;
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        let whole_name = !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        digits.parse().ok().filter(|&line| whole_name && line > 0)
    })
}

/// A compiler's warning that a variable is used before it has a value.
#[derive(Debug, PartialEq)]
pub struct Uninitialised {
    pub line: usize,
    pub variable: String,
    /// Whether the compiler says "is", not "may be".
    pub certain: bool,
}

/// The first such warning for each variable.
pub fn uninitialised(warnings: &str, file: &str) -> Vec<Uninitialised> {
    let mut found: Vec<Uninitialised> = Vec::new();
    for text in warnings.lines().filter(|it| it.ends_with("uninitialized]")) {
        let variable = text.split(['\'', '‘', '’']).nth(1);
        if let (Some(line), Some(variable)) = (line_in(text, file), variable)
            && found.iter().all(|known| known.variable != variable)
        {
            let (variable, certain) = (variable.to_owned(), text.ends_with("[-Wuninitialized]"));
            found.push(Uninitialised {
                line,
                variable,
                certain,
            });
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_gives_its_line_and_cause() {
        for (stderr, line, out_of_bounds, cause) in [
            (
                "dbg\nTraceback (most recent call last):\n  File \"/t/s.x\", line 9, in <module>\n    f()\n  \
                 File \"/t/s.x\", line 4, in f\n    a[9]\n  File \"/lib/os.x\", line 70, in g\nKeyError: 3\n",
                4,
                false,
                "KeyError: 3",
            ),
            (
                "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: Index 2\n\
                 \tat java.util.ArrayList.get(ArrayList.java:427)\n\tat Main.f(s.x:7)\n\tat Main.main(s.x:3)",
                7,
                true,
                "java.lang.IndexOutOfBoundsException: Index 2",
            ),
            (
                "/t/s.x:5\nw[9].x\n^\n\nTypeError: no x\n    at f (/t/s.x:5:3)",
                5,
                false,
                "TypeError: no x",
            ),
            (
                "panic: runtime error: index out of range [-1]\n\nmain.main()\n\t/t/s.x:16 +0x2a",
                16,
                true,
                "runtime error: index out of range [-1]",
            ),
            (
                "\nthread 'main' (7) panicked at s.x:8:9:\nattempt to subtract with overflow\n",
                8,
                false,
                "attempt to subtract with overflow",
            ),
            (
                "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x5\n #0 0x5 in main /t/s.x:11",
                11,
                true,
                "heap-buffer-overflow",
            ),
            (
                "vector.h:1123: f(): Assertion '__n < this->size()' failed.\n\
                 ==1==ERROR: AddressSanitizer: ABRT on unknown address 0x1\n #5 0x5 in main /t/s.x:12",
                12,
                true,
                "Assertion '__n < this->size()' failed.",
            ),
            (
                "vector:1393: assertion __n < size() failed: vector[] index out of bounds\n #5 0x5 in main /t/s.x:3:1",
                3,
                true,
                "assertion __n < size() failed: vector[] index out of bounds",
            ),
            (
                "==1==ERROR: AddressSanitizer: container-overflow on address 0x60\n #0 0x5 in main /t/s.x:2",
                2,
                true,
                "container-overflow",
            ),
            (
                "s.x:6:3: runtime error: load of address 0x7f with more",
                6,
                false,
                "load of address with more",
            ),
        ] {
            let report = crash_report(stderr, Some("s.x"));
            assert_eq!(report.cause.unwrap(), cause);
            assert_eq!(
                (report.line, report.out_of_bounds),
                (Some(line), out_of_bounds)
            );
        }
    }

    #[test]
    fn what_is_not_a_trace_gives_nothing() {
        let stderr = "index out of range? s.x: s.x:0 s.x:99999999999999999999999";
        assert_eq!(crash_report(stderr, Some("s.x")), CrashReport::default());
    }

    #[test]
    fn warnings_from_gcc_and_clang() {
        let warnings = "s.c:4:9: warning: ‘at’ may be used uninitialized [-Wmaybe-uninitialized]\n\
                        s.c:2:9: note: ‘at’ was declared here\n\
                        s.c:5:9: warning: ‘at’ is used uninitialized [-Wuninitialized]\n\
                        vector.h:5:9: warning: ‘x’ is used uninitialized [-Wuninitialized]\n\
                        s.c:7:1: warning: variable 'ok' is uninitialized when used here [-Wuninitialized]";
        let found = uninitialised(warnings, "s.c");
        let found = Vec::from_iter(found.iter().map(|it| (it.line, &*it.variable, it.certain)));
        assert_eq!(found, [(4, "at", false), (7, "ok", true)]);
    }
}
