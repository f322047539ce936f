//! What is known of a traced program before it runs. Everything is referred to by its index.

pub type SiteId = usize;
pub type VariableId = usize;

#[derive(Debug, Default)]
pub struct Outline {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
    pub subscripts: Vec<Subscript>,
    /// The first stands for the code outside any function.
    pub functions: Vec<Function>,
    /// Whether an index below zero counts from the end.
    pub is_python: bool,
    /// Whether a wild index or an unset variable lets the program go on.
    pub has_undefined_behaviour: bool,
}

/// A statement, a condition or a function's head. Each time that it runs is a step.
#[derive(Clone, Debug, Default)]
pub struct Site {
    pub line: usize,
    pub kind: Kind,
    pub function: usize,
    /// The condition that it stands under, and the outcome that leads to it.
    pub guard: Option<(SiteId, bool)>,
    /// For each outcome, false and then true, the line of an arm that has nothing in it.
    pub empty_arms: [Option<usize>; 2],
    pub uses: Vec<Use>,
    pub calls: Vec<Call>,
    /// The contents of its strings and characters, joined.
    pub literals: String,
    pub compares: bool,
    /// Whether it has more than one condition in it.
    pub has_and: bool,
    /// Whether it has Java's `==` or `!=` between two things that may be objects.
    pub compares_identity: bool,
    /// Whether all of it is one `a == b`, or one `a = b`.
    pub is_bare_comparison: bool,
    pub is_bare_assignment: bool,
    /// Whether it has Python's `in`.
    pub searches: bool,
    /// Whether it has a name that is neither a variable nor called. In Python that is an error.
    pub has_unknown_name: bool,
    pub takes_input: bool,
    pub prints: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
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
    /// Whether what it held before counts.
    pub reads: bool,
    /// Whether it, or an item of it, is assigned to.
    pub assigns: bool,
    /// Whether it is handed to something that may change it.
    pub lends: bool,
    /// Whether it is declared here with no value.
    pub unsets: bool,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub variables: Vec<VariableId>,
    /// The variable that it is, if it is no more than that.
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
    /// Whether the source names it once, to give it a value, and never again.
    pub is_unused: bool,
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
    /// Whether one step may go through it many times, as in a comprehension.
    pub repeats: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<VariableId>,
}

impl Site {
    pub fn names(&self, variable: VariableId) -> bool {
        self.uses.iter().any(|one| one.variable == variable)
    }

    pub fn unsets(&self, variable: VariableId) -> bool {
        let mut uses = self.uses.iter();
        uses.any(|one| one.variable == variable && one.unsets)
    }

    pub fn assigns(&self, variable: VariableId) -> bool {
        let mut uses = self.uses.iter();
        uses.any(|one| one.variable == variable && one.assigns)
    }
}

impl Outline {
    /// The conditions that `site` stands under in its own function, the innermost first.
    pub fn guards(&self, site: SiteId) -> impl Iterator<Item = (SiteId, bool)> {
        std::iter::successors(self.sites[site].guard, |&(site, _)| self.sites[site].guard)
    }

    /// The last line of the block that `site` is in.
    pub fn end_of_block(&self, site: SiteId) -> usize {
        let own = &self.sites[site];
        let is_inside = |&other: &SiteId| {
            let mut guards = self.guards(other);
            self.sites[other].function == own.function
                && own.guard.is_none_or(|guard| guards.any(|one| one == guard))
        };
        let lines = (0..self.sites.len())
            .filter(is_inside)
            .map(|other| self.sites[other].line);
        lines.max().unwrap_or(own.line)
    }

    /// The text has the last word, as not every mention is part of a site.
    pub fn mark_unused(&mut self, text: &str) {
        for (id, variable) in self.variables.iter_mut().enumerate() {
            let mut naming = self.sites.iter().filter(|site| site.names(id));
            let (Some(site), None) = (naming.next(), naming.next()) else {
                continue;
            };
            let own = self
                .sites
                .iter()
                .filter(|other| other.function == site.function);
            let is_local =
                site.function > 0 && own.clone().any(|other| other.line <= variable.line);
            let last = own.map(|other| other.line).max().filter(|_| is_local);
            let lines = text.lines().take(last.map_or(usize::MAX, |last| last + 1));
            let words = lines
                .skip(if is_local {
                    variable.line.saturating_sub(1)
                } else {
                    0
                })
                .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            variable.is_unused = site.kind != Kind::Loop
                && !variable.name.starts_with('_')
                && words.filter(|&word| word == variable.name).count() == 1;
        }
    }

    pub fn defines(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name)
    }
}
