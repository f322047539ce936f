//! Turns bytes into text: by their byte order mark, or else by one guess.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// chardetng's guess. A word or two fits many encodings, so it is told to expect Korean where that is possible.
pub fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(cp949(bytes).and(Some(b"kr")), Utf8Detection::Allow)
}

/// Decodes a whole file.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    match guess(bytes).decode(bytes) {
        // UTF-8's mark stays in the text, so that a Java learner can be told that javac refuses it.
        (_, encoding, _) if encoding == UTF_8 => (String::from_utf8_lossy(bytes), UTF_8),
        (text, encoding, _) => (text, encoding),
    }
}

/// False for a binary file, for UTF-32, and for UTF-16 with no mark, all of which decode to text with NULs.
pub fn is_text(bytes: &[u8]) -> bool {
    !bytes.contains(&0) || !decode(bytes).0.contains('\0')
}

/// A program's output, with each line that is Korean in CP949 turned into UTF-8. Other bytes stay as
/// they are: rubbish from an unset variable often spells a rare syllable, or swallows the next letter.
pub fn decode_output(bytes: &[u8]) -> Vec<u8> {
    let is_everyday = |line: &[u8]| {
        let wide = Vec::from_iter(line.iter().filter(|byte| !byte.is_ascii()));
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

/// A path on a disk. A zip from Windows that is unpacked on Linux leaves legacy names under a folder
/// named in UTF-8, so the guess is for the names that are not UTF-8.
pub fn decode_path(bytes: &[u8]) -> String {
    let names = || bytes.split_inclusive(|&byte| byte == b'/');
    let legacy = names().filter(|name| str::from_utf8(name).is_err());
    let encoding = guess(&legacy.collect::<Vec<_>>().concat());
    let decoded = |name| str::from_utf8(name).map_or_else(|_| encoding.decode(name).0, Cow::from);
    names().map(decoded).collect()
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
    let rest = ["답\n".as_bytes(), b"\xcc\xcc\n\x90A"].concat();
    let output = decode_output(&[korean("정답: A?\n"), rest.clone()].concat());
    assert_eq!(output, ["정답: A?\n".into(), rest].concat());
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
    let western = ["# café", "2\u{a0}1", "// 5 €"].map(|text| (text, encoding_rs::WINDOWS_1252));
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
