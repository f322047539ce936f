//! The statements of Python.

use super::Rewriter;
use super::draft::{Access, Draft, Mode};
use crate::engine::trace::symbols::{SiteId, SiteKind};
use crate::engine::trace::syntax::Node;

const RUNTIME: &str = include_str!("../../../../assets/trace/trace.py");

/// The targets that `node` assigns to, in its own scope.
fn targets<'n, 'a>(node: &'n Node<'a>, found: &mut Vec<&'n Node<'a>>) {
    let target = match node.kind {
        "function_definition" | "class_definition" | "lambda" => return,
        "assignment" | "augmented_assignment" | "for_statement" => node.get(&["left"]),
        "named_expression" => node.get(&["name"]),
        "as_pattern" => node.get(&["alias"]),
        "case_pattern" => {
            (node.named()).find(|one| one.kind == "dotted_name" && one.children.len() == 1)
        }
        _ => None,
    };
    let mut rest = Vec::from_iter(target);
    while let Some(part) = rest.pop() {
        match part.kind {
            "identifier" | "attribute" => found.push(part),
            "subscript" => {}
            _ => rest.extend(part.named().rev()),
        }
    }
    node.named().for_each(|child| targets(child, found));
}

fn targets_of<'n, 'a>(body: &'n Node<'a>) -> Vec<&'n Node<'a>> {
    let mut found = Vec::new();
    targets(body, &mut found);
    found
}

impl<'a> Rewriter<'a> {
    pub(super) fn python_module(&mut self, root: &Node<'a>) {
        for node in root.descendants() {
            let body = node
                .all("body")
                .filter(|_| node.kind.ends_with("_definition"));
            for target in body.flat_map(targets_of) {
                let own = Some(target).filter(|_| node.kind == "class_definition");
                if let Some(name) = target.get(&["attribute"]).or(own) {
                    self.declare_field(name);
                }
            }
        }
        self.declare_names(targets_of(root).into_iter(), &[]);
        let globals = root.descendants().into_iter();
        let globals = globals.filter(|one| one.kind == "global_statement");
        self.declare_names(globals.flat_map(Node::named), &[]);

        // In a module of its own, as the program may take any built-in name for itself.
        let runtime = serde_json::Value::from(RUNTIME);
        let future = root
            .named()
            .rfind(|it| it.kind == "future_import_statement");
        let start =
            format!("\n_kolo = type(__import__('sys'))('kolo'); exec({runtime}, vars(_kolo))\n");
        self.insert(future.map_or(0, Node::end), start);
        self.python_statement(root, "");
    }

    fn declare_names<'n>(&mut self, names: impl Iterator<Item = &'n Node<'a>>, outer: &[&str])
    where
        'a: 'n,
    {
        for name in names.filter(|name| name.kind == "identifier" && !outer.contains(&name.text)) {
            if !self.scopes[self.scopes.len() - 1].contains_key(name.text) {
                self.declare(name);
            }
        }
    }

    /// `class` is the class whose body it is in, if any.
    fn python_statement(&mut self, node: &Node<'a>, class: &str) {
        let children = |own: &mut Self, class: &str| {
            node.named()
                .for_each(|child| own.python_statement(child, class));
        };
        match node.kind {
            "function_definition" => self.python_function(node, class),
            "class_definition" => children(self, node.get(&["name"]).map_or("", |name| name.text)),
            _ if !class.is_empty() => children(self, class),
            "expression_statement" if node.named().all(|child| child.kind == "string") => {}
            "expression_statement" if node.named().any(|child| child.kind == "yield") => {
                self.python_simple(node, SiteKind::Return);
            }
            "expression_statement" | "delete_statement" | "assert_statement" => {
                self.python_simple(node, SiteKind::Plain);
            }
            "return_statement" => self.python_simple(node, SiteKind::Return),
            "break_statement" | "continue_statement" | "raise_statement" => {
                self.python_simple(node, SiteKind::Jump);
            }
            "if_statement" => {
                self.python_branches(node, &node.all("alternative").collect::<Vec<_>>())
            }
            "match_statement" => {
                if let Some(subject) = node.get(&["subject"]) {
                    let draft = self.draft(node, SiteKind::Plain);
                    let draft = self.python_wrap("subject", subject, draft);
                    self.finish(draft);
                }
                children(self, "");
            }
            "while_statement" | "for_statement" => {
                let site = match node.kind {
                    "while_statement" => self.python_test(node, SiteKind::Loop),
                    _ => self.python_each(node),
                };
                self.python_arm(node.get(&["body"]), site, true);
                self.python_arm(node.get(&["alternative"]), site, false);
            }
            _ => children(self, ""),
        }
    }

