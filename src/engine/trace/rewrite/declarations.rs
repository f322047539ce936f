//! The declarations of C, C++ and Java.

use super::draft::{Draft, Mode};
use super::{Rewriter, VariableShape};
use crate::engine::source::language::Language;
use crate::engine::trace::symbols::VariableId;
use crate::engine::trace::syntax::Node;

/// A declarator, taken apart.
struct Declared<'n, 'a> {
    name: &'n Node<'a>,
    dimensions: usize,
    /// Whether it is a pointer or a reference.
    refers: bool,
}

/// What `declarator` declares: one name, several in a structured binding, or none if a function.
fn declared<'n, 'a>(declarator: &'n Node<'a>) -> Vec<Declared<'n, 'a>> {
    let (mut node, mut dimensions, mut refers) = (declarator, 0, false);
    loop {
        let named = |name| Declared {
            name,
            dimensions,
            refers,
        };
        match node.kind {
            "identifier" | "field_identifier" => return vec![named(node)],
            "structured_binding_declarator" => return node.named().map(named).collect(),
            "function_declarator" => return Vec::new(),
            "array_declarator" => dimensions += 1,
            "pointer_declarator" | "reference_declarator" => refers = true,
            _ => {}
        }
        match node.get(&["declarator", "name"]).or(node.named().last()) {
            Some(inner) => node = inner,
            None => return Vec::new(),
        }
    }
}

impl<'a> Rewriter<'a> {
    /// Fields can be used above their declarations, so they are all found first.
    pub(super) fn declare_fields(&mut self, root: &Node<'a>) {
        for node in root.descendants() {
            if node.kind == "field_declaration" {
                for one in node.all("declarator").flat_map(declared) {
                    let field = self.declare_field(one.name);
                    self.shapes[field].dimensions = one.dimensions;
                }
            }
        }
        let initializers = root.descendants().into_iter();
        for node in initializers.filter(|node| node.kind == "field_initializer") {
            let name = node.named().next().map_or("", |name| name.text);
            if let Some(&field) = self.fields.get(name) {
                self.symbols.variables[field].line = node.line;
            }
        }
    }

    /// No step gives a global or a field its first value, so the variables in that value are noted here.
    pub(super) fn note_first_values(&mut self, node: &Node<'a>) {
        for declarator in node.all("declarator") {
            let mut named = super::words(declarator.text).filter_map(|word| self.resolve(word));
            let (variable, others) = (named.next(), named.collect());
            if let Some(variable) = variable {
                self.symbols.variables[variable].starts_from = others;
            }
        }
    }

    /// Declares a variable that has its value from elsewhere: a global, a parameter, a loop's item.
    pub(super) fn declare_given(&mut self, node: &Node<'a>) -> Vec<VariableId> {
        let kind = node.get(&["type"]).map_or("", |kind| kind.text);
        let is_object = self.language == Language::Java && kind != "String";
        let is_parameter = node.kind.contains("parameter");
        let declarators = node.all("declarator").chain(node.all("name"));
        let all: Vec<Declared> = declarators.flat_map(|one| self.variables_in(one)).collect();
        let declare = |one: Declared<'_, 'a>| {
            let variable = self.declare(one.name);
            // A parameter that is written as an array is a pointer.
            self.shapes[variable].dimensions = match one.dimensions {
                1 if is_parameter => 0,
                dimensions => dimensions,
            };
            self.symbols.variables[variable].is_shared = one.refers
                || one.dimensions > 0
                || is_object && !kind.chars().all(char::is_lowercase);
            variable
        };
        all.into_iter().map(declare).collect()
    }

