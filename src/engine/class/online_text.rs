//! The code in what a student typed into Moodle's or Canvas's editor, which they hand on as HTML.

use html5gum::{Token, Tokenizer};

/// Elements that are not the student's text. Canvas heads the text with the assignment and the student's name.
const HIDDEN: [&[u8]; 4] = [b"head", b"h1", b"script", b"style"];
const BLOCKS: [&[u8]; 4] = [b"p", b"div", b"li", b"pre"];

/// If the student set anything as code, only that code is taken.
pub fn text_of(html: &str) -> String {
    let (mut text, mut code) = (String::new(), String::new());
    let (mut hidden_depth, mut is_code, mut is_after_break) = (0_usize, false, false);
    for Ok(token) in Tokenizer::new(html) {
        let into = if is_code { &mut code } else { &mut text };
        let (name, opens) = match token {
            Token::StartTag(tag) => (tag.name.0, true),
            Token::EndTag(tag) => (tag.name.0, false),
            Token::String(words) if hidden_depth == 0 => {
                let words = String::from_utf8_lossy(&words);
                // A line end just after a tag that breaks the line only lays out the HTML.
                let words = match words.strip_prefix('\n').filter(|_| is_after_break) {
                    Some(rest) if rest.trim_ascii().is_empty() && !is_code => "",
                    rest => rest.unwrap_or(&words),
                };
                *into += &words.replace(['\u{a0}', '\u{2002}', '\u{2003}'], " ");
                continue;
            }
            _ => continue,
        };
        is_after_break = name == b"br" || BLOCKS.contains(&&*name);
        if name == b"br" || is_after_break && !into.is_empty() && !into.ends_with('\n') {
            into.push('\n');
        }
        if name == b"pre" {
            is_code = opens;
        } else if HIDDEN.contains(&&*name) {
            hidden_depth = hidden_depth.saturating_add_signed(if opens { 1 } else { -1 });
        }
    }
    let chosen = if code.trim().is_empty() { text } else { code };
    chosen.trim().to_owned() + "\n"
}

#[test]
fn code_keeps_its_lines_and_its_indentation() {
    let code = "if a < b:\n    print(\"?\")\n";
    for html in [
        "<!DOCTYPE html><html><head><title>x</title></head><body><p>if a &lt; b:</p>\r\n<p>&nbsp; &nbsp; print(&quot;?&quot;)</p></body></html>",
        "<body>\n<h1>Wheel: Jo</h1>\n<div style=\"a\">\n  <p>if a &lt; b:<br />\n&nbsp;   print(\"&#63;\")</p>\n</div>",
        "<head><style>p > a {}</style><title>x</title></head><!-- a > b --><p title='>'>if a < b&colon;<p>&ensp;&emsp;  print(&#X22;?&quot;)",
        "<p>Here it is:</p><pre class=\"x\"><code><span>if</span> a &lt; b:\n    print(\"?\")</code></pre><p>Thanks</p>",
    ] {
        assert_eq!(text_of(html), code, "{html}");
    }
}
