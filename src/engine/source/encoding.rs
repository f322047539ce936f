//! Decodes a text file however it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// chardetng, for one file or for the names of one zip.
pub struct Detector(Box<EncodingDetector>);

impl Default for Detector {
    fn default() -> Self {
        Self(Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)))
    }
}

impl Detector {
    /// The encoding of all that it has been given. A few bytes fit many, so it is told to expect Korean.
    pub fn guess(&mut self, bytes: &[u8], is_last: bool) -> &'static Encoding {
        self.0.feed(bytes, is_last);
        let guess = self.0.guess(Some(b"kr"), Utf8Detection::Allow);
        // With no letters to go by, as in an input with no-break spaces, it names CP949 even if that cannot be.
        match guess == EUC_KR && cp949(bytes).is_none() {
            true => WINDOWS_1252,
            false => guess,
        }
    }
}

/// The byte order, if a file that starts with `bytes` is UTF-16.
pub fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    // No library knows it without a mark. The zero halves of ASCII characters give it away.
    let zeros = |first| {
        let halves = bytes.iter().take(4096).skip(first).step_by(2);
        halves.filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 2 * even + 1 => Some(UTF_16LE),
        (even, odd) if even > 2 * odd + 1 => Some(UTF_16BE),
        _ => None,
    }
}

/// Decodes a whole file.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let encoding = utf16(bytes).unwrap_or_else(|| Detector::default().guess(bytes, true));
    match encoding.decode(bytes) {
        // UTF-8's mark is kept, as javac refuses it.
        (_, encoding, _) if encoding == UTF_8 => (String::from_utf8_lossy(bytes), UTF_8),
        (text, encoding, _) => (text, encoding),
    }
}

/// A program's output, with each line that is Korean in CP949 turned into UTF-8. Other bytes stay as
/// they are: rubbish from an unset variable often spells a rare syllable, or swallows the next letter.
pub fn decode_output(bytes: &[u8]) -> Vec<u8> {
    let is_everyday = |line: &[u8]| {
        let wide: Vec<u8> = line
            .iter()
            .copied()
            .filter(|byte| !byte.is_ascii())
            .collect();
        wide.chunks(2)
            .all(|pair| matches!(pair, [0xA1..=0xA4 | 0xB0..=0xC8, 0xA1..=0xFE]))
    };
    let mut decoded = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match cp949(line).filter(|_| str::from_utf8(line).is_err() && is_everyday(line)) {
            Some(text) => decoded.extend(text.as_bytes()),
            None => decoded.extend(line),
        }
    }
    decoded
}

/// A path on a disk. Each part may have been named by another program, as when a zip is unpacked.
pub fn decode_path(bytes: &[u8]) -> String {
    let parts = bytes.split_inclusive(|&byte| byte == b'/');
    let encoding = |part: &[u8]| Detector::default().guess(part, true);
    parts
        .map(|part| encoding(part).decode_without_bom_handling(part).0)
        .collect()
}

fn cp949(bytes: &[u8]) -> Option<Cow<'_, str>> {
    EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)
}

/// Characters that take no room, or that change the direction of the text around them.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

#[test]
fn korean_is_decoded_and_rubbish_is_not() {
    let korean = |text| EUC_KR.encode(text).0.into_owned();
    let output = [
        korean("정답: A?\n"),
        "답\n".into(),
        b"\xcc\xcc\n\x90A".into(),
    ]
    .concat();
    assert_eq!(
        decode_output(&output),
        ["정답: A?\n답\n".as_bytes(), b"\xcc\xcc\n\x90A"].concat()
    );
    let path = ["반/".into(), korean("김똠방/"), korean("가.py")].concat();
    assert_eq!(decode_path(&path), "반/김똠방/가.py");
}

#[test]
fn a_file_with_a_word_or_two_of_another_script_is_decoded() {
    let korean = [
        "# 답",
        "# 똠",
        "// 입력 받기",
        "바퀴 = 1",
        "# ㅋㅋ",
        "1\u{3000}A",
    ]
    .map(|text| (text, EUC_KR));
    let western = ["# café", "2\u{a0}1", "// 5 €"].map(|text| (text, WINDOWS_1252));
    for (text, encoding) in korean.into_iter().chain(western) {
        let text = format!("{text}\r\nprint(1)\r\n");
        assert_eq!(decode(&encoding.encode(&text).0).0, text);
        assert_eq!(decode(text.as_bytes()), (text.as_str().into(), UTF_8));
    }
}

#[test]
fn every_syllable_of_cp949_is_taken_for_korean() {
    let misread = ('가'..='힣').filter(|syllable| {
        let name = format!("김{syllable}.py");
        decode_path(&EUC_KR.encode(&name).0) != name
    });
    assert_eq!(misread.collect::<String>(), "");
}
