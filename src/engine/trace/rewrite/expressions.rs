//! Walks an expression in any of the languages, and tells reads from writes.

use super::Rewriter;
use super::draft::{Draft, Mode};
use super::variables::{is_subscript, parts};
use crate::engine::source::language::Language;
use crate::engine::trace::syntax::Node;

fn is_identity_test(node: &Node) -> bool {
    let kinds = [
        "identifier",
        "field_access",
        "array_access",
        "method_invocation",
        "string_literal",
    ];
    (node.has("==") || node.has("!=")) && node.named().all(|side| kinds.contains(&side.kind))
}

impl<'a> Rewriter<'a> {
    /// Goes through `node` in the order in which it is worked out.
    pub(super) fn walk(&mut self, node: &Node<'a>, mode: Mode, draft: &mut Draft) {
        if self.variable_of(node, draft).is_some() {
            return self.mention(node, mode, draft);
        }
        let operator = node.get(&["operator"]).map_or("=", |sign| sign.text);
        draft.site.has_remainder |= operator.starts_with('%');
        draft.site.subtracts |= operator == "-";
        let within = match mode {
            Mode::Assign => Mode::Update,
            other => other,
        };
        match node.kind {
            "identifier" => {
                draft.note_stream(node.text);
                self.note_macro(node.text, draft);
            }
            "sizeof_expression" | "type_descriptor" | "class_body" | "type" => {}
            "string_content" | "string_fragment" | "character" | "character_literal" => {
                draft.site.literals += node.text.trim_matches('\'');
            }
            _ if let Some((object, name)) = parts(node) => {
                draft.note_stream(name.text);
                self.walk(object, within, draft);
            }
            _ if is_subscript(node) => {
                let list = node.get(&["indices"]).and_then(|list| list.named().next());
                let index = list.or(node.get(&["index", "subscript"]));
                if let (Some(base), Some(index)) = (node.named().next(), index) {
                    self.pick(base, index, within, draft);
                }
            }
            "assignment_expression"
            | "assignment"
            | "augmented_assignment"
            | "named_expression" => {
                let target = match operator {
                    "=" => Mode::Assign,
                    _ => Mode::Update,
                };
                let left = node.get(&["left", "name"]);
                let updated = left.filter(|_| operator != "=");
                self.around_update(node, updated, draft, |own, draft| {
                    if let (Some(left), Some(right)) = (left, node.get(&["right", "value"])) {
                        own.walk(right, Mode::Read, draft);
                        own.walk(left, target, draft);
                    }
                });
            }
            "update_expression" | "delete_statement" => {
                self.around_update(node, node.named().next(), draft, |own, draft| {
                    own.walk_all(node, Mode::Update, draft);
                });
            }
            "pointer_expression" if operator == "&" => {
                self.walk_all(node, Mode::Lend, draft);
                let target = node.named().find_map(|one| self.variable_of(one, draft));
                let mut accesses = draft.accesses.iter_mut();
                if let Some(access) = accesses.find(|access| Some(access.variable) == target) {
                    access.is_pointed_at = true;
                }
            }
            "pointer_expression" => self.walk_all(node, within, draft),
            "binary_expression" if operator == ">>" && self.language == Language::Cpp => {
                for (side, mode) in node.named().zip([Mode::Read, Mode::Lend]) {
                    self.walk(side, mode, draft);
                }
            }
            "binary_expression" if self.language == Language::Java && is_identity_test(node) => {
                draft.site.compares = true;
                for (side, number) in node.named().zip([-1, -2]) {
                    self.insert(side.start, format!("KoloTrace.index({number}, "));
                    self.walk(side, Mode::Read, draft);
                    self.insert(side.end(), ")");
                }
            }
            "call_expression" | "call" | "method_invocation" | "object_creation_expression" => {
                self.call(node, within, draft);
            }
            "keyword_argument" => self.walk_field(node, "value", draft),
            "lambda_expression" if node.get(&["body"]).is_some_and(is_block) => {
                self.braced_function(node, "");
            }
            "lambda"
            | "lambda_expression"
            | "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => self.repeated(node, draft),
            "parenthesized_expression"
            | "pattern_list"
            | "tuple_pattern"
            | "list_pattern"
            | "list_splat_pattern"
            | "expression_list"
            | "tuple" => {
                self.walk_all(node, mode, draft);
            }
            kind => {
                let is_test = matches!(operator, "==" | "!=" | "<" | ">" | "<=" | ">=" | "!");
                draft.site.compares |= is_test || kind == "comparison_operator";
                self.walk_all(node, Mode::Read, draft);
            }
        }
    }

    pub(super) fn walk_all(&mut self, node: &Node<'a>, mode: Mode, draft: &mut Draft) {
        node.named().for_each(|child| self.walk(child, mode, draft));
    }

    pub(super) fn walk_field(&mut self, node: &Node<'a>, field: &str, draft: &mut Draft) {
        for child in node.all(field) {
            self.walk(child, Mode::Read, draft);
        }
    }

    /// A lambda or a comprehension, whose own names mean nothing outside it.
    fn repeated(&mut self, node: &Node<'a>, draft: &mut Draft) {
        let (hidden, repeats) = (draft.hidden.len(), draft.repeats);
        let targets = node.named().filter(|child| child.kind == "for_in_clause");
        let own = targets.filter_map(|clause| clause.get(&["left"]));
        let own = own.chain(node.get(&["parameters"]));
        let names = own.flat_map(Node::descendants);
        draft.hidden.extend(names.map(|name| name.text.to_owned()));
        draft.repeats = true;
        self.walk_all(node, Mode::Read, draft);
        draft.hidden.truncate(hidden);
        draft.repeats = repeats;
    }
}

pub fn is_block(node: &Node) -> bool {
    ["compound_statement", "block", "constructor_body"].contains(&node.kind)
}
