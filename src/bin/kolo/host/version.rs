//! The version of a language that a toolchain is for.

use std::fmt;

/// The major and the minor number.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Version(pub u32, pub u32);

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self(major, 0) => write!(f, "{major}"),
            Self(major, minor) => write!(f, "{major}.{minor}"),
        }
    }
}

impl Version {
    /// From a tool's own words.
    pub fn parse(said: &str) -> Option<Self> {
        let mut numbers = said.split_whitespace().nth(1)?.split(['.', '-']);
        let mut number = || numbers.next()?.parse().ok();
        Some(Self(number()?, number().unwrap_or(0)))
    }
}

#[test]
fn versions_are_read_as_tools_print_them() {
    for (said, version) in [
        ("Python 3.9.16 (7.3.11)\n[PyPy 7.3.11]", Some(Version(3, 9))),
        ("javac 25-ea\n", Some(Version(25, 0))),
        ("unknown option", None),
    ] {
        assert_eq!(Version::parse(said), version);
    }
}
