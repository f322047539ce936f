//! Writes a copy of a source that records each step that it takes. It only adds to the text, and
//! looks only at the variables that each statement names, so it needs no types.

mod braces;
mod calls;
mod declarations;
mod draft;
mod expressions;
mod loop_macros;
mod python;
mod variables;

use std::collections::HashMap;

pub use braces::preamble;
pub use loop_macros::expand_loop_macros;

use super::symbols::{Function, Site, SiteId, SiteKind, SymbolTable, Variable, VariableId};
use super::syntax::Node;
use crate::engine::run::host::SyntaxNode;
use crate::engine::source::language::Language;
use crate::engine::source::lexer;
use draft::{Draft, Mode};

/// The traced copy of `text`, of which `nodes` is the tree.
pub fn rewrite(
    language: Language,
    text: &str,
    nodes: &[SyntaxNode],
) -> Option<(String, SymbolTable)> {
    let root = Node::root(nodes, text)?;
    let all = || root.descendants().into_iter();
    let mut writer = Rewriter {
        language,
        text,
        symbols: SymbolTable {
            functions: vec![Function::default()],
            is_python: language == Language::Python,
            has_undefined_behaviour: language.has_undefined_behaviour(),
            ..SymbolTable::default()
        },
        shapes: Vec::new(),
        insertions: Vec::new(),
        scopes: vec![HashMap::new()],
        fields: HashMap::new(),
        own_functions: all().filter_map(function_name).collect(),
        macros: all().filter_map(macro_definition).collect(),
        unseen: unseen_names(&root),
        function: 0,
        guard: None,
        in_class: false,
    };
    match language {
        Language::Python => writer.python_module(&root),
        _ => writer.braced_file(&root),
    }
    // The insertions were made in the order in which they nest.
    let edits = writer.insertions.into_iter().map(|(at, new)| (at..at, new));
    Some((lexer::edited(text, edits.collect()), writer.symbols))
}

fn function_name<'a>(node: &Node<'a>) -> Option<&'a str> {
    let is_function = matches!(
        node.kind,
        "function_definition" | "method_declaration" | "constructor_declaration"
    );
    let head = std::iter::successors(Some(node), |one| one.get(&["declarator", "name"]));
    head.last().filter(|_| is_function).map(|name| name.text)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// A macro's name, and what it stands for.
fn macro_definition<'a>(node: &Node<'a>) -> Option<(&'a str, &'a str)> {
    let node = Some(node).filter(|node| node.kind.starts_with("preproc_"))?;
    Some((node.get(&["name"])?.text, node.get(&["value"])?.text))
}

/// The names in code that gets no records: macros, and what the parser could not follow.
fn unseen_names<'a>(root: &Node<'a>) -> Vec<&'a str> {
    let (mut names, all) = (Vec::new(), root.descendants());
    // With no `;` after it, such a macro reads as the type of a declaration.
    let macros = || all.iter().filter_map(|node| macro_definition(node));
    let is_statement = |kind: &Node| macros().any(|it| it.0 == kind.text && it.1.contains(';'));
    for node in root.descendants() {
        let is_simple = matches!(
            node.kind,
            "expression_statement" | "declaration" | "condition_clause"
        );
        if let Some((_, body)) = macro_definition(node) {
            let own = node.get(&["parameters"]).map_or("", |list| list.text);
            names.extend(words(body).filter(|&word| words(own).all(|one| one != word)));
        } else if node.kind == "ERROR"
            || is_simple && (node.is_broken() || node.get(&["type"]).is_some_and(is_statement))
        {
            names.extend(words(node.text));
        }
    }
    names
}

struct Rewriter<'a> {
    language: Language,
    text: &'a str,
    symbols: SymbolTable,
    /// One for each of the symbol table's variables.
    shapes: Vec<VariableShape>,
    insertions: Vec<(usize, String)>,
    /// The outermost first.
    scopes: Vec<HashMap<&'a str, VariableId>>,
    fields: HashMap<&'a str, VariableId>,
    /// The names of all that the program defines.
    own_functions: Vec<&'a str>,
    macros: HashMap<&'a str, &'a str>,
    unseen: Vec<&'a str>,
    function: usize,
    guard: Option<(SiteId, bool)>,
    in_class: bool,
}

