//! The statements of C, C++ and Java.

use super::Rewriter;
use super::draft::{Access, Draft, Mode};
use super::expressions::is_block;
use crate::engine::source::language::Language;
use crate::engine::trace::symbols::{SiteId, SiteKind};
use crate::engine::trace::syntax::Node;

const FOR_C: &str = include_str!("../../../../assets/trace/trace.h");
const FOR_JAVA: &str = include_str!("../../../../assets/trace/KoloTrace.java");

/// Where the tracer's own code ends in a traced copy. Only in C and C++ does that come first.
pub fn preamble(copy: &str) -> usize {
    let (_, end) = FOR_C.split_once("<iostream>").unwrap_or_default();
    copy.find(end).map_or(0, |at| at + end.len())
}

impl<'a> Rewriter<'a> {
    pub(super) fn braced_file(&mut self, root: &Node<'a>) {
        let head = self.insert(0, "");
        self.declare_fields(root);
        self.statement(root);
        if self.language == Language::Java {
            self.insert(self.text.len(), format!("\n{FOR_JAVA}"));
            return;
        }
        let has_streams = self.text.contains("iostream") || self.text.contains("stdc++.h");
        let streams = match self.language == Language::Cpp && has_streams {
            true => "#define KOLO_STREAMS\n",
            false => "",
        };
        let count = self.shapes.len();
        // The page loads a header for each line that includes one, and this header may not be needed.
        let runtime = match streams {
            "" => FOR_C.replace("#include <iostream>", ""),
            _ => FOR_C.to_owned(),
        };
        self.insertions[head].1 = format!("#define KOLO_VARIABLES {count}\n{streams}{runtime}");
    }

