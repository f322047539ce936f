//! Records each call: its arguments, and what the library's functions and methods are known to do.

use super::Rewriter;
use super::draft::{Draft, Mode};
use super::variables::{is_subscript, parts};
use crate::engine::source::language::Language;
use crate::engine::trace::symbols::{Argument, Call};
use crate::engine::trace::syntax::Node;

/// Methods with no argument that give all the items.
const WHOLE: [&str; 4] = ["begin", "stream", "values", "toString"];
const ADDERS: [&str; 5] = ["add", "append", "insert", "push", "push_back"];
/// Methods whose first argument picks an item, and whether they store one.
const PICKERS: [(&str, bool); 7] = [
    ("at", false),
    ("get", false),
    ("charAt", false),
    ("set", true),
    ("put", true),
    ("setCharAt", true),
    ("setdefault", true),
];

impl<'a> Rewriter<'a> {
    pub(super) fn call(&mut self, node: &Node<'a>, mode: Mode, draft: &mut Draft) {
        let Some(callee) = node.get(&["function", "name", "type"]) else {
            return;
        };
        let (receiver, name) = match parts(callee) {
            Some((object, name)) => (Some(object), name.text),
            None => (node.get(&["object"]), callee.text),
        };
        let name = name.rsplit("::").next().unwrap_or(name);
        if !self.own_functions.contains(&name) {
            draft.note_name(name);
        }
        self.note_macro(name, draft);
        draft.site.compares |= name.starts_with("equals") || name.starts_with("contains");
        if self.is_c() && matches!(callee.text, "malloc" | "calloc") {
            self.insert(callee.start, "kolo_");
        }
        let list = node.get(&["arguments"]);
        let mut arguments: Vec<&Node> = match list {
            Some(list) if list.kind == "argument_list" => list.named().collect(),
            lone => lone.into_iter().collect(),
        };
        let picker = PICKERS.iter().find(|&&(known, _)| known == name);
        let picker =
            picker.filter(|_| !arguments.is_empty() && (name == "at" || !draft.site.takes_input));
        match (receiver, picker) {
            (Some(base), Some(&(_, stores))) if self.is_container_method(name) => {
                // What `at` gives can be assigned to.
                let mode = match (stores, name) {
                    (true, _) => Mode::Update,
                    (_, "at") => mode,
                    _ => Mode::Read,
                };
                self.pick(base, arguments.remove(0), mode, draft);
            }
            // As in `cout.tie(0)`, which prints nothing.
            (Some(receiver), _) if receiver.text.ends_with("cout") || name == "tie" => {}
            (Some(receiver), _) => {
                draft.method_stores = is_subscript(receiver).then(|| ADDERS.contains(&name));
                let scans = draft.site.scans.len();
                self.walk(receiver, Mode::Lend, draft);
                if arguments.is_empty() && !WHOLE.contains(&name) {
                    draft.site.scans.truncate(scans);
                }
                draft.method_stores = None;
            }
            (None, _) if !matches!(callee.kind, "identifier" | "type_identifier") => {
                self.walk(callee, Mode::Read, draft);
            }
            // As after `read = sys.stdin.readline`.
            (None, _) => {
                draft.site.takes_input |= self.language == Language::Python
                    && self.resolve(name).is_some()
                    && arguments.is_empty()
            }
        }
        self.pass(name, receiver.is_some(), &arguments, draft);
    }

    /// A macro prints, reads and has the literals that its definition does.
    pub(super) fn note_macro(&self, name: &str, draft: &mut Draft) {
        if let Some(body) = self.macros.get(name) {
            super::words(body).for_each(|word| draft.note_name(word));
            let literals = body.split(['"', '\'']).skip(1).step_by(2);
            draft.site.literals.extend(literals);
        }
    }

    /// Whether `name` is a library container's method, and not a method that the program defines.
    fn is_container_method(&self, name: &str) -> bool {
        (self.language != Language::Python || matches!(name, "get" | "setdefault"))
            && !self.own_functions.contains(&name)
    }

    pub(super) fn pass(
        &mut self,
        name: &str,
        is_method: bool,
        arguments: &[&Node<'a>],
        draft: &mut Draft,
    ) {
        let mut passed = Vec::new();
        for &argument in arguments {
            let pointed = argument.get(&["argument"]).filter(|_| argument.has("&"));
            let whole = self.variable_of(pointed.unwrap_or(argument), draft);
            let is_array = whole.is_some_and(|whole| self.shapes[whole].dimensions > 0);
            // C++ and macros may take any argument by reference.
            let by_value = self.language == Language::C && !self.macros.contains_key(name);
            let may_change = whole.is_some() && (is_array || !by_value);
            let mode = match may_change && !draft.site.prints {
                true => Mode::Lend,
                false => Mode::Read,
            };
            let before = draft.mentions.len();
            self.walk(argument, mode, draft);
            let variables = draft.mentions[before..].to_vec();
            passed.push(Argument {
                text: argument.text.to_owned(),
                variables,
                whole,
            });
        }
        draft.site.calls.push(Call {
            name: name.to_owned(),
            is_method,
            arguments: passed,
        });
    }
}
