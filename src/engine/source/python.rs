//! Python's coding lines, and the code in a Jupyter notebook.

use serde_json::Value;

use super::lexer::{self, Syntax};
use super::{BadNotebook, Source};

/// The copy is UTF-8, whatever a coding line says.
pub fn adapt(source: &mut Source) {
    let lines = source.text.split_inclusive('\n').enumerate();
    let lines = lines.map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    source.text = lines.collect();
}

/// Its code cells, one after another, if `text` is a notebook at all.
pub fn notebook(text: &str) -> Option<Result<String, BadNotebook>> {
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
    Some(Ok(code
        .map(|cell| without_magics(&text_of(cell)))
        .collect()))
}

/// A cell, with each line that is for Jupyter and not for Python made to do nothing.
fn without_magics(cell: &str) -> String {
    let holds_python = ["time", "capture", "writefile", "python"];
    let whole = cell.trim_start().strip_prefix("%%");
    let is_foreign =
        whole.is_some_and(|name| !holds_python.iter().any(|known| name.starts_with(known)));
    let (mut text, mut open, mut continued) = (String::new(), 0, false);
    for (line, code) in cell
        .lines()
        .zip(lexer::code_only(cell, Syntax::Hash).lines())
    {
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
    use crate::engine::source::language::Language::Python;

    #[test]
    fn a_coding_line_does_not_outlive_the_encoding() {
        let saved = encoding_rs::EUC_KR
            .encode("# -*- coding: cp949 -*-\n바퀴 = 1 # coding\n")
            .0;
        assert_eq!(
            Source::read("", &saved, Python).unwrap().text,
            "#\n바퀴 = 1 # coding\n"
        );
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
            assert_eq!(
                Source::read("a.ipynb", bad.as_bytes(), Python).err(),
                Some(BadNotebook)
            );
        }
    }
}