    fn statement(&mut self, node: &Node<'a>) {
        let is_in_function = self.function != 0;
        match node.kind {
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                let name = super::function_name(node).unwrap_or_default();
                let outer = self.in_class;
                self.in_class |= node.get(&["declarator"]).is_some_and(|head| {
                    let before_parameters = head.text.split('(').next();
                    before_parameters.is_some_and(|name| name.contains("::"))
                });
                self.braced_function(node, name);
                self.in_class = outer;
            }
            "field_declaration_list" | "class_body" => {
                let outer = (self.in_class, self.function);
                (self.in_class, self.function) = (true, 0);
                self.statements(node);
                (self.in_class, self.function) = outer;
            }
            "declaration" if !is_in_function => {
                self.declare_given(node);
                self.note_first_values(node);
            }
            "field_declaration" => {
                self.note_first_values(node);
                self.statements(node);
            }
            "static_initializer" => self.in_function("", node.line, |own| own.statements(node)),
            _ if !is_in_function => self.statements(node),
            "declaration" | "local_variable_declaration" if !node.is_broken() => {
                let (mut draft, opening) = self.begin(node, SiteKind::Plain);
                let clearing = self.declare_local(node, &mut draft);
                self.insertions[opening].1 = self.record('e', &draft) + "; ";
                let closing = format!(" {clearing}{}; ", self.record('l', &draft));
                self.insert(node.end(), closing);
                self.finish(draft);
            }
            "expression_statement" if node.text != ";" => self.simple(node, SiteKind::Plain),
            "return_statement" => self.simple(node, SiteKind::Return),
            "break_statement" | "continue_statement" | "goto_statement" | "throw_statement" => {
                self.simple(node, SiteKind::Jump);
            }
            "if_statement" => {
                let site = self.condition(node, SiteKind::Branch);
                for (field, outcome) in [("consequence", true), ("alternative", false)] {
                    self.arm(node.get(&[field]), site, outcome, Self::statement);
                }
            }
            // A switch gets no closing record, as the records of its cases follow.
            "switch_statement" | "switch_expression" => {
                let (mut draft, opening) = self.begin(node, SiteKind::Plain);
                self.walk_field(node, "condition", &mut draft);
                draft.site.compares = true;
                self.insertions[opening].1 = format!("{{ {}; ", self.record('e', &draft));
                self.finish(draft);
                node.all("body").for_each(|body| self.statement(body));
                self.insert(node.end(), " }");
            }
            "for_statement" if let Some(array) = self.long_fill(node) => {
                let (mut draft, opening) = self.begin(node, SiteKind::Plain);
                self.walk(array, Mode::Lend, &mut draft);
                self.enclose(node, opening, draft);
            }
            "while_statement"
            | "for_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement" => self.in_scope(|own| own.braced_loop(node)),
            "resource" | "catch_formal_parameter" => _ = self.declare_given(node),
            _ if is_block(node) || node.kind.starts_with("try") => {
                self.in_scope(|own| own.statements(node));
            }
            "condition_clause" | "parenthesized_expression" | "ERROR" => {}
            _ => self.statements(node),
        }
    }

    /// The array that a loop fills with one value, up to a bound of 500 or more. Such a loop is one
    /// step, as it would otherwise use up the records.
    fn long_fill<'n>(&self, node: &'n Node<'a>) -> Option<&'n Node<'a>> {
        let bound = node.get(&["condition"])?.get(&["right"])?.text;
        let bound = self.macros.get(bound).map_or(bound, |body| body.trim());
        let bound: usize = bound.parse().ok()?;
        let only = |node: &'n Node<'a>| node.named().next().filter(|_| node.named().count() == 1);
        let body = node.get(&["body"])?;
        let store = only(if is_block(body) { only(body)? } else { body })?;
        let is_constant = store.get(&["right"])?.kind.ends_with("_literal");
        let array = store.get(&["left"])?.named().next()?;
        let is_store = store.kind == "assignment_expression" && array.kind == "identifier";
        (bound >= 500 && is_store && is_constant).then_some(array)
    }

    fn statements(&mut self, node: &Node<'a>) {
        node.named().for_each(|child| self.statement(child));
    }

    pub(super) fn braced_function(&mut self, node: &Node<'a>, name: &str) {
        let body = node.get(&["body"]).filter(|body| is_block(body));
        let Some(body) = body.filter(|_| !node.has("constexpr")) else {
            return;
        };
        self.in_function(name, node.line, |own| {
            let gives = node.get(&["type"]).map_or("void", |kind| kind.text);
            own.symbols.functions[own.function].must_return = own.language == Language::Cpp
                && name != "main"
                && ["int", "bool", "char", "string"].contains(&gives);
            let mut draft = own.draft(node, SiteKind::Entry);
            let heads = std::iter::successors(Some(node), |one| {
                one.get(&["declarator"]).or(one.named().last())
            });
            let mut heads = heads.take(4);
            let list = heads.find_map(|head| head.get(&["parameters"]));
            for parameter in list.into_iter().flat_map(Node::named) {
                for variable in own.declare_given(parameter) {
                    own.add_parameter(variable, &mut draft);
                }
            }
            // Nothing may come before `super(...)`.
            let first = body.named().next();
            let call = first.filter(|first| first.kind == "explicit_constructor_invocation");
            let start = call.map_or(body.start + 1, Node::end);
            own.insert(start, own.record('l', &draft) + "; ");
            own.finish(draft);
            own.statements(body);
        });
    }

    fn simple(&mut self, node: &Node<'a>, kind: SiteKind) {
        if node.is_broken() {
            return;
        }
        let (mut draft, opening) = self.begin(node, kind);
        node.named().for_each(|whole| draft.note_shape(whole));
        // Memory that has been freed must not be recorded.
        let frees = node.text.starts_with("free") && node.text[4..].trim_start().starts_with('(')
            || node.named().any(|one| one.kind == "delete_expression");
        if !matches!(node.kind, "break_statement" | "continue_statement") && !frees {
            self.walk_all(node, Mode::Read, &mut draft);
        }
        self.enclose(node, opening, draft);
    }

    /// Puts a statement in a block with its records. What jumps or returns has no closing record.
    fn enclose(&mut self, node: &Node, opening: usize, draft: Draft) {
        self.insertions[opening].1 = format!("{{ {}; ", self.record('e', &draft));
        let closing = match draft.site.kind {
            SiteKind::Plain => format!(" {}; }}", self.record('l', &draft)),
            _ => " }".to_owned(),
        };
        self.insert(node.end(), closing);
        self.finish(draft);
    }

    fn condition(&mut self, node: &Node<'a>, kind: SiteKind) -> Option<SiteId> {
        let test = test_of(node)?;
        let draft = self.draft(test, kind);
        Some(self.wrap_test(test, draft))
    }

    fn wrap_test(&mut self, test: &Node<'a>, mut draft: Draft) -> SiteId {
        let opening = self.insert(test.start, "");
        draft.note_shape(test);
        self.walk(test, Mode::Read, &mut draft);
        let (enter, id) = (self.record('e', &draft), draft.id);
        if self.language == Language::Java {
            self.insertions[opening].1 = format!("KoloTrace.test({enter} && (");
            self.insert(test.end(), format!("), {id}{})", self.values(&draft, true)));
        } else {
            let leave = self.record_as("kolo_truth ? 't' : 'f'", &draft, true);
            self.insertions[opening].1 = format!("({{ {enter}; kolo_int kolo_truth = (");
            self.insert(test.end(), format!(") ? 1 : 0; {leave}; kolo_truth; }})"));
        }
        self.finish(draft)
    }

    /// A loop's whole head is one site, which is a step each time that the loop may go round.
    fn braced_loop(&mut self, node: &Node<'a>) {
        let Some(body) = node.get(&["body"]) else {
            return;
        };
        let mut draft = self.draft(node, SiteKind::Loop);
        draft.is_outside = true;
        for part in &node.children {
            match (part.field, part.kind) {
                ("initializer" | "init", "declaration" | "local_variable_declaration") => {
                    self.declare_local(part, &mut draft);
                }
                ("initializer" | "init" | "update" | "right" | "value", _) => {
                    self.walk(part, Mode::Read, &mut draft);
                }
                _ => {}
            }
        }
        if let Some(items) = node.get(&["right", "value"]) {
            let whole = self.container_of(items, &draft);
            for item in self.declare_given(node) {
                let variable = self.symbols.variables[item].clone();
                draft.mention(item, &variable.name, Mode::Assign);
                self.shapes[item].part_of =
                    whole.clone().filter(|_| variable.is_shared && self.is_c());
            }
        }
        draft.is_outside = false;
        draft.accesses.iter_mut().for_each(|it| it.is_new = false);

        // Java must still see that `while (true)` never ends.
        let test = test_of(node).filter(|test| node.kind != "do_statement" && test.text != "true");
        let site = match test {
            Some(test) => self.wrap_test(test, draft),
            None => {
                self.insert(body.start, format!("{{ {}; ", self.record('t', &draft)));
                self.finish(draft)
            }
        };
        self.arm(Some(body), Some(site), true, Self::statement);
        self.under(Some((site, true)), |own| {
            if test.is_none() {
                own.insert(body.end(), " }");
            }
            if node.kind == "do_statement" && test_of(node).is_some_and(|one| one.text != "true") {
                own.condition(node, SiteKind::Branch);
            }
        });
    }

    /// The expression that prints a record of this kind, with the values that it can have.
    fn record(&self, kind: char, draft: &Draft) -> String {
        self.record_as(&format!("'{kind}'"), draft, kind != 'e')
    }

    fn record_as(&self, kind: &str, draft: &Draft, is_after: bool) -> String {
        let (id, values) = (draft.id, self.values(draft, is_after));
        match self.language {
            Language::Java => format!("KoloTrace.step({kind}, {id}{values})"),
            _ => format!("(void)(kolo_begin({kind}, {id}) && ((void)0{values}, kolo_end()))"),
        }
    }

    fn values(&self, draft: &Draft, is_after: bool) -> String {
        let accesses = draft.accesses.iter();
        let known = accesses.filter(|access| is_after || !access.is_new);
        known.map(|it| format!(", {}", self.value(it))).collect()
    }

    fn value(&self, access: &Access) -> String {
        let Access { variable, text, .. } = access;
        let pointers = access.pointers.iter();
        if self.language == Language::Java {
            let checks = String::from_iter(pointers.map(|it| format!("{it} == null ? null : ")));
            return format!("{variable}, {checks}(Object) {text}");
        }
        let put = match self.shapes[*variable].dimensions {
            0 if access.is_pointed_at => {
                format!("kolo_block(&{text}, sizeof {text}), kolo_put({text})")
            }
            0 => format!("kolo_put({text})"),
            1 => format!("kolo_block({text}, sizeof {text}), kolo_put(&{text}[0])"),
            _ => "kolo_word(\"?\")".to_owned(),
        };
        let checks: String = pointers.map(|one| format!("kolo_can({one}) && ")).collect();
        format!("(void)({checks}({put}, kolo_value({variable})))")
    }
}

/// The condition of `node` without its brackets, if it is a plain expression.
fn test_of<'n, 'a>(node: &'n Node<'a>) -> Option<&'n Node<'a>> {
    let whole = node.get(&["condition"]).filter(|it| !it.is_broken())?;
    let test = match node.kind {
        "for_statement" => whole,
        _ => whole.named().next()?,
    };
    let declares = matches!(test.kind, "declaration" | "init_statement");
    (!declares && !node.has("constexpr")).then_some(test)
}
