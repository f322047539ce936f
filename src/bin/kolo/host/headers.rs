//! Compiles the large C++ headers once for a whole class, as they are most of each build.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kolo::engine::source::Source;
use kolo::engine::source::language::Language;

use super::scratch::Scratch;

/// The larger first.
const LARGE: [&str; 2] = ["bits/stdc++.h", "iostream"];
/// Compiling one costs about as much as this many builds save, so a small class does without.
const BUILDS_WITHOUT: usize = 2;

/// A header for each name and set of flags, with how often it has been asked for.
#[derive(Default)]
pub struct Headers(Mutex<HashMap<String, (usize, Header)>>);

/// The folder of a compiled header. `None` if the header could not be compiled.
type Header = Arc<OnceLock<Option<Scratch>>>;

/// One of a class's headers, for a source that starts with it.
#[derive(Clone)]
pub struct Shared {
    headers: Arc<Headers>,
    name: &'static str,
}

impl Shared {
    /// The compiled header is included before the first line. That changes nothing only if the source
    /// has nothing but the standard library's headers above it.
    pub fn for_source(headers: &Arc<Headers>, source: &Source) -> Option<Self> {
        if source.language != Language::Cpp || source.prelude.is_some() {
            return None;
        }
        let is_standard = |name: &&String| !name.contains('.') || *name == LARGE[0];
        let first = source.first_headers();
        let is_first = |name: &&str| first.iter().take_while(is_standard).any(|one| one == name);
        Some(Self {
            headers: headers.clone(),
            name: LARGE.into_iter().find(is_first)?,
        })
    }

    /// The header to include first in a build with `flags`. `first` is text for the top of it, and
    /// `compile` is given its path and says whether it could be compiled.
    pub fn get(
        &self,
        flags: &str,
        first: &str,
        compile: impl FnOnce(&Path) -> bool,
    ) -> Option<PathBuf> {
        let Self { headers, name } = self;
        let mut all = headers.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (asked, header) = all.entry(format!("{name} {flags}")).or_default();
        *asked += 1;
        let header = (*asked > BUILDS_WITHOUT).then(|| header.clone())?;
        drop(all);
        let path = |scratch: &Scratch| scratch.folder.join("all.h");
        let make = || {
            let scratch = Scratch::new().ok()?;
            fs::write(path(&scratch), format!("{first}\n#include <{name}>\n")).ok()?;
            compile(&path(&scratch)).then_some(scratch)
        };
        header.get_or_init(make).as_ref().map(path)
    }
}

#[test]
fn a_header_is_shared_only_if_nothing_can_change_its_meaning() {
    let name = |text| {
        let source = Source::new("", text, Language::Cpp);
        Shared::for_source(&Arc::default(), &source).map(|shared| shared.name)
    };
    let after_others = "// 2840\n#include<deque>\n\n# include <iostream> // cin\nint main() {}";
    assert_eq!(name(after_others), Some("iostream"));
    let both = "#include <iostream>\n#include <bits/stdc++.h>";
    assert_eq!(name(both), Some("bits/stdc++.h"));
    for text in [
        "#define _GLIBCXX_DEBUG\n#include <iostream>",
        "#include <windows.h>\n#include <iostream>",
        "#include <cstdio>\n/*\n#include <iostream>\n*/",
        "#if 0\n#include <iostream>\n#endif",
    ] {
        assert_eq!(name(text), None, "{text}");
    }
}
