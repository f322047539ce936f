//! Finds what an expression does with which variables, in any of the languages.

use super::Rewriter;
use crate::engine::source::language::Language;
use crate::engine::trace::outline::{Argument, Call, Site, SiteId, Subscript, Use, VariableId};
use crate::engine::trace::syntax::Node;

/// The libraries' names for these jobs. A learner's own names are never looked at.
const TAKES_INPUT: &str = "input read readline readlines readLine stdin scanf scanf_s getchar fgets gets \
                           getline cin next nextInt nextLong nextLine nextToken";
const PRINTS: &str = "print println printf puts putchar fputs fprintf write cout";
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

/// A site whose expressions are being gone through.
pub struct Draft {
    pub id: SiteId,
    pub site: Site,
    /// One for each of the site's uses.
    pub accesses: Vec<Access>,
    /// Whether the code being gone through runs inside the step, as a loop's update does not.
    pub is_inside: bool,
    repeats: bool,
    /// For an item whose method is about to be called: whether that puts something into it.
    method_stores: Option<bool>,
    /// Every mention so far, and the names that are a lambda's or a comprehension's own.
    mentions: Vec<VariableId>,
    hidden: Vec<String>,
}

/// How to get at a variable's value from the statement.
pub struct Access {
    pub variable: VariableId,
    pub text: String,
    /// What must not be null on the way there.
    pub pointers: Vec<String>,
    /// Whether it may have no value before the step.
    pub is_new: bool,
    pub is_pointed_at: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Read,
    Assign,
    /// As in `a += 1`, and in `a[0] = 1`.
    Update,
    Lend,
}

impl Draft {
    pub fn new(id: SiteId, site: Site) -> Self {
        Self {
            id,
            site,
            accesses: Vec::new(),
            is_inside: true,
            repeats: false,
            method_stores: None,
            mentions: Vec::new(),
            hidden: Vec::new(),
        }
    }

    /// Returns the index of its use and its access.
    pub fn mention(&mut self, variable: VariableId, text: &str, mode: Mode) -> usize {
        self.mentions.push(variable);
        let known = self
            .accesses
            .iter()
            .position(|one| one.variable == variable);
        let index = known.unwrap_or(self.accesses.len());
        if known.is_none() {
            self.site.uses.push(Use {
                variable,
                reads: mode != Mode::Assign,
                ..Use::default()
            });
            self.accesses.push(Access {
                variable,
                text: text.split_whitespace().collect(),
                pointers: Vec::new(),
                is_new: mode == Mode::Assign,
                is_pointed_at: false,
            });
        }
        let used = &mut self.site.uses[index];
        used.assigns |= matches!(mode, Mode::Assign | Mode::Update);
        used.rebinds |= mode == Mode::Assign;
        used.lends |= mode == Mode::Lend;
        index
    }

    /// `whole` is all that the site is.
    pub fn note_shape(&mut self, whole: &Node) {
        self.site.is_bare_comparison = whole.has("==");
        self.site.is_bare_assignment = whole.kind == "assignment_expression" && whole.has("=");
    }

    /// Without a call, only these mean anything: a field may well be named `next`.
    fn note_stream(&mut self, name: &str) {
        if ["cin", "cout", "stdin"].contains(&name) {
            self.note_name(name);
        }
    }

    fn note_name(&mut self, name: &str) {
        let is_in = |names: &str| names.split(' ').any(|known| known == name);
        self.site.takes_input |= is_in(TAKES_INPUT);
        self.site.prints |= is_in(PRINTS);
    }
}

fn is_member(node: &Node) -> bool {
    matches!(node.kind, "field_expression" | "field_access" | "attribute")
}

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

/// A member's object and name.
fn parts<'n, 'a>(member: &'n Node<'a>) -> Option<(&'n Node<'a>, &'n Node<'a>)> {
    let object = member.get(&["argument", "object"])?;
    Some((object, member.get(&["field", "attribute"])?)).filter(|_| is_member(member))
}