    fn python_arm(&mut self, arm: Option<&Node<'a>>, site: Option<SiteId>, outcome: bool) {
        self.arm(arm, site, outcome, |own, arm| own.python_statement(arm, ""));
    }

    /// `node` is an `if`, an `elif` or an `else`, and `rest` are the clauses after it.
    fn python_branches(&mut self, node: &Node<'a>, rest: &[&Node<'a>]) {
        let site = self.python_test(node, SiteKind::Branch);
        self.python_arm(node.get(&["consequence", "body"]), site, true);
        // Each `elif` is one call deeper, and the stack is small in a browser.
        if let Some((next, rest)) = rest[..rest.len().min(50)].split_first() {
            self.arm(Some(next), site, false, |own, next| {
                own.python_branches(next, rest)
            });
        }
    }

    fn python_function(&mut self, node: &Node<'a>, class: &str) {
        let (Some(name), Some(body)) = (node.get(&["name"]), node.get(&["body"])) else {
            return;
        };
        let name = match name.text {
            "__init__" => class,
            own => own,
        };
        self.in_function(name, node.line, |own| {
            let mut draft = own.draft(node, SiteKind::Entry);
            for parameter in node.all("parameters").flat_map(Node::named) {
                let mut parts = parameter.descendants().into_iter();
                if let Some(name) = parts.find(|part| part.kind == "identifier") {
                    let variable = own.declare(name);
                    own.add_parameter(variable, &mut draft);
                }
            }
            let statements = body.descendants().into_iter();
            let outer = statements
                .filter(|one| matches!(one.kind, "global_statement" | "nonlocal_statement"));
            let outer: Vec<&str> = outer.flat_map(Node::named).map(|name| name.text).collect();
            own.declare_names(targets_of(body).into_iter(), &outer);
            own.start_block(body, step('l', &draft));
            own.finish(draft);
            own.python_statement(body, "");
        });
    }

    fn python_simple(&mut self, node: &Node<'a>, kind: SiteKind) {
        let (mut draft, opening) = self.begin(node, kind);
        if node.kind == "expression_statement" {
            node.named().for_each(|whole| draft.note_shape(whole));
        }
        self.walk(node, Mode::Read, &mut draft);
        self.insertions[opening].1 = step('e', &draft) + "; ";
        if kind == SiteKind::Plain {
            self.insert(node.end(), format!("; {}", step('l', &draft)));
        }
        self.finish(draft);
    }

    fn python_test(&mut self, node: &Node<'a>, kind: SiteKind) -> Option<SiteId> {
        let test = node.get(&["condition"])?;
        let draft = self.draft(node, kind);
        let draft = self.python_wrap("test", test, draft);
        Some(self.finish(draft))
    }

    fn python_each(&mut self, node: &Node<'a>) -> Option<SiteId> {
        let (target, items) = (node.get(&["left"])?, node.get(&["right"])?);
        let body = node.get(&["body"])?;
        let draft = self.draft(node, SiteKind::Loop);
        let mut draft = self.python_wrap("each", items, draft);
        self.walk(target, Mode::Assign, &mut draft);
        self.start_block(body, step('t', &draft));
        Some(self.finish(draft))
    }

    /// Hands `value` to a function of the runtime, once the step has begun.
    fn python_wrap(&mut self, function: &str, value: &Node<'a>, mut draft: Draft) -> Draft {
        let opening = self.insert(value.start, "");
        self.walk(value, Mode::Read, &mut draft);
        self.insertions[opening].1 = format!(" _kolo.{function}({}, (", step('e', &draft));
        self.insert(value.end(), "))");
        draft
    }

    fn start_block(&mut self, block: &Node, statement: String) {
        let start = block.named().next().unwrap_or(block).start;
        let before = self.text[..start].rsplit('\n').next().unwrap_or_default();
        let end = match before.trim() {
            "" => format!("\n{before}"),
            _ => "; ".to_owned(),
        };
        self.insert(start, statement + &end);
    }
}

fn step(kind: char, draft: &Draft) -> String {
    let entry = |one: &Access| format!("{}: '{}', ", one.variable, one.text);
    let names: String = draft.accesses.iter().map(entry).collect();
    format!("_kolo.step('{kind}', {}, {{{names}}})", draft.id)
}
