//! Python's coding lines, and the statements that work only in Colab or Jupyter.

use regex_lite::Regex;

use super::Source;
use super::lexer::{self, Syntax};
use crate::engine::note::Note;

/// The copy is UTF-8, whatever a coding line says.
pub fn adapt(source: &mut Source) {
    let lines = source.text.split_inclusive('\n').enumerate();
    let lines = lines.map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    source.text = lines.collect();
    let shell = first_line_of_a_shell(&source.text).map(|line| Note::SavedShell { line });
    source.notes.extend(shell);
    if source.text.contains("google.colab") || source.text.contains("get_ipython") {
        leave_out_notebook_statements(source);
    }
}

/// IDLE saves its shell window as a `.py` too. No line of a program starts as these do.
fn first_line_of_a_shell(text: &str) -> Option<usize> {
    let code = lexer::code_only(text, Syntax::Hash);
    let pattern = Regex::new(r"^(Python \d+\.\d|>>>|=+ RESTART|In \[\d+\]: \w.*[(=])");
    let pattern = pattern.expect("the pattern is valid");
    Some(code.lines().position(|line| pattern.is_match(line))? + 1)
}

/// Such a statement must start its line. An indented one is behind a `try` or an `if`, which is there to skip it.
const FOR_NOTEBOOKS: &str = r"(?x) ^(
    (from|import)\ +google\.colab\b | from\ +IPython\ +import\ +get_ipython\b
    | (\w+\ *=\ *)? (google\.colab\.)?
      (get_ipython | drive\.(mount|flush_and_unmount) | files\.(upload|download) | auth\.authenticate_user)\(
)";

/// A notebook that is saved as `.py` has them too.
fn leave_out_notebook_statements(source: &mut Source) {
    let pattern = Regex::new(FOR_NOTEBOOKS).expect("the pattern is valid");
    let code = lexer::code_only(&source.text, Syntax::Hash);
    let (mut text, mut first, mut open) = (String::new(), None, 0);
    for (number, (line, code)) in (1..).zip(source.text.lines().zip(code.lines())) {
        let mut others = code.split(';').skip(1).map(str::trim);
        let mut is_alone = || others.all(|next| next.is_empty() || pattern.is_match(next));
        if open > 0 || pattern.is_match(code) && is_alone() {
            open += code.matches('(').count();
            open = open.saturating_sub(code.matches(')').count());
            text += &format!("# {line}\n");
        } else if code.starts_with("if ") && code.contains("get_ipython()") {
            // Outside a notebook, IPython's own `get_ipython()` gives `None`.
            text += &format!("{}\n", line.replace("get_ipython()", "None"));
        } else {
            text += &format!("{line}\n");
            continue;
        }
        first.get_or_insert(Note::ForNotebooks { line: number });
    }
    source.text = text;
    source.notes.extend(first);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::source::language::Language::Python;

    #[test]
    fn a_saved_shell_is_told_from_a_program_that_quotes_one() {
        for (text, line) in [
            ("Python 3.12.4 on win32\nn = 1", Some(1)),
            ("\n>>> n = 1", Some(2)),
            ("==== RESTART: a.py ====", Some(1)),
            ("In [1]: n = 1", Some(1)),
            ("'''\n>>> f(1)\n'''\n# Python 3.12", None),
        ] {
            assert_eq!(first_line_of_a_shell(text), line, "{text}");
        }
    }

    #[test]
    fn what_only_a_notebook_has_is_left_out_unless_it_is_guarded() {
        let text = "a = 1\nfrom google.colab import drive; drive.mount(\n  'x')\nb = files.upload()\n\
                    get_ipython().system('ls')\nif 'colab' in str(get_ipython()): c()\n";
        let source = Source::new("", text, Python);
        assert_eq!(
            source.text,
            "a = 1\n# from google.colab import drive; drive.mount(\n#   'x')\n# b = files.upload()\n\
             # get_ipython().system('ls')\nif 'colab' in str(None): c()\n"
        );
        assert_eq!(source.notes, [Note::ForNotebooks { line: 2 }]);

        let kept = "try:\n  import google.colab\nexcept: pass\n'''\nget_ipython()\n'''\n";
        let source = Source::new("", kept, Python);
        assert_eq!((&*source.text, &*source.notes), (kept, &[][..]));
    }
}
