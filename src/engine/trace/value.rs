//! What a variable holds, in the terms that all the languages share.

use std::fmt;

/// A traced program shows no more of a container than this.
pub const MOST_ITEMS: usize = 130;

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Value {
    Number(i64),
    /// A float, as Python wrote it. Learners get one by using `/` for `//`.
    Fraction(String),
    Char(char),
    /// A boolean and a null are kept as the language spells them.
    Truth(&'static str),
    Nothing(&'static str),
    Text(Vec<Value>),
    List(Vec<Value>),
    Set(Vec<Value>),
    /// Each item is a list of a key and its value.
    Map(Vec<Value>),
    /// Something that is not looked into, such as an object.
    Other,
}

impl Value {
    /// From the words of a record. A container that is not closed ends with them.
    pub fn parse(text: &str) -> Self {
        Self::next(&mut text.split_ascii_whitespace(), 0).unwrap_or(Self::Other)
    }

    fn next<'a>(words: &mut impl Iterator<Item = &'a str>, depth: usize) -> Option<Self> {
        let word = words.next().filter(|&word| word != "]" && depth < 8)?;
        let container = match word {
            "\"" => Self::Text,
            "[" => Self::List,
            "(" => Self::Set,
            "{" => Self::Map,
            "N" => return Some(Self::Nothing("null")),
            "None" => return Some(Self::Nothing("None")),
            "b0" => return Some(Self::Truth("false")),
            "b1" => return Some(Self::Truth("true")),
            "False" => return Some(Self::Truth("False")),
            "True" => return Some(Self::Truth("True")),
            _ if word.starts_with('f') => return Some(Self::Fraction(word[1..].to_owned())),
            _ => return Some(Self::single(word).unwrap_or(Self::Other)),
        };
        let items = std::iter::from_fn(|| Self::next(words, depth + 1));
        Some(container(items.collect()))
    }

    fn single(word: &str) -> Option<Self> {
        let Some(code) = word.strip_prefix('\'') else {
            return word.parse().ok().map(Self::Number);
        };
        let code: i32 = code.parse().ok()?;
        // C's `char` is often signed.
        char::from_u32(if code < 0 { code & 255 } else { code } as u32).map(Self::Char)
    }

    /// Whether it is this character or string.
    pub fn is(&self, text: &str) -> bool {
        self.text().as_deref() == Some(text)
    }

    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Char(c) => Some(c as i64),
            _ => None,
        }
    }

    /// A character, a string, or a C string.
    pub fn text(&self) -> Option<String> {
        let char_of = |item: &Self| match *item {
            Self::Char(c) => Some(c),
            _ => None,
        };
        match self {
            Self::Char(c) => Some(c.to_string()),
            Self::Text(items) => items.iter().map(char_of).collect(),
            Self::List(items) if !items.is_empty() => {
                let all: String = items.iter().map(char_of).collect::<Option<_>>()?;
                Some(all.split('\0').next()?.to_owned())
            }
            _ => None,
        }
    }

    /// The one letter that it stands for. Where letters are kept as numbers, `a` is the one for A.
    pub fn letter(&self, a: i64) -> Option<char> {
        let code = match self {
            Self::Number(number) => number.checked_sub(a)?.checked_add(65)?,
            Self::Char(c) => *c as i64,
            // A cell may be the set of all the letters that were seen there.
            Self::Set(items) | Self::List(items) if items.len() == 1 => return items[0].letter(65),
            // Or an object with a letter among its few fields.
            Self::List(fields)
                if fields.len() < 4 && fields.iter().any(|one| one.text().is_none()) =>
            {
                let texts = fields.iter().filter(|one| one.text().is_some());
                let mut letters = texts.filter_map(|one| one.letter(65));
                return letters.next().filter(|_| letters.next().is_none());
            }
            _ => match self.text()?.trim().as_bytes() {
                &[byte] => byte.into(),
                _ => return None,
            },
        };
        let letter = char::from(u8::try_from(code).ok()?);
        letter.is_ascii_uppercase().then_some(letter)
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::Text(items) | Self::List(items) | Self::Set(items) | Self::Map(items) => items,
            _ => &[],
        }
    }

    /// Its items with their indexes, if it is a sequence or a map from numbers.
    pub fn cells<'a>(&'a self) -> Vec<(i64, &'a Self)> {
        let by_key = |pair: &'a Self| match pair.items() {
            [Self::Number(key), value] => Some((*key, value)),
            _ => None,
        };
        match self {
            Self::Text(items) | Self::List(items) => (0..).zip(items).collect(),
            Self::Map(pairs) => pairs.iter().filter_map(by_key).collect(),
            _ => Vec::new(),
        }
    }

    pub fn cell(&self, index: i64) -> Option<&Self> {
        let found = self.cells().into_iter().find(|&(at, _)| at == index);
        found.map(|(_, value)| value)
    }

    /// Its length, if it is a sequence that was shown whole.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Text(items) | Self::List(items) => Some(items.len()).filter(|&n| n < MOST_ITEMS),
            _ => None,
        }
    }

    /// A string of one character is a letter to Python.
    pub fn is_container(&self) -> bool {
        match self {
            Self::Text(items) => items.len() != 1,
            Self::List(_) | Self::Set(_) | Self::Map(_) => true,
            _ => false,
        }
    }
}

