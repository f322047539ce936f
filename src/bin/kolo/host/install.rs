//! How each toolchain is usually installed. kolo only shows these, and never runs them.

use kolo::engine::source::language::Language;

/// The name of this system, and a command or an address that gets the toolchain there.
pub fn how_to_install(language: Language) -> Option<(&'static str, &'static str)> {
    let [windows, macos, debian] = match language {
        Language::C | Language::Cpp => [
            "winget install BrechtSanders.WinLibs.POSIX.UCRT",
            "xcode-select --install",
            "sudo apt install g++",
        ],
        Language::Python => [
            "winget install Python.Python.3.13",
            "xcode-select --install",
            "sudo apt install python3",
        ],
        Language::Java => [
            "winget install EclipseAdoptium.Temurin.21.JDK",
            "brew install --cask temurin",
            "sudo apt install default-jdk",
        ],
        Language::JavaScript => [
            "winget install OpenJS.NodeJS.LTS",
            "brew install node",
            "sudo apt install nodejs",
        ],
        Language::Rust => ["https://rustup.rs"; 3],
        Language::Go => [
            "winget install GoLang.Go",
            "brew install go",
            "sudo apt install golang-go",
        ],
        Language::Kotlin => [
            "https://kotlinlang.org/docs/command-line.html",
            "brew install kotlin",
            "https://kotlinlang.org/docs/command-line.html",
        ],
    };
    match std::env::consts::OS {
        "windows" => Some(("Windows", windows)),
        "macos" => Some(("macOS", macos)),
        "linux" => Some(("Debian, Ubuntu", debian)),
        _ => None,
    }
}
