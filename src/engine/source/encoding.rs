//! Decodes a text file however it was saved.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The byte order, if a file that starts with `bytes` is UTF-16.
pub fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    // Without a mark, the zero halves of ASCII characters give it away.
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
    match utf16(bytes) {
        Some(encoding) => (encoding.decode(bytes).0, encoding),
        None => decode_narrow(bytes),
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

/// A path as text. Each part is UTF-8, or CP949 as an unpacked zip leaves it, or else has its odd
/// bytes spelled out, so that two names do not come to look the same.
pub fn decode_path(bytes: &[u8]) -> String {
    let spelled = |part: &[u8]| -> String {
        let chunks = part.utf8_chunks();
        chunks
            .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
            .collect()
    };
    let decode = |part| match cp949(part).filter(|_| str::from_utf8(part).is_err()) {
        Some(text) => text.into_owned(),
        None => spelled(part),
    };
    bytes
        .split_inclusive(|&byte| byte == b'/')
        .map(decode)
        .collect()
}

fn cp949(bytes: &[u8]) -> Option<Cow<'_, str>> {
    EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)
}

/// Decodes text that is not UTF-16: UTF-8, else Korean Windows' CP949, else Western Windows'.
pub fn decode_narrow(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.into(), UTF_8);
    }
    if let Some(text) = cp949(bytes) {
        return (text, EUC_KR);
    }
    // This one takes any bytes, and yields to a UTF-8 mark.
    let (text, encoding, _) = WINDOWS_1252.decode(bytes);
    (text, encoding)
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
    let path = ["반/".into(), korean("김똠방/"), b"\xff.py".into()].concat();
    assert_eq!(decode_path(&path), r"반/김똠방/\xff.py");
}