/// As a learner would write it, cut to a line, or with a precision to so many items. Control characters are left for a view to escape.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (brackets, items) = match self {
            Self::Number(number) => return write!(f, "{number}"),
            Self::Fraction(digits) => return f.write_str(digits),
            Self::Char(c) => return write!(f, "'{c}'"),
            Self::Truth(word) | Self::Nothing(word) => return f.write_str(word),
            Self::Other => return f.write_str("..."),
            Self::Text(items) => {
                let text: String = self.text().unwrap_or_default().chars().take(40).collect();
                return write!(f, "\"{text}{}\"", if items.len() > 40 { "..." } else { "" });
            }
            Self::List(items) => (["[", "]"], items),
            Self::Set(items) | Self::Map(items) => (["{", "}"], items),
        };
        // An oversized array ends in many equal items, which are not worth showing.
        let last_other = items.iter().rposition(|item| Some(item) != items.last());
        let worth = last_other.map_or(2, |at| at + 3).min(items.len());
        let shown = f.precision().unwrap_or(worth.clamp(8, 26));
        let item = |item: &Self| match (self, item.items()) {
            (Self::Map(_), [key, value]) => format!("{key}: {value}"),
            _ => item.to_string(),
        };
        let mut words: Vec<String> = items.iter().take(shown).map(item).collect();
        words.extend((items.len() > shown).then(|| "...".to_owned()));
        write!(f, "{}{}{}", brackets[0], words.join(", "), brackets[1])
    }
}

#[test]
fn values_are_read_and_shown() {
    let shown = |text: &str| Value::parse(text).to_string();
    let mixed = shown("[ '65 '-1 N b1 ? -3");
    assert_eq!(mixed, "['A', 'ÿ', null, true, ..., -3]");
    assert_eq!(shown("{ [ 2 \" '65 '66 ] ] ]"), "{2: \"AB\"}");
    let long = shown(&format!("[ 1 {}", "0 ".repeat(99)));
    assert_eq!(long, "[1, 0, 0, 0, 0, 0, 0, 0, ...]");
    assert_eq!(shown(&"[ ".repeat(9999)).matches('[').next(), Some("["));

    let letter = |text, a| Value::parse(text).letter(a);
    for (text, a) in [
        ("'66", 0),
        ("\" '32 '66 ]", 0),
        ("[ '66 '0 '67", 0),
        ("1", 0),
        ("66", 65),
    ] {
        assert_eq!(letter(text, a), Some('B'), "{text}");
    }
    let others = [letter("1", 65), letter("'63", 0), letter("\" '66 '67", 0)];
    assert_eq!(others, [None; 3]);
}
