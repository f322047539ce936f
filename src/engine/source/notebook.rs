//! The solution in a Jupyter or Colab notebook.

use serde_json::Value;

use super::BadNotebook;
use super::language::Language;
use super::lexer::{self, Syntax};

pub struct NotebookCode {
    pub code: String,
    pub language: Language,
    /// The name that `%%writefile` gives it, unless it is the cells themselves.
    pub file: Option<String>,
}

/// `None` if `text` is not a notebook at all.
pub fn solution(text: &str) -> Option<Result<NotebookCode, BadNotebook>> {
    let notebook: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    let cells = notebook["cells"].as_array()?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str();
    if language.is_some_and(|language| !language.to_lowercase().starts_with("python")) {
        return Some(Err(BadNotebook));
    }
    let code = cells.iter().filter(|cell| cell["cell_type"] == "code");
    let text_of = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        text => text.as_str().unwrap_or_default().to_owned(),
    };
    let cells: Vec<String> = code.map(text_of).collect();
    // Cells that read no input are there only to build and try the file.
    let file = last_source_file(&cells).filter(|_| !cells.iter().any(|cell| reads_input(cell)));
    Some(Ok(file.unwrap_or_else(|| NotebookCode {
        code: cells.iter().map(|cell| without_magics(cell)).collect(),
        language: Language::Python,
        file: None,
    })))
}

/// What a `%%writefile` cell does.
struct WrittenFile<'a> {
    file: &'a str,
    appends: bool,
    text: &'a str,
}

impl<'a> WrittenFile<'a> {
    fn of(cell: &'a str) -> Option<Self> {
        let (magic, text) = cell.trim_start().split_once('\n')?;
        let rest = (magic.strip_prefix("%%writefile ")).or(magic.strip_prefix("%%file "))?;
        let rest = rest.trim();
        let appended = rest.strip_prefix("-a ").or(rest.strip_prefix("--append "));
        Some(Self {
            file: appended.unwrap_or(rest).trim_matches([' ', '"', '\'']),
            appends: appended.is_some(),
            text,
        })
    }

    fn language(&self) -> Option<Language> {
        Language::of_file(self.file.as_ref())
    }
}

fn last_source_file(cells: &[String]) -> Option<NotebookCode> {
    let writes = || cells.iter().filter_map(|cell| WrittenFile::of(cell));
    let last = writes().rfind(|write| write.language().is_some())?;
    let mut code = String::new();
    for write in writes().filter(|write| write.file == last.file) {
        if !write.appends {
            code.clear();
        }
        code.extend(write.text.lines().flat_map(|line| [line, "\n"]));
    }
    Some(NotebookCode {
        code,
        language: last.language()?,
        file: Some(last.file.to_owned()),
    })
}

fn reads_input(cell: &str) -> bool {
    let code = lexer::code_only(&without_magics(cell), Syntax::Hash);
    let calls = ["input(", "sys.stdin", "stdin.read", "open(0"];
    WrittenFile::of(cell).is_none() && calls.iter().any(|call| code.contains(call))
}

/// A cell, with each line that is for Jupyter and not for Python made to do nothing.
fn without_magics(cell: &str) -> String {
    let holds_python = ["time", "capture", "python"];
    let whole = cell.trim_start().strip_prefix("%%");
    let is_foreign = match WrittenFile::of(cell) {
        Some(write) => write.language() != Some(Language::Python),
        None => whole.is_some_and(|name| !holds_python.iter().any(|known| name.starts_with(known))),
    };
    let (mut text, mut open, mut continued) = (String::new(), 0, false);
    let code = lexer::code_only(cell, Syntax::Hash);
    for (line, code) in cell.lines().zip(code.lines()) {
        // Inside brackets, `%` and `!=` are Python's own.
        let is_magic = open == 0 && !continued && code.trim_start().starts_with(['%', '!']);
        if is_foreign {
            text += &format!("# {line}\n");
        } else if is_magic {
            let magic = line.trim_start();
            text += &format!("{}pass  # {magic}\n", &line[..line.len() - magic.len()]);
        } else {
            open += code.matches(['(', '[', '{']).count();
            open = open.saturating_sub(code.matches([')', ']', '}']).count());
            continued = code.ends_with('\\');
            text += &format!("{line}\n");
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::source::Source;
    use Language::{Cpp, Java, Python};

    #[test]
    fn a_written_file_is_the_solution_unless_the_cells_are() {
        for (cells, language, code) in [
            (&["%%writefile a.cpp\nx", "!g++ a.cpp"][..], Cpp, "x\n"),
            (
                &["%%writefile old.c\nx", "%%writefile new.cpp\ny"],
                Cpp,
                "y\n",
            ),
            (
                &["%%file a.py\ninput()", "%%writefile in.txt\n2 1"],
                Python,
                "input()\n",
            ),
            (
                &[
                    "%%writefile A.java\nx",
                    "%%writefile A.java\ny",
                    "%%writefile -a A.java\nz",
                ],
                Java,
                "y\nz\n",
            ),
            (
                &["%%writefile a.c\nx", "%%writefile in.txt\n2 1", "input()"],
                Python,
                "# %%writefile a.c\n# x\n# %%writefile in.txt\n# 2 1\ninput()\n",
            ),
        ] {
            let cell = |source| serde_json::json!({"cell_type": "code", "source": source});
            let notebook = serde_json::json!({"cells": Vec::from_iter(cells.iter().map(cell))});
            let source = Source::read("a.ipynb", notebook.to_string().as_bytes(), Python).unwrap();
            assert_eq!((source.language, &*source.text), (language, code));
        }
    }

    #[test]
    fn a_notebook_gives_its_code_without_its_magics() {
        let cell = |kind, source: Value| serde_json::json!({"cell_type": kind, "source": source});
        let notebook = serde_json::json!({"cells": [
            cell("markdown", "no".into()),
            cell("code", ["%%time\n", "a = (1\n", "%n)"].into()),
            cell("code", "%%bash\nls".into()),
            cell("code", "if a:\n  !pip x".into()),
        ]});
        let source = Source::read("a.py", notebook.to_string().as_bytes(), Python).unwrap();
        assert_eq!(
            source.text,
            "pass  # %%time\na = (1\n%n)\n# %%bash\n# ls\nif a:\n  pass  # !pip x\n"
        );

        let in_r = r#"{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}"#;
        for bad in [in_r, r#"{"cells": ["#, ""] {
            assert!(Source::read("a.ipynb", bad.as_bytes(), Python).is_err());
        }
    }
}
