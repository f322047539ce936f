//! `several-files`: the compiler or the runtime misses a file that lies beside the program.
//!
//! ```text
//! import my_wheel  # a file beside this one
//! ```

use crate::engine::source::Source;

pub fn missing(said: &str, source: &Source) -> Option<String> {
    let said = said.replace('\r', "");
    let is_missing = |file: &str, name: &str| {
        let forms = [
            format!("No module named '{name}'"),
            format!("Cannot find module './{name}'"),
            format!("Cannot find module './{name}."),
            format!("symbol:   class {name}\n"),
            format!("symbol:   variable {name}\n"),
            format!("error: {file}: No such file"),
            format!("'{file}' file not found"),
        ];
        forms.iter().any(|form| said.contains(form))
    };
    let mut beside = source.named_neighbours();
    Some(
        beside
            .find(|(file, name)| is_missing(file, name))?
            .0
            .clone(),
    )
}

#[test]
fn a_missing_name_is_another_file_only_if_there_is_one() {
    use crate::engine::source::language::Language;
    let mut source = Source::new("", "#include \"ring.h\"", Language::C);
    source.neighbours = vec![".gitignore".into(), "r.js".into()];
    assert_eq!(missing("Cannot find module './ring'", &source), None);
    let said = [
        "No module named 'ring'",
        "fatal error: ring.h: No such file or directory",
    ];
    assert_eq!(said.map(|said| missing(said, &source)), [None, None]);
}
