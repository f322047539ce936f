//! `no-main`: the linker or the runtime finds nowhere to start.

const PHRASES: [&str; 6] = [
    "undefined reference to `main'",
    "undefined reference to `WinMain",
    "\"_main\", referenced from",
    "Main method not found",
    "Main method is not static",
    "`main` function not found",
];

pub fn is_said(said: &str) -> bool {
    PHRASES.iter().any(|phrase| said.contains(phrase))
}
