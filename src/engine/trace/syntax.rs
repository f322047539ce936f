//! A source's syntax tree. The host parses, with tree-sitter, so the kinds and fields are its grammars'.

use crate::engine::run::host::SyntaxNode;

/// The tree is walked by recursion, on a stack that is small in a browser.
const MOST_DEPTH: usize = 100;

pub struct Node<'a> {
    pub kind: &'a str,
    pub field: &'a str,
    pub is_named: bool,
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
    /// Without comments.
    pub children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn root(nodes: &'a [SyntaxNode], text: &'a str) -> Option<Self> {
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let mut open: Vec<Self> = Vec::new();
        let close_to = |open: &mut Vec<Self>, depth: usize| {
            while open.len() > depth.max(1) {
                let done = open.pop().filter(|node| !node.kind.ends_with("comment"));
                open.last_mut()?.children.extend(done);
            }
            (depth <= MOST_DEPTH).then_some(())
        };
        for node in nodes {
            close_to(&mut open, node.depth)?;
            open.push(Self {
                kind: &node.kind,
                field: &node.field,
                is_named: node.is_named,
                text: text.get(node.bytes.clone())?,
                start: node.bytes.start,
                line: 1 + ends.partition_point(|&end| end < node.bytes.start),
                children: Vec::new(),
            });
        }
        close_to(&mut open, 1)?;
        open.pop()
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// The first child in any of these fields, which the grammars name differently.
    pub fn get(&self, fields: &[&str]) -> Option<&Self> {
        let mut children = self.children.iter();
        children.find(|child| fields.contains(&child.field))
    }

    pub fn all<'s>(&'s self, field: &'s str) -> impl Iterator<Item = &'s Self> {
        self.children.iter().filter(move |one| one.field == field)
    }

    pub fn named(&self) -> impl DoubleEndedIterator<Item = &Self> {
        self.children.iter().filter(|child| child.is_named)
    }

    /// Whether it has a child with just this text, such as a keyword.
    pub fn has(&self, word: &str) -> bool {
        self.children.iter().any(|child| child.text == word)
    }

    /// This node and all below it, parents first.
    pub fn descendants(&self) -> Vec<&Self> {
        let (mut all, mut rest) = (Vec::new(), vec![self]);
        while let Some(node) = rest.pop() {
            all.push(node);
            rest.extend(node.children.iter().rev());
        }
        all
    }

    /// Whether the parser had to skip or invent something in it, as it must for some macros.
    pub fn is_broken(&self) -> bool {
        let is_fault = |node: &&Self| node.kind == "ERROR" || node.text.is_empty();
        self.descendants().iter().any(is_fault)
    }
}
