//! Records each use of a variable, or of an item of one.

use std::sync::Arc;

use super::Rewriter;
use super::draft::{Draft, Mode};
use crate::engine::source::language::Language;
use crate::engine::trace::symbols::{Subscript, Use, VariableId};
use crate::engine::trace::syntax::Node;

pub fn is_subscript(node: &Node) -> bool {
    ["subscript_expression", "array_access", "subscript"].contains(&node.kind)
}

/// A member's object and name.
pub fn parts<'n, 'a>(member: &'n Node<'a>) -> Option<(&'n Node<'a>, &'n Node<'a>)> {
    let object = member.get(&["argument", "object"])?;
    let is_member = ["field_expression", "field_access", "attribute"].contains(&member.kind);
    Some((object, member.get(&["field", "attribute"])?)).filter(|_| is_member)
}

impl<'a> Rewriter<'a> {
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

    pub(super) fn mention(&mut self, node: &Node<'a>, mode: Mode, draft: &mut Draft) {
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
        let of_whole = if mode == Mode::Read { mode } else { Mode::Lend };
        // Python and Java can show a whole ring of nodes, of which this field is a part.
        if let Some((object, _)) = parts(node).filter(|_| !self.is_c())
            && self.variable_of(object, draft).is_some()
        {
            self.mention(object, of_whole, draft);
        }
        if let Some((whole, text)) = &self.shapes[variable].part_of {
            draft.mention(*whole, text, of_whole);
        }
    }

    fn may_be_unset(&self, variable: VariableId, draft: &Draft) -> bool {
        let is_given = |one: &Use| one.variable == variable && (one.assigns || one.lends);
        self.shapes[variable].starts_unset && !draft.site.uses.iter().any(is_given)
    }

    /// `a += 1` reads `a`, which cannot be wrapped by itself as it must stay assignable.
    pub(super) fn around_update(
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
    pub(super) fn pick(
        &mut self,
        base: &Node<'a>,
        index: &Node<'a>,
        mode: Mode,
        draft: &mut Draft,
    ) {
        let method_stores = draft.method_stores.take();
        let scans = draft.site.scans.len();
        self.walk(base, mode, draft);
        draft.site.scans.truncate(scans);
        let is_value = !matches!(index.kind, "slice" | "initializer_list" | "null_literal");
        let variable = self.variable_of(base, draft);
        // An address may rightly be one past the end.
        let is_looked_at = mode != Mode::Lend || method_stores.is_some() || draft.site.takes_input;
        let told = variable.filter(|_| is_value && !draft.is_outside && is_looked_at);
        let (opening, before) = (self.insert(index.start, ""), draft.mentions.len());
        self.walk(index, Mode::Read, draft);
        let Some(variable) = told else { return };
        let function = match self.language {
            Language::Python => "_kolo.index",
            Language::Java => "KoloTrace.index",
            _ => "kolo_index",
        };
        self.insertions[opening].1 = format!("{function}({}, (", self.symbols.subscripts.len());
        self.insert(index.end(), "))");
        self.symbols.subscripts.push(Arc::new(Subscript {
            variable,
            index: index.text.to_owned(),
            variables: draft.mentions[before..].to_vec(),
            is_plain: self.variable_of(index, draft).is_some(),
            stores: method_stores.unwrap_or(mode != Mode::Read),
            repeats: draft.repeats,
        }));
    }
}
