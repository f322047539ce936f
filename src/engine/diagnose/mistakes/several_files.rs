//! `several-files`: the compiler or the runtime misses a file that lies beside the program.
//!
//! ```text
//! import my_wheel  # a file beside this one
//! ```

use crate::engine::source::Source;

pub fn missing(said: &str, source: &Source) -> Option<String> {
    let is_missing = |name: &str| {
        let forms = [
            format!("No module named '{name}'"),
            format!("Cannot find module './{name}'"),
            format!("Cannot find module './{name}."),
            format!("symbol:   class {name}\n"),
            format!("symbol:   variable {name}\n"),
        ];
        forms
            .iter()
            .any(|form| said.replace('\r', "").contains(form))
    };
    let beside = source
        .named_neighbours()
        .find(|(_, stem)| is_missing(stem))
        .map(|(file, _)| file.clone());
    // Quotes are for the program's own headers.
    let own_headers = source
        .text
        .lines()
        .filter(|line| line.trim_start().starts_with('#') && line.contains("include"));
    let mut own_headers = own_headers.filter_map(|line| line.split('"').nth(1));
    let header = own_headers.find(|name| {
        let is_lost = said.contains(&format!("{name}: No such file"))
            || said.contains(&format!("'{name}' file not found"));
        is_lost && source.neighbours.iter().any(|file| file == name)
    });
    beside.or(header.map(str::to_owned))
}

#[test]
fn a_missing_name_is_another_file_only_if_there_is_one() {
    let mut source = Source::new(
        "",
        "#include \"ring.h\"",
        crate::engine::source::language::Language::C,
    );
    source.neighbours = vec![".gitignore".into(), "r.js".into()];
    assert_eq!(missing("Cannot find module './ring'", &source), None);
    let said = [
        "No module named 'ring'",
        "fatal error: ring.h: No such file or directory",
    ];
    assert_eq!(said.map(|said| missing(said, &source)), [None, None]);
    source.neighbours = vec!["ring.h".into()];
    let needs = Some("ring.h".to_owned());
    assert_eq!(
        said.map(|said| missing(said, &source)),
        [needs.clone(), needs]
    );
}
