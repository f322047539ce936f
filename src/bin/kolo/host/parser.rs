//! Parses a source for the engine, with tree-sitter.

use kolo::engine::run::host::SyntaxNode;
use kolo::engine::source::language::Language;
use tree_sitter::Parser;

/// `None` for a language whose grammar is not here.
pub fn parse(language: Language, text: &str) -> Option<Vec<SyntaxNode>> {
    let grammar = match language {
        // The page has the same one for both, and so gives the same lines.
        Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        _ => return None,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    let tree = parser.parse(text, None)?;
    let (mut cursor, mut depth, mut nodes) = (tree.walk(), 0, Vec::new());
    loop {
        let node = cursor.node();
        nodes.push(SyntaxNode {
            kind: node.kind().to_owned(),
            field: cursor.field_name().unwrap_or_default().to_owned(),
            is_named: node.is_named(),
            depth,
            bytes: node.byte_range(),
        });
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return Some(nodes);
            }
            depth -= 1;
        }
    }
}
