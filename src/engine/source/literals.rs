//! The files and commands that a source names in its strings, in any language.

use std::path::{Component, Path};

use super::lexer::{self, PieceKind, Syntax};
use super::{INPUT_FILE, Source};
use crate::engine::note::Note;

pub fn adapt(source: &mut Source, syntax: Syntax) {
    let old = std::mem::take(&mut source.text);
    for (piece, text) in lexer::pieces(&old, syntax) {
        let inside = text.trim_matches(['"', '\'', '`']);
        let mut new = inside;
        if piece == PieceKind::Literal {
            let before = source.text.trim_end().strip_suffix('(').unwrap_or_default();
            let command = inside.split([' ', '>']).next().unwrap_or_default();
            let command = command.to_ascii_lowercase();
            if before.trim_end().ends_with("system")
                && ["pause", "cls", "chcp"].contains(&&*command)
            {
                // On Windows these print into the answer.
                source.note(Note::ConsoleCommand(command));
                new = "";
            } else if inside.trim_start_matches(['.', '/']) == "dev/stdin"
                && !inside.starts_with('/')
            {
                source.note(Note::RelativeStdin(inside.to_owned()));
                new = "/dev/stdin";
            } else if source.input_files.len() < 8 {
                let file = input_file(inside);
                // Colab's own folder, where Google Drive is mounted too.
                if file.is_some() && inside.starts_with("/content/") {
                    new = &inside[1..];
                }
                source.input_files.extend(file);
            }
        }
        source.text += &text.replacen(inside, new, 1);
    }
    let on_line = |(line, number)| Some((written_file(line, syntax)?, number));
    let written: Vec<(String, usize)> = old.lines().zip(1..).filter_map(on_line).collect();
    let is_written = |file: &String| written.iter().any(|(path, _)| path == file);
    source.input_files.retain(|file| !is_written(file));
    source.writes_elsewhere = written.iter().any(|(path, _)| path.starts_with('/'));
    // Such a line is often there only for runs at home.
    let is_guarded = old.contains("ONLINE_JUDGE") || old.contains("#if");
    source.output_file = written.into_iter().next().filter(|_| !is_guarded);
}

/// The path, if it is relative and looks like the input's file.
fn input_file(literal: &str) -> Option<String> {
    // A leading slash is for joining on to the script's folder.
    let path = literal.trim_matches('/');
    let name = path.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
    let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if name == ".txt" {
        // The rest of the name is somewhere else in the code.
        return Some(INPUT_FILE.into());
    }
    let is_input = (name.ends_with(".in") || name.ends_with(".txt"))
        && !name.contains("out")
        && !name.contains("log")
        && Path::new(path).components().all(stays_inside);
    // Off Windows, a path with a backslash is one odd file name, which serves as well.
    is_input.then(|| path.replace(r"\\", r"\"))
}

/// The path of the file that a line opens to write to it.
fn written_file(line: &str, syntax: Syntax) -> Option<String> {
    const WRITERS: [&str; 7] = [
        "ofstream",
        "Writer(",
        "FileOutputStream",
        "writeFile",
        "WriteStream",
        "File::create",
        "os.Create",
    ];
    let literals = lexer::pieces(line, syntax).filter(|&(piece, _)| piece == PieceKind::Literal);
    let mut literals = literals.map(|(_, text)| text.trim_matches(['"', '\'', '`']));
    let is_file =
        |path: &&str| path.len() > 1 && path.contains(['/', '.']) && !path.starts_with("/dev/");
    let (code, path) = (lexer::code_only(line, syntax), literals.find(is_file)?);
    let writes = literals.any(|mode| mode.len() <= 3 && mode.starts_with(['w', 'a']))
        || WRITERS.iter().any(|word| code.contains(word));
    // After a `+`, it is only a part of the path.
    (writes && !code.contains('+')).then(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::source::language::Language;

    fn python(text: &str) -> Source {
        Source::new("", text, Language::Python)
    }

    #[test]
    fn input_files_stay_inside_the_folder() {
        let text = "open('a.txt', 'w')\nf('./data/input1.txt', '예제.txt', '../input.txt', \"/a.in\", 'print_out.txt') # 'b.in'";
        let files = python(text).input_files;
        assert_eq!(files, ["./data/input1.txt", "예제.txt", "a.in"]);
    }

    #[test]
    fn stdin_by_a_relative_path_and_console_commands_are_mended() {
        let source = python("f('../dev/stdin', '/dev/stdin', 'pause'); os.system( \"PAUSE >nul\")");
        let mended = "f('/dev/stdin', '/dev/stdin', 'pause'); os.system( \"\")";
        assert_eq!(source.text, mended);
        let stdin = Note::RelativeStdin("../dev/stdin".into());
        assert_eq!(source.notes, [stdin, Note::ConsoleCommand("pause".into())]);
    }

    #[test]
    fn only_a_write_by_absolute_path_is_elsewhere() {
        assert!(python("open('/home/a/out.txt', 'w')").writes_elsewhere);
        for line in [
            "open('/home/a/in.txt', 'r')",
            "open('out.txt', 'w')",
            "open(here + '/out.txt', 'w')",
            "createInterface({input: createReadStream('/a/in.txt'), output})",
            "open('/dev/stdout', 'w')",
        ] {
            assert!(!python(line).writes_elsewhere, "{line}");
        }
    }
}