    /// `string a(n, b)` reads as a function, unless `n` is known to be a variable.
    fn variables_in<'n>(&self, declarator: &'n Node<'a>) -> Vec<Declared<'n, 'a>> {
        let first = declarator.all("parameters").flat_map(Node::named).next();
        let is_constructed = first.is_some_and(|first| {
            self.resolve(first.text).is_some() || first.text.chars().all(char::is_uppercase)
        });
        match declarator.get(&["declarator"]) {
            Some(name) if is_constructed => declared(name),
            _ => declared(declarator),
        }
    }

    /// A declaration in a function. What it leaves unset starts at zero in the copy, so that a
    /// trace is the same each time. Returns the statements that do that zeroing.
    pub(super) fn declare_local(&mut self, node: &Node<'a>, draft: &mut Draft) -> String {
        let kind = node.get(&["type"]);
        let is_number =
            |kind: &Node| matches!(kind.kind, "primitive_type" | "sized_type_specifier");
        let has_rubbish = kind.is_some_and(is_number) && !node.has("static") && !node.has("extern");
        let mut clearing = String::new();
        for declarator in node.all("declarator") {
            let value = declarator.get(&["value"]);
            let sizes = declarator.descendants().into_iter();
            for size in sizes.filter(|part| part.field == "size") {
                // An array's size is not wrapped in a call, as it may have to stay a constant.
                super::words(size.text).for_each(|name| self.read_name(name, draft));
            }
            self.initial_value(kind.map_or("", |kind| kind.text), declarator, draft);
            for one in self.variables_in(declarator) {
                let part_of = value.and_then(|value| self.container_of(value, draft));
                let is_object = kind
                    .is_some_and(|kind| kind.kind == "type_identifier" && kind.text != "String");
                let is_item = is_object && value.is_some_and(|value| value.kind == "array_access");
                let variable = self.declare(one.name);
                let is_bare = value.is_none() && declarator.kind != "function_declarator";
                let is_seen = !self.symbols.variables[variable].is_partly_unseen;
                let is_rubbish = self.is_c() && is_bare && has_rubbish && !one.refers;
                let is_unset = is_rubbish && is_seen;
                self.shapes[variable] = VariableShape {
                    dimensions: one.dimensions,
                    starts_unset: is_unset && one.dimensions == 0,
                    part_of: part_of.filter(|_| one.refers || is_item),
                };
                if is_bare && !self.is_c() {
                    continue;
                }
                let index = draft.mention(variable, one.name.text, Mode::Assign);
                draft.site.uses[index].unsets = is_unset;
                // Zeroed even where a macro sets the variable, or rubbish would pass for its first value.
                match (is_rubbish, one.dimensions, one.name.text) {
                    (false, ..) => {}
                    (true, 0, _) => _ = self.insert(declarator.end(), " = 0"),
                    (true, _, name) => {
                        clearing += &format!("__builtin_memset({name}, 0, sizeof {name}); ");
                    }
                }
            }
        }
        clearing
    }

    fn read_name(&self, name: &str, draft: &mut Draft) {
        if let Some(variable) = self.resolve(name) {
            draft.mention(variable, name, Mode::Read);
        }
    }

    fn initial_value(&mut self, kind: &str, declarator: &Node<'a>, draft: &mut Draft) {
        let is_reference = declarator.text.starts_with('&');
        match declarator.get(&["value", "parameters"]) {
            // The library's constructors only look at what they are given.
            Some(list) if list.kind == "argument_list" && !self.own_functions.contains(&kind) => {
                self.walk_all(list, Mode::Read, draft);
            }
            Some(list) if list.kind == "argument_list" => {
                self.pass(kind, false, &list.named().collect::<Vec<_>>(), draft);
            }
            Some(list) if list.kind == "parameter_list" => {
                list.named().for_each(|it| self.read_name(it.text, draft));
            }
            Some(lambda) if lambda.kind == "lambda_expression" && self.is_c() => {
                let name = declarator.get(&["declarator"]).map_or("", |name| name.text);
                self.braced_function(lambda, name);
            }
            // Whatever a reference is bound to may be changed through it.
            Some(value) if is_reference && self.variable_of(value, draft).is_some() => {
                self.walk(value, Mode::Lend, draft);
            }
            Some(value) => self.walk(value, Mode::Read, draft),
            None => {}
        }
    }

    /// The variable that `value` is, or is an item of.
    pub(super) fn container_of(&self, value: &Node, draft: &Draft) -> Option<(VariableId, String)> {
        let mut firsts = std::iter::successors(Some(value), |node| node.named().next());
        firsts.find_map(|node| Some((self.variable_of(node, draft)?, node.text.to_owned())))
    }
}
