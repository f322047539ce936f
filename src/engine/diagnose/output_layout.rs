//! Finds the answer among whatever else a program prints, so that prompts and debug lines do not
//! hide its other mistakes. The layout is learned from a full wheel, whose letters are all known.

/// Where the answer stands in a program's output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OutputLayout {
    /// The text on the answer's own line, before and after it.
    prefix: String,
    suffix: String,
    separator: String,
    lines_before: usize,
    lines_after: usize,
    /// Whether the text around the answer has a `!` of its own.
    exclaims: bool,
    /// Whether there is anything but the answer and white space.
    pub noisy: bool,
    /// Whether the output has several wheels, and it is unclear which is meant as the answer.
    pub ambiguous: bool,
}

impl OutputLayout {
    /// The layout of `output`, if it shows the letters of the full wheel `answer` in some order.
    pub fn learn(output: &str, answer: &str) -> Option<Self> {
        let output = output.trim_matches('\n');
        let letters: Vec<(usize, &str)> = output.match_indices(|c| answer.contains(c)).collect();
        let wheel_at = |run: &[(usize, &str)]| {
            let (start, end) = (run[0].0, run[run.len() - 1].0 + 1);
            let separator = &output[start + 1..run[1].0];
            let cells: Vec<&str> = run.iter().map(|&(_, letter)| letter).collect();
            let is_letter = |c| answer.contains(c);
            let whole = output[start..end] == cells.join(separator)
                && answer.chars().all(|it| output[start..end].contains(it))
                && !separator.contains(|c: char| c.is_alphanumeric() || "?!".contains(c))
                && (!separator.contains('\n') || separator.trim().is_empty())
                && !output[..start].ends_with(is_letter)
                && !output[end..].starts_with(is_letter);
            whole.then(|| (start..end, separator, cells.concat()))
        };
        let wheels: Vec<_> = letters.windows(answer.len()).filter_map(wheel_at).collect();
        let joined = wheels.iter().rfind(|wheel| wheel.1.is_empty());
        let (span, separator, wheel) = joined.or(wheels.last())?;

        let (before, after) = (&output[..span.start], &output[span.end..]);
        let around = [before, after].concat();
        // Stray marks are a wrong answer, not a decoration of the right one.
        let is_mark = |c: char| "?!".contains(c) || c.is_whitespace();
        if around.contains(['?', '!']) && around.chars().all(is_mark) {
            return None;
        }
        let is_rival = |other: &(_, &str, String)| other.1 == *separator && other.2 == answer;
        Some(Self {
            prefix: before.rsplit('\n').next()?.to_owned(),
            suffix: after.split('\n').next()?.to_owned(),
            separator: (*separator).to_owned(),
            lines_before: before.matches('\n').count(),
            lines_after: after.matches('\n').count(),
            exclaims: around.contains('!'),
            noisy: !separator.is_empty() || !around.trim_ascii().is_empty(),
            ambiguous: wheel != answer && wheels.iter().any(is_rival),
        })
    }

    pub fn has_separator(&self) -> bool {
        !self.separator.is_empty()
    }

    /// Whether the wheel is printed as Python, Java and JavaScript print a list.
    fn is_list(&self) -> bool {
        self.separator.contains(',') && self.prefix.contains('[') && self.suffix.contains(']')
    }

    /// What `output` has in the answer's place, for a wheel of `cells` cells.
    pub fn body(&self, output: &str, cells: usize) -> String {
        let lines: Vec<&str> = output.trim_matches('\n').split('\n').collect();
        let height = self.separator.matches('\n').count() * (cells - 1) + 1;
        let chosen = if !self.noisy {
            &lines[..]
        } else if self.lines_before == 0 && self.lines_after > 0 {
            &lines[..height.min(lines.len())]
        } else {
            let end = lines.len().checked_sub(self.lines_after);
            let end = end.filter(|&end| end > 0).unwrap_or(lines.len());
            &lines[end.saturating_sub(height)..end]
        };
        let text = chosen.join("\n");
        // In a list only some items may have quotes.
        if let Some((_, items)) = text.rsplit_once('[').filter(|_| self.is_list()) {
            let items = items.split(']').next().unwrap_or(items).split(", ");
            return String::from_iter(items.map(|item| item.trim().trim_matches(['\'', '"'])));
        }
        // A prompt may be repeated for each spin, so only its last characters are a sure mark.
        let mark = self.prefix.char_indices().nth_back(1).map_or(0, |it| it.0);
        let text = match text.rsplit_once(&self.prefix[mark..]) {
            Some((_, rest)) if !self.prefix.trim().is_empty() => rest,
            _ => text.strip_prefix(&self.prefix).unwrap_or(&text),
        };
        let text = text.strip_suffix(&self.suffix).unwrap_or(text);
        text.replace(&self.separator, "").replace('\n', "")
    }

    /// The part of `output` in which a `!` is the program's verdict.
    pub fn verdict_text<'a>(&self, output: &'a str, body: &'a str) -> &'a str {
        if self.exclaims { body } else { output }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_in_each_layout() {
        for (full, other, body) in [
            ("CBA\n", "!\nA?B\n", "!A?B"),
            ("\nCBA \n", "\n A? \n", " A?"),
            ("C B A \n", "A ? B \n", "A?B"),
            ("C\nB\nA\n", "A\n?\nB\n", "A?B"),
            ("dbg\nC\nB\nA\n", "dbg\ndbg\nA\n?\nB\n", "A?B"),
            ("['C', 'B', 'A']\n", "['A', '?', 'B']\n", "A?B"),
            ("['C', 'B', 'A']\n", "['A', 0, None]\n", "A0None"),
            ("N? S: S: S: Answer: CBA.", "N? S: Answer: A??.", "A??"),
            ("N? S: S: S: Answer: CBA.", "N? S: S: !", "!"),
            ("A\nB\nC\n[A, B, C]\nCBA\n", "A\n[A, ?, ?]\nA??\n", "A??"),
            ("CBA\n0\n1\n2\n", "A??\n0\n", "A??"),
            ("go\nCBA\nbye\nnow\n", "go\ngo\nA??\nbye\nnow\n", "A??"),
            ("go\nCBA\nbye\n", "!\n", "!"),
        ] {
            let layout = OutputLayout::learn(full, "CBA").unwrap();
            assert_eq!(layout.body(other, 3), body, "{full:?}");
            assert_eq!(layout.noisy, full.trim() != "CBA");
            assert!(!layout.ambiguous);
        }
    }

    #[test]
    fn a_wrong_wheel_is_not_a_layout() {
        for output in [
            "",
            "CB",
            "CBB",
            "CBAC",
            "ACBA",
            "CBA?",
            "!\nCBA",
            "C?B?A",
            "1 A\n1 B\n1 C",
            "C BA",
        ] {
            assert_eq!(OutputLayout::learn(output, "CBA"), None, "{output:?}");
        }
        assert!(OutputLayout::learn("CBA\nCAB\n", "CBA").unwrap().ambiguous);
        assert!(!OutputLayout::learn("CAB\nCBA\n", "CBA").unwrap().ambiguous);
    }
}