/// What C and C++ must know of a variable to show it.
#[derive(Clone, Default)]
struct VariableShape {
    dimensions: usize,
    /// A single value that was declared without one.
    starts_unset: bool,
    /// For a reference or a pointer, the container that it was taken from, as it was written.
    part_of: Option<(VariableId, String)>,
}

impl<'a> Rewriter<'a> {
    fn is_c(&self) -> bool {
        self.language.has_undefined_behaviour()
    }

    /// Returns the insertion's index, so that its text can be filled in later.
    fn insert(&mut self, at: usize, text: impl Into<String>) -> usize {
        self.insertions.push((at, text.into()));
        self.insertions.len() - 1
    }

    fn add_variable(&mut self, name: &Node) -> VariableId {
        self.symbols.variables.push(Variable {
            name: name.text.to_owned(),
            line: name.line,
            is_partly_unseen: self.unseen.contains(&name.text),
            ..Variable::default()
        });
        self.shapes.push(VariableShape::default());
        self.shapes.len() - 1
    }

    fn declare(&mut self, name: &Node<'a>) -> VariableId {
        let variable = self.add_variable(name);
        let innermost = self.scopes.len() - 1;
        self.scopes[innermost].insert(name.text, variable);
        variable
    }

    fn declare_field(&mut self, name: &Node<'a>) -> VariableId {
        let known = self.fields.get(name.text).copied();
        let variable = known.unwrap_or_else(|| self.add_variable(name));
        *self.fields.entry(name.text).or_insert(variable)
    }

    fn resolve(&self, name: &str) -> Option<VariableId> {
        let mut locals = self.scopes[1..].iter().rev();
        let field = self.fields.get(name).filter(|_| self.in_class);
        let local = locals.find_map(|scope| scope.get(name));
        local.or(field).or(self.scopes[0].get(name)).copied()
    }

    fn in_scope(&mut self, work: impl FnOnce(&mut Self)) {
        self.scopes.push(HashMap::new());
        work(self);
        self.scopes.pop();
    }

    fn under(&mut self, guard: Option<(SiteId, bool)>, work: impl FnOnce(&mut Self)) {
        let outer = self.guard;
        self.guard = guard.or(outer);
        work(self);
        self.guard = outer;
    }

    /// Goes through the `arm` that a condition's `outcome` leads to.
    fn arm(
        &mut self,
        arm: Option<&Node<'a>>,
        site: Option<SiteId>,
        outcome: bool,
        work: impl FnOnce(&mut Self, &Node<'a>),
    ) {
        let (Some(arm), before) = (arm, self.symbols.sites.len()) else {
            return;
        };
        self.under(site.map(|site| (site, outcome)), |own| work(own, arm));
        let is_empty = self.symbols.sites.len() == before && !arm.is_broken();
        if let Some(site) = site {
            self.symbols.sites[site].empty_arms[usize::from(outcome)] = is_empty;
        }
    }

    fn in_function(&mut self, name: &str, line: usize, work: impl FnOnce(&mut Self)) {
        let outer = (self.function, self.guard.take());
        self.function = self.symbols.functions.len();
        self.symbols.functions.push(Function {
            name: name.to_owned(),
            line,
            ..Function::default()
        });
        self.in_scope(work);
        (self.function, self.guard) = outer;
    }

    /// Starts a site. What it names is added to the draft, until [`Self::finish`].
    fn draft(&mut self, node: &Node, kind: SiteKind) -> Draft {
        self.symbols.sites.push(Site::default());
        let site = Site {
            line: node.line,
            kind,
            function: self.function,
            guard: self.guard,
            ..Site::default()
        };
        Draft::new(self.symbols.sites.len() - 1, site)
    }

    /// Likewise, with an insertion before `node` for the site's first record.
    fn begin(&mut self, node: &Node, kind: SiteKind) -> (Draft, usize) {
        (self.draft(node, kind), self.insert(node.start, ""))
    }

    /// Adds a parameter to the function whose head `draft` is.
    fn add_parameter(&mut self, variable: VariableId, draft: &mut Draft) {
        let function = &mut self.symbols.functions[self.function];
        function.parameters.push(variable);
        draft.mention(
            variable,
            &self.symbols.variables[variable].name,
            Mode::Assign,
        );
    }

    fn finish(&mut self, draft: Draft) -> SiteId {
        self.symbols.sites[draft.id] = draft.site;
        draft.id
    }
}
