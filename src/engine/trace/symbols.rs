//! What is known of a traced program before it runs. Everything is referred to by its index.

use std::sync::Arc;

pub type SiteId = usize;
pub type VariableId = usize;

#[derive(Debug, Default)]
pub struct SymbolTable {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub subscripts: Vec<Arc<Subscript>>,
    /// Function 0 stands for the code outside any function.
    pub functions: Vec<Function>,
    /// In Python an index below zero counts from the end, and a list is passed by reference.
    pub is_python: bool,
    /// Whether a wild index or an unset variable lets the program go on.
    pub has_undefined_behaviour: bool,
}

/// A statement, a condition or a function's head. Each time that it runs is a step.
#[derive(Clone, Debug, Default)]
pub struct Site {
    pub line: usize,
    pub kind: SiteKind,
    pub function: usize,
    /// The condition that guards this site, and the outcome that lets the site run.
    pub guard: Option<(SiteId, bool)>,
    /// For each outcome, false and then true, whether its arm has nothing in it.
    pub empty_arms: [bool; 2],
    pub uses: Vec<Use>,
    pub calls: Vec<Call>,
    /// The contents of its strings and characters, joined.
    pub literals: String,
    pub compares: bool,
    /// Whether the whole site is one `a == b`, or one `a = b`.
    pub is_bare_comparison: bool,
    pub is_bare_assignment: bool,
    pub has_remainder: bool,
    pub subtracts: bool,
    /// The variables that the site uses whole and not by index, as a search of a list does.
    pub scans: Vec<VariableId>,
    pub takes_input: bool,
    pub prints: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SiteKind {
    #[default]
    Plain,
    Branch,
    Loop,
    Return,
    /// `break`, `continue`, `throw` and the like.
    Jump,
    Entry,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Use {
    pub variable: VariableId,
    /// Whether the site uses the value that the variable had before.
    pub reads: bool,
    /// Whether the variable, or an item of it, is assigned to.
    pub assigns: bool,
    /// Whether the name itself is assigned to, as in `a = b` and not `a[0] = b`.
    pub rebinds: bool,
    /// Whether the variable is passed to something that may change it.
    pub lends: bool,
    /// Whether the variable is declared here with no value.
    pub unsets: bool,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    pub is_method: bool,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    /// As it is written.
    pub text: String,
    pub variables: Vec<VariableId>,
    /// The variable, if the argument is just one variable.
    pub whole: Option<VariableId>,
}

/// All fields of one name are one variable: a solution has one wheel.
#[derive(Clone, Debug, Default)]
pub struct Variable {
    pub name: String,
    /// Where it is declared, or gets the value that it starts with.
    pub line: usize,
    /// As a parameter: whether it is the caller's own variable, and not a copy.
    pub is_shared: bool,
    /// Whether the variable is also named in code that is not traced, such as a macro.
    pub is_partly_unseen: bool,
    /// For a global or a field, the variables in its declaration.
    pub starts_from: Vec<VariableId>,
}

/// A place in the code that picks one item of a variable.
#[derive(Clone, Debug)]
pub struct Subscript {
    pub variable: VariableId,
    /// The index as it is written, and the variables in it.
    pub index: String,
    pub variables: Vec<VariableId>,
    /// Whether the index is one variable and no more.
    pub is_plain: bool,
    pub stores: bool,
    /// Whether one step may use the subscript many times, as in a comprehension.
    pub repeats: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    pub line: usize,
    pub parameters: Vec<VariableId>,
    /// Whether reaching the function's end with no `return` is undefined, as in C++.
    pub must_return: bool,
}

impl Site {
    pub fn names(&self, variable: VariableId) -> bool {
        self.uses.iter().any(|one| one.variable == variable)
    }

    /// A variable that the site does not name has a use that says no to everything.
    pub fn use_of(&self, variable: VariableId) -> Use {
        let found = self.uses.iter().find(|one| one.variable == variable);
        found.copied().unwrap_or_default()
    }

    pub fn has_bang(&self) -> bool {
        self.literals.contains('!')
    }

    /// Whether it jumps or returns.
    pub fn leaves(&self) -> bool {
        matches!(self.kind, SiteKind::Jump | SiteKind::Return)
    }
}

impl SymbolTable {
    /// The conditions that `site` stands under in its own function, the innermost first.
    pub fn guards(&self, site: SiteId) -> impl Iterator<Item = (SiteId, bool)> {
        std::iter::successors(self.sites[site].guard, |&(site, _)| self.sites[site].guard)
    }

    /// The sites that stand under the condition `site`, on either outcome.
    pub fn under(&self, site: SiteId) -> impl Iterator<Item = &Site> {
        let is_under = move |&other: &SiteId| self.guards(other).any(|guard| guard.0 == site);
        let under = (0..self.sites.len()).filter(is_under);
        under.map(|other| &self.sites[other])
    }

    /// The sites that did not run, because the condition `site` had this `outcome`, or because
    /// `site` jumps.
    pub fn skipped_by(&self, site: SiteId, outcome: Option<bool>) -> Vec<SiteId> {
        let own = &self.sites[site];
        let mut guards = self.guards(site);
        let around = guards.find(|&(guard, _)| self.sites[guard].kind == SiteKind::Loop);
        let is_under = |other, wanted| self.guards(other).any(|guard| guard == wanted);
        let is_skipped = |&other: &SiteId| match (own.kind, outcome) {
            (SiteKind::Branch, Some(_)) | (SiteKind::Loop, Some(false)) => {
                is_under(other, (site, outcome == Some(false)))
            }
            (SiteKind::Jump, _) => around
                .is_some_and(|around| other == around.0 || other > site && is_under(other, around)),
            (SiteKind::Return, _) => other > site && self.sites[other].function == own.function,
            _ => false,
        };
        (0..self.sites.len()).filter(is_skipped).collect()
    }

    /// Whether `is_wanted` holds of `site`, or of a site in a function that `site` calls.
    pub fn reaches(&self, site: &Site, is_wanted: impl Fn(&Site) -> bool) -> bool {
        let is_called = |one: &&Site| {
            let name = &self.functions[one.function].name;
            site.calls.iter().any(|call| call.name == *name)
        };
        is_wanted(site) || self.sites.iter().filter(is_called).any(is_wanted)
    }

    /// Whether `site` calls any function of the program's own.
    pub fn calls_own(&self, site: &Site) -> bool {
        site.calls.iter().any(|call| self.defines(&call.name))
    }

    pub fn defines(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name)
    }
}
