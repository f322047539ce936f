//! Spells out macros such as `rep(i, n)`, which no parser can take for the loops that they are.

use crate::engine::source::lexer::{self, Syntax};

struct Macro<'a> {
    name: &'a str,
    parameters: Vec<&'a str>,
    body: &'a str,
}

/// `text` with those macros spelled out. Every line keeps its number.
pub fn expand_loop_macros(text: &str) -> String {
    let code = lexer::code_only(text, Syntax::Slashes);
    let mut macros: Vec<Macro> = Vec::new();
    let mut expanded = String::new();
    for (line, code) in text.split_inclusive('\n').zip(code.split_inclusive('\n')) {
        if code.trim_start().starts_with('#') {
            macros.extend(definition(code));
            expanded += line;
            continue;
        }
        let mut done = 0;
        for (at, word) in lexer::words(code) {
            let found = macros.iter().find(|one| one.name == word && at >= done);
            if let Some((end, spelled)) = found.and_then(|one| one.call(line, code, at)) {
                expanded += &line[done..at];
                expanded += &spelled;
                done = end;
            }
        }
        expanded += &line[done..];
    }
    expanded
}

fn definition(line: &str) -> Option<Macro<'_>> {
    let rest = line.trim_start()[1..].trim_start().strip_prefix("define")?;
    let (name, rest) = rest.trim_start().split_once('(')?;
    let (parameters, body) = rest.split_once(')')?;
    let body = body.trim();
    let is_loop = body.starts_with("for") && body.ends_with(')') && !body.contains('#');
    is_loop.then(|| Macro {
        name,
        parameters: parameters.split(',').map(str::trim).collect(),
        body,
    })
}

impl Macro<'_> {
    /// Where the call at `start` ends, and what it stands for.
    fn call(&self, line: &str, code: &str, start: usize) -> Option<(usize, String)> {
        let after = start + self.name.len();
        let mut from = code.len() - code[after..].trim_start().strip_prefix('(')?.len();
        let (mut depth, mut arguments) = (0, Vec::new());
        for (at, mark) in code.char_indices().skip_while(move |&(at, _)| at < from) {
            match mark {
                '(' => depth += 1,
                ')' if depth > 0 => depth -= 1,
                ',' | ')' if depth == 0 => {
                    arguments.push(&line[from..at]);
                    from = at + 1;
                    if mark == ')' {
                        return Some((from, self.with(&arguments)?));
                    }
                }
                _ => {}
            }
        }
        None
    }

    fn with(&self, arguments: &[&str]) -> Option<String> {
        let mut edits = Vec::new();
        for (at, word) in lexer::words(self.body) {
            if let Some(index) = self.parameters.iter().position(|&name| name == word) {
                edits.push((at..at + word.len(), arguments.get(index)?));
            }
        }
        Some(lexer::edited(self.body, edits))
    }
}

#[test]
fn only_loops_are_spelled_out() {
    let head = "#define rep(i, n) for (int i = 0; i < (n); i++) // each\n#define sq(x) (x * x)\n";
    assert_eq!(
        expand_loop_macros(&format!("{head}rep(j,f(a, ',')) sq(j); // rep(k,1)\nrep(")),
        format!("{head}for (int j = 0; j < (f(a, ',')); j++) sq(j); // rep(k,1)\nrep(")
    );
}
