//! The languages, and what is true of each on any host.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
    Rust,
    Go,
    Kotlin,
}

impl Language {
    pub const ALL: [Self; 8] = [
        Self::C,
        Self::Cpp,
        Self::Python,
        Self::Java,
        Self::JavaScript,
        Self::Rust,
        Self::Go,
        Self::Kotlin,
    ];

    fn row(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::C => ("c", "C", &["c"]),
            Self::Cpp => ("cpp", "C++", &["cpp", "cc", "cxx", "c++"]),
            Self::Python => ("python", "Python", &["py", "ipynb"]),
            Self::Java => ("java", "Java", &["java"]),
            // `.cjs`, so that a package.json above the copy cannot change the module system.
            Self::JavaScript => ("javascript", "JavaScript", &["cjs", "js", "mjs"]),
            Self::Rust => ("rust", "Rust", &["rs"]),
            Self::Go => ("go", "Go", &["go"]),
            Self::Kotlin => ("kotlin", "Kotlin", &["kt"]),
        }
    }

    /// Its name in `--language`, JSON and CSV.
    pub fn id(self) -> &'static str {
        self.row().0
    }

    pub fn name(self) -> &'static str {
        self.row().1
    }

    /// kolo's copy gets the first of these extensions.
    pub fn extensions(self) -> &'static [&'static str] {
        self.row().2
    }

    /// BOJ's, on time and on memory: each is a factor, then the seconds or MB to add.
    pub fn allowances(self) -> ((u32, u64), (u64, u64)) {
        match self {
            Self::C | Self::Cpp => ((1, 0), (1, 0)),
            Self::Python => ((3, 2), (2, 32)),
            Self::Java | Self::Kotlin => ((2, 1), (2, 16)),
            Self::JavaScript => ((3, 2), (2, 0)),
            Self::Rust => ((1, 0), (1, 16)),
            Self::Go => ((1, 2), (1, 512)),
        }
    }

    /// Whether a fault can pass unseen, so that even an accepted program is worth checking.
    pub fn has_undefined_behaviour(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// By id, name or extension, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        let mut all = Self::ALL.into_iter();
        all.find(|one| is(one.id()) || is(one.name()) || one.extensions().iter().any(|it| is(it)))
    }

    /// Every id, as a list for a message.
    pub fn ids() -> String {
        Self::ALL.map(Self::id).join(", ")
    }

    /// By its extension, or by the one before the `.txt` that Notepad adds.
    pub fn of_file(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        let extension = Path::new(name.strip_suffix(".txt").unwrap_or(&name)).extension()?;
        let mut all = Self::ALL.into_iter();
        all.find(|one| one.extensions().iter().any(|&own| own == extension))
    }
}
