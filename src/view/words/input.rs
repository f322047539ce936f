//! Messages about reading, writing and generating inputs.

use std::io::{self, ErrorKind};

use super::Lang;
use crate::InputErrorKind as Kind;
use crate::view::escape;

messages! {
    error() { en: "error", ko: "오류" }
    note_label() { en: "note", ko: "참고" }
    waiting() {
        en: "Type or paste an input: `N K`, then K lines of `S LETTER`. For more, see `kolo --help`.",
        ko: "입력을 쓰거나 붙여 넣으세요. 첫 줄은 `N K`, 다음 K줄은 `S 글자`입니다. 도움말: `kolo --help`",
    }
    valid(name: &str) { en: "{name}: valid", ko: "{name}: 올바른 입력입니다" }
    skipped_line(name: &str, line: usize) {
        en: "{name}:{line}: skipped this line, which is not part of the input",
        ko: "{name}:{line}: 입력이 아닌 줄이어서 건너뛰었습니다",
    }
    skipped_lines(name: &str, line: usize, count: usize) {
        en: "{name}:{line}: skipped {count} lines that are not part of the input, this one first",
        ko: "{name}:{line}: 이 줄을 비롯해 입력이 아닌 {count}줄을 건너뛰었습니다",
    }
    beyond_limits(name: &str) {
        en: "{name}: beyond the contest's limits (N 2-25, K 1-100, S 1-100)",
        ko: "{name}: 대회의 제한(N 2-25, K 1-100, S 1-100)을 벗어난 입력입니다",
    }
    looks_like_source(name: &str) {
        en: "{name} looks like a solution, not an input. To judge it: kolo judge {name}",
        ko: "{name}: 입력이 아니라 풀이 파일 같습니다. 채점하려면: kolo judge {name}",
    }
    too_large(name: &str, mib: u64) {
        en: "{name}: larger than the {mib} MiB that kolo reads",
        ko: "{name}: kolo가 읽을 수 있는 크기({mib} MiB)를 넘습니다",
    }
    cannot_read(name: &str, why: &str) {
        en: "cannot read {name}: {why}",
        ko: "{name}: 읽을 수 없습니다: {why}",
    }
    cannot_write(name: &str, why: &str) {
        en: "cannot write {name}: {why}",
        ko: "{name}: 쓸 수 없습니다: {why}",
    }
    not_found() { en: "no such file or folder", ko: "그런 파일이나 폴더가 없습니다" }
    not_allowed() { en: "permission denied", ko: "권한이 없습니다" }
    is_folder() { en: "it is a folder", ko: "파일이 아니라 폴더입니다" }
    not_folder() { en: "not a folder", ko: "폴더가 아닙니다" }
    disk_full() { en: "no space left on the disk", ko: "디스크에 남은 공간이 없습니다" }

    full_needs_spins(cells: usize, spins: usize) {
        en: "a full wheel needs a spin for each of its {cells} cells, but K is {spins}",
        ko: "{cells}칸을 모두 채우려면 회전도 그만큼 필요한데, K가 {spins}입니다",
    }
    contradiction_needs_spins() {
        en: "a contradiction takes two spins that disagree, but K is 1",
        ko: "모순이 생기려면 서로 어긋나는 두 회전이 필요한데, K가 1입니다",
    }
}

impl Lang {
    /// The cause of a failed read or write. Rare ones keep the system's own words.
    pub fn why(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => self.not_found(),
            ErrorKind::PermissionDenied => self.not_allowed(),
            ErrorKind::IsADirectory => self.is_folder(),
            ErrorKind::NotADirectory => self.not_folder(),
            ErrorKind::StorageFull => self.disk_full(),
            ErrorKind::InvalidData => self.input_error(Kind::NotText),
            _ => escape::line(&error.to_string()),
        }
    }

    /// The English text is the library's own `Display`.
    pub fn input_error(self, kind: Kind) -> String {
        match self {
            Self::En => kind.to_string(),
            Self::Ko => korean_input_error(kind),
        }
    }
}

fn korean_input_error(kind: Kind) -> String {
    let text = match kind {
        Kind::Empty => "입력이 비어 있습니다",
        Kind::MissingHeader => "입력은 두 정수 `N K`로 시작해야 합니다",
        Kind::CellsOutOfRange { min, max } => {
            &format!("칸의 수 N은 {min} 이상 {max} 이하여야 합니다")
        }
        Kind::SpinsOutOfRange { min, max } => {
            &format!("회전 횟수 K는 {min} 이상 {max} 이하여야 합니다")
        }
        Kind::ClicksOutOfRange { min, max } => {
            &format!("한 번에 도는 칸 수 S는 {min} 이상 {max} 이하여야 합니다")
        }
        Kind::ExpectedNumber => "정수가 와야 할 자리입니다",
        Kind::NegativeNumber => "S는 음수일 수 없습니다. 바퀴는 시계 방향으로만 돕니다",
        Kind::FractionalNumber => "S는 소수점이 없는 정수여야 합니다",
        Kind::LetterFirst => "`1 A`처럼 수 S를 먼저 쓰고 글자를 나중에 써야 합니다",
        Kind::ExpectedLetter => "A부터 Z까지의 알파벳이 와야 할 자리입니다",
        Kind::WordForLetter => "회전 한 번에는 글자를 하나만 적어야 합니다",
        Kind::TooFewSpins { expected, found } => {
            &format!("회전이 모자랍니다. K는 {expected}인데 기록은 {found}개뿐입니다")
        }
        Kind::TooManySpins { expected } => {
            &format!("회전이 너무 많습니다. K는 {expected}인데 기록이 더 이어집니다")
        }
        Kind::TrailingText => "마지막 회전 뒤에 다른 내용이 있습니다. 정답까지 붙여 넣었나요?",
        Kind::ByteOrderMark => "파일이 BOM으로 시작합니다. BOM 없는 ASCII로 저장하세요",
        Kind::CarriageReturn => "줄은 CR이나 CRLF가 아니라 LF로만 끝나야 합니다",
        Kind::BlankLine => "빈 줄은 넣을 수 없습니다",
        Kind::ExtraSpace => "필요 없는 공백이 있습니다",
        Kind::ExpectedSpace => "일반 공백(스페이스) 하나가 와야 할 자리입니다",
        Kind::ExpectedNewline => "줄바꿈이 와야 할 자리입니다",
        Kind::LeadingZero => "수는 0으로 시작할 수 없습니다",
        Kind::LowerCase => "글자는 소문자가 아니라 대문자여야 합니다",
        Kind::NotText => "텍스트가 아니거나 인코딩을 알 수 없습니다. UTF-8로 저장하세요",
    };
    text.to_owned()
}
