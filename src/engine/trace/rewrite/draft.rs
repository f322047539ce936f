//! What is gathered about one site while its expressions are gone through.

use crate::engine::trace::symbols::{Site, SiteId, Use, VariableId};
use crate::engine::trace::syntax::Node;

/// The libraries' names for these jobs. A learner's own names are never looked at.
const TAKES_INPUT: &str = "input read readline readlines readLine stdin scanf scanf_s getchar fgets gets \
                           getline cin next nextInt nextLong nextLine nextToken";
const PRINTS: &str = "print println printf puts putchar fputs fprintf write cout";

#[derive(Default)]
pub struct Draft {
    pub id: SiteId,
    pub site: Site,
    /// One for each of the site's uses.
    pub accesses: Vec<Access>,
    /// Whether the code being gone through runs outside the step, as a loop's update does.
    pub is_outside: bool,
    pub repeats: bool,
    /// For an item whose method is about to be called: whether the method adds to the item.
    pub method_stores: Option<bool>,
    /// Every mention so far, and the names that are a lambda's or a comprehension's own.
    pub mentions: Vec<VariableId>,
    pub hidden: Vec<String>,
}

/// How to get at a variable's value from the statement.
pub struct Access {
    pub variable: VariableId,
    pub text: String,
    /// What must not be null on the way there.
    pub pointers: Vec<String>,
    /// Whether the variable may have no value before the step.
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
            ..Self::default()
        }
    }

    /// Returns the variable's index in the site's `uses` and in `accesses`.
    pub fn mention(&mut self, variable: VariableId, text: &str, mode: Mode) -> usize {
        self.mentions.push(variable);
        let known = self.accesses.iter().position(|it| it.variable == variable);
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

    /// `whole` is the site's whole expression.
    pub fn note_shape(&mut self, whole: &Node) {
        self.site.is_bare_comparison = whole.has("==");
        self.site.is_bare_assignment = whole.kind == "assignment_expression" && whole.has("=");
    }

    /// Of names that are not called, only the streams count: a field may well be named `next`.
    pub fn note_stream(&mut self, name: &str) {
        if ["cin", "cout", "stdin"].contains(&name) {
            self.note_name(name);
        }
    }

    pub fn note_name(&mut self, name: &str) {
        let is_in = |names: &str| names.split(' ').any(|known| known == name);
        self.site.takes_input |= is_in(TAKES_INPUT);
        self.site.prints |= is_in(PRINTS);
    }
}
