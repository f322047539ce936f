//! Makes single slips in a right program: the kinds that a hand makes, wherever they can be made.

use std::collections::BTreeSet;
use std::ops::Range;

use kolo::engine::cases::Dice;
use kolo::engine::source::language::Language;
use tree_sitter::{Node, Parser};

pub const KINDS: [&str; 4] = ["operator", "bound", "variable", "dropped"];

const OPERATORS: [(&str, &str); 21] = [
    ("+", "-"),
    ("-", "+"),
    ("*", "+"),
    ("%", "/"),
    ("==", "!="),
    ("!=", "=="),
    ("&&", "||"),
    ("||", "&&"),
    ("and", "or"),
    ("or", "and"),
    ("+=", "-="),
    ("-=", "+="),
    ("%=", "-="),
    ("++", "--"),
    ("--", "++"),
    ("in", "not in"),
    ("!", ""),
    ("not", ""),
    ("<", ">"),
    (">", "<"),
    ("is", "is not"),
];
const BOUNDS: [(&str, &str); 4] = [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")];

pub struct Slip {
    pub kind: &'static str,
    pub text: String,
    /// Those that count as its line. A statement that is gone has the line of code on either side.
    pub lines: Vec<usize>,
}

/// In an order that nobody chose, and that is the same with every version of Rust.
pub fn slips(language: Language, text: &str) -> Vec<Slip> {
    let (grammar, nothing) = match language {
        Language::Python => (tree_sitter_python::LANGUAGE, "pass"),
        Language::Java => (tree_sitter_java::LANGUAGE, ";"),
        _ => (tree_sitter_cpp::LANGUAGE, ";"),
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).unwrap();
    let tree = parser.parse(text, None).unwrap();
    let (mut nodes, mut rest) = (Vec::new(), vec![tree.root_node()]);
    while let Some(node) = rest.pop() {
        nodes.push(node);
        rest.extend(node.children(&mut node.walk()));
    }
    let mut numbers = nodes.clone();
    numbers.retain(|&node| is_operand(node, text));

    let mut slips = Vec::new();
    for &node in &nodes {
        let (own, line) = (&text[node.byte_range()], node.start_position().row + 1);
        let parent = node.parent().map_or("", |parent| parent.kind());
        let mut add = |kind, Range { start, end }, new: &str| {
            let text = [&text[..start], new, &text[end..]].concat();
            let lines = match kind {
                "dropped" => beside(&text, line),
                _ => vec![line],
            };
            slips.push(Slip { kind, text, lines });
        };
        let is_operator = !node.is_named()
            && (parent.ends_with("_expression")
                || parent.ends_with("_operator")
                || parent == "augmented_assignment");
        for (kind, table) in [("operator", &OPERATORS[..]), ("bound", &BOUNDS)] {
            for (_, new) in table.iter().filter(|&&(old, _)| is_operator && old == own) {
                add(kind, node.byte_range(), new);
            }
        }
        if let (true, Ok(number)) = (node.is_named(), own.parse::<u32>())
            && node.child_count() == 0
            && !parent.contains("string")
        {
            for other in number.checked_sub(1).into_iter().chain([number + 1]) {
                add("bound", node.byte_range(), &other.to_string());
            }
        }
        if is_end_of_range(node, text) {
            for sign in ["+", "-"] {
                add("bound", node.byte_range(), &format!("{own} {sign} 1"));
            }
        }
        if numbers.contains(&node) {
            let near = numbers.iter().filter(|&&it| function(it) == function(node));
            let names: BTreeSet<&str> = near.map(|other| &text[other.byte_range()]).collect();
            for name in names.into_iter().filter(|&name| name != own) {
                add("variable", node.byte_range(), name);
            }
        }
        let can_go = matches!(
            node.kind(),
            "expression_statement" | "break_statement" | "continue_statement" | "return_statement"
        );
        if can_go && !own.contains('\n') {
            add("dropped", node.byte_range(), nothing);
        }
    }
    Dice::new(0).shuffle(&mut slips);
    slips
}

/// Whether it is a name that is counted, compared or indexed with, so that another could stand there.
fn is_operand(node: Node, text: &str) -> bool {
    let Some(parent) = node.parent().filter(|_| node.kind() == "identifier") else {
        return false;
    };
    let operator = parent.child(1).map_or("", |it| &text[it.byte_range()]);
    match parent.kind() {
        "binary_expression" | "binary_operator" => !matches!(operator, "<<" | ">>" | "&&" | "||"),
        "comparison_operator" => !operator.ends_with("in"),
        "subscript" | "array_access" => parent.named_child(0) != Some(node),
        "subscript_argument_list" | "slice" => true,
        _ => is_end_of_range(node, text),
    }
}

fn is_end_of_range(node: Node, text: &str) -> bool {
    let call = node.parent().and_then(|list| list.parent());
    let is_range = call
        .is_some_and(|call| text[call.byte_range()].starts_with("range(") && call.kind() == "call");
    is_range && node.kind() == "identifier"
}

fn function(node: Node) -> Option<Node> {
    let mut parents = std::iter::successors(node.parent(), Node::parent);
    parents.find(|one| matches!(one.kind(), "function_definition" | "method_declaration"))
}

fn beside(text: &str, line: usize) -> Vec<usize> {
    let lines: Vec<&str> = text.lines().collect();
    let is_code = |&number: &usize| {
        let words = lines[number - 1].replace("else", "");
        words.contains(char::is_alphanumeric)
    };
    let before = (1..line).rfind(is_code);
    let after = (line + 1..=lines.len()).find(is_code);
    [Some(line), before, after].into_iter().flatten().collect()
}