impl<'a> Rewriter<'a> {
    /// Goes through `node` in the order in which it is worked out.
    pub(super) fn walk(&mut self, node: &Node<'a>, mode: Mode, draft: &mut Draft) {
        if self.variable_of(node, draft).is_some() {
            return self.mention(node, mode, draft);
        }
        let operator = node.get(&["operator"]).map_or("=", |sign| sign.text);
        draft.site.has_remainder |= operator.starts_with('%');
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
            "field_expression" | "field_access" | "attribute" => {
                if let Some((object, name)) = parts(node) {
                    draft.note_stream(name.text);
                    self.walk(object, within, draft);
                }
            }
            "subscript_expression" | "array_access" | "subscript" => {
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
                self.around_update(
                    node,
                    left.filter(|_| operator != "="),
                    draft,
                    |own, draft| {
                        if let (Some(left), Some(right)) = (left, node.get(&["right", "value"])) {
                            own.walk(right, Mode::Read, draft);
                            own.walk(left, target, draft);
                        }
                    },
                );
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

    /// The variable that `node` is, if looking at it changes nothing: a name, or fields of one.
    pub(super) fn variable_of(&self, node: &Node, draft: &Draft) -> Option<VariableId> {
        let is_seen = |name: &Node| !draft.hidden.iter().any(|own| own == name.text);
        if node.kind == "identifier" {
            return self.resolve(node.text).filter(|_| is_seen(node));
        }
        let (object, name) = parts(node)?;
        let is_root = matches!(object.kind, "identifier" | "this") && is_seen(object);
        let is_pure = is_root || self.variable_of(object, draft).is_some();
        self.fields.get(name.text).copied().filter(|_| is_pure)
    }

    fn mention(&mut self, node: &Node<'a>, mode: Mode, draft: &mut Draft) {
        let Some(variable) = self.variable_of(node, draft) else {
            return;
        };
        if mode == Mode::Read && self.may_be_unset(variable, draft) {
            self.insert(node.start, format!("(kolo_read({variable}), "));
            self.insert(node.end(), ")");
        }
        let index = draft.mention(variable, node.text, mode);
        draft.site.scans.push(variable);
        let members = std::iter::successors(Some(node), |member| Some(parts(member)?.0));
        let mut pointers = Vec::new();
        for (member, (object, _)) in members.filter_map(|one| Some((one, parts(one)?))) {
            let may_be_null = match self.language {
                Language::Java => self.variable_of(object, draft).is_some(),
                _ => member.has("->") && object.kind != "this",
            };
            pointers.splice(..0, may_be_null.then(|| object.text.to_owned()));
        }
        if draft.accesses[index].text == node.text {
            draft.accesses[index].pointers = pointers;
        }
        // Python and Java can show a whole ring of nodes, of which this field is a part.
        if let Some((object, _)) = parts(node).filter(|_| !self.is_c())
            && self.variable_of(object, draft).is_some()
        {
            self.mention(
                object,
                if mode == Mode::Read { mode } else { Mode::Lend },
                draft,
            );
        }
        if let Some((whole, text)) = &self.shapes[variable].part_of {
            let is_change = mode != Mode::Read;
            draft.mention(*whole, text, if is_change { Mode::Lend } else { mode });
        }
    }

    fn may_be_unset(&self, variable: VariableId, draft: &Draft) -> bool {
        let is_given = |one: &Use| one.variable == variable && (one.assigns || one.lends);
        self.shapes[variable].starts_unset && !draft.site.uses.iter().any(is_given)
    }

    /// `a += 1` reads `a`, which cannot be wrapped by itself as it must stay assignable.
    fn around_update(
        &mut self,
        node: &Node<'a>,
        target: Option<&Node>,
        draft: &mut Draft,
        work: impl FnOnce(&mut Self, &mut Draft),
    ) {
        let target = target.and_then(|target| self.variable_of(target, draft));
        let unset = target.filter(|&variable| self.may_be_unset(variable, draft));
        unset.inspect(|unset| _ = self.insert(node.start, format!("(kolo_read({unset}), ")));
        work(self, draft);
        unset.inspect(|_| _ = self.insert(node.end(), ")"));
    }

    /// `base[index]`, whose index is recorded as the program works it out.
    fn pick(&mut self, base: &Node<'a>, index: &Node<'a>, mode: Mode, draft: &mut Draft) {
        let method_stores = draft.method_stores.take();
        let scans = draft.site.scans.len();
        self.walk(base, mode, draft);
        draft.site.scans.truncate(scans);
        let is_value = !matches!(index.kind, "slice" | "initializer_list" | "null_literal");
        let variable = self.variable_of(base, draft);
        // An address may rightly be one past the end.
        let is_looked_at = mode != Mode::Lend || method_stores.is_some() || draft.site.takes_input;
        let told = variable.filter(|_| is_value && draft.is_inside && is_looked_at);
        let (opening, before) = (self.insert(index.start, ""), draft.mentions.len());
        self.walk(index, Mode::Read, draft);
        let Some(variable) = told else { return };
        let function = match self.language {
            Language::Python => "_kolo.index",
            Language::Java => "KoloTrace.index",
            _ => "kolo_index",
        };
        self.insertions[opening].1 = format!("{function}({}, (", self.outline.subscripts.len());
        self.insert(index.end(), "))");
        self.outline.subscripts.push(Subscript {
            variable,
            index: index.text.to_owned(),
            variables: draft.mentions[before..].to_vec(),
            is_plain: self.variable_of(index, draft).is_some(),
            stores: method_stores.unwrap_or(mode != Mode::Read),
            repeats: draft.repeats,
        });
    }

    fn call(&mut self, node: &Node<'a>, mode: Mode, draft: &mut Draft) {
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
                let is_item = matches!(
                    receiver.kind,
                    "subscript_expression" | "array_access" | "subscript"
                );
                draft.method_stores = is_item.then(|| ADDERS.contains(&name));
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
    fn note_macro(&self, name: &str, draft: &mut Draft) {
        if let Some(body) = self.macros.get(name) {
            super::words(body).for_each(|word| draft.note_name(word));
            draft
                .site
                .literals
                .extend(body.split(['"', '\'']).skip(1).step_by(2));
        }
    }

    /// Not if the program has a method of that name itself.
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
    matches!(
        node.kind,
        "compound_statement" | "block" | "constructor_body"
    )
}
