//! The headings of a report, what it says of an error and of earlier rounds, and its question for a tutor.

use super::Lang;
use crate::engine::diagnose::{Detail, Finding, Mistake, Quirk, Wrong};
use crate::engine::report::round::Change;
use crate::view::escape;

messages! {
    fix_first() { en: "Fix this first", ko: "먼저 고칠 것" }
    warnings_label() { en: "Another judge may fail it", ko: "다른 채점기에서는 틀릴 수 있음" }
    also_found() { en: "Also found", ko: "그 밖에 찾은 것" }
    steps_to_it() { en: "The steps that led to it", ko: "그렇게 되기까지의 과정" }
    line_label(line: usize) { en: "Line {line}", ko: "{line}번 줄" }
    input_label() { en: "Input", ko: "입력" }
    input_in_a_row() { en: "Input (/ ends a line)", ko: "입력(/는 줄바꿈)" }
    smallest_input() { en: "Smallest failing input", ko: "가장 작은 반례" }
    smallest_example() { en: "Smallest input that shows it", ko: "이 실수가 드러나는 가장 작은 입력" }
    right_answer() { en: "Right answer", ko: "정답" }
    your_output() { en: "Your output", ko: "내 출력" }
    output_before_crash() { en: "Your output, before the error", ko: "오류가 나기 전까지의 내 출력" }
    nothing() { en: "(nothing)", ko: "(없음)" }
    nothing_but_error() { en: "(nothing: it stops with an error)", ko: "(없음: 오류로 멈춤)" }
    end_of_stderr() { en: "End of stderr, on the smallest failing input", ko: "가장 작은 반례에서 나온 오류 메시지의 끝부분" }
    stderr_of_counterexample() { en: "stderr, on the smallest failing input", ko: "가장 작은 반례에서 나온 오류 메시지" }
    mistakes_label() { en: "Mistakes", ko: "찾은 실수" }
    hint_label() { en: "Hint", ko: "힌트" }
    what_to_do_label() { en: "What to do", ko: "고치는 방법" }
    tables_cells() {
        en: "The table counts cells from 1, whatever your indexes are, and its `wheel` starts at the pointer.",
        ko: "표의 칸 번호는 코드의 인덱스와 상관없이 1부터 세고, 바퀴는 화살표가 가리키는 칸부터 적었습니다.",
    }
    see_more() {
        en: "Stuck? `--all` says what to do, and `--ask` writes a question for a tutor.",
        ko: "막혔나요? `--all`은 고치는 방법을, `--ask`는 질문 글을 보여 줍니다.",
    }
    see_question() {
        en: "kolo has no more to say. `--ask` writes a question for a tutor or a forum.",
        ko: "kolo가 알려 줄 수 있는 것은 여기까지입니다. `--ask`를 붙이면 질문 글을 써 줍니다.",
    }
    details() { en: "More detail", ko: "더 자세히" }
    details_and_others(count: usize) { en: "More detail, and {count} more found", ko: "더 자세히 (그 밖에 찾은 것 {count}개)" }

    needs_file(name: &str) { en: "It needs `{name}`.", ko: "내 코드에는 `{name}` 파일이 필요합니다." }
    writes_file(name: &str) { en: "It opens `{name}` to write to.", ko: "내 코드는 `{name}` 파일을 열어서 거기에 씁니다." }
    runtime_says(cause: &str) { en: "The error is `{cause}`.", ko: "오류 내용: `{cause}`." }
    checks_say(cause: &str) { en: "A build with extra checks says `{cause}`.", ko: "메모리 검사를 켜면 나오는 오류: `{cause}`." }

    builds_now() { en: "Mended: your program now builds.", ko: "해결됐습니다. 이제 컴파일 에러가 나지 않습니다." }
    mended(title: &str) { en: "Mended: your program no longer {title}.", ko: "해결됐습니다. '{title}' 실수가 없어졌습니다." }
    still_there() { en: "still there", ko: "아직 남아 있음" }
    come_back() { en: "it has come back", ko: "다시 나타남" }
    tell_me() { en: "Tell me what to do", ko: "고치는 방법 보기" }
    enter_for_hint() { en: "To be told what to do, press Enter.", ko: "고치는 방법을 보려면 Enter를 누르세요." }

    ask_label() { en: "Ask a tutor or a forum", ko: "선생님이나 게시판에 물어보기" }
    ask_problem() {
        en: "I am solving Baekjoon 2840 (COCI's KOLO). A wheel of N cells, each with a different letter, is spun clockwise K times. \
             The input gives each spin's clicks and the letter that it stops on. The output is the wheel, clockwise from the last stop, \
             with `?` for an unknown cell, or `!` if no wheel fits.",
        ko: "백준 2840번 '행운의 바퀴'를 풀고 있습니다. 칸마다 서로 다른 글자가 적힌 N칸짜리 바퀴를 시계 방향으로 K번 돌립니다. 입력은 회전마다 \
             돌린 칸 수와 멈춘 칸의 글자입니다. 마지막에 멈춘 칸부터 시계 방향으로 바퀴를 출력하되, 모르는 칸은 `?`로, 맞는 바퀴가 없으면 `!`를 \
             출력해야 합니다.",
    }
    ask_code() { en: "My code", ko: "제 코드" }
    ask_output() { en: "My output", ko: "제 출력" }
    ask_seen() { en: "What the checker, kolo, saw", ko: "채점 도구(kolo)가 찾은 것" }
    ask_ending() { en: "What am I missing?", ko: "제가 무엇을 놓치고 있을까요?" }
    nothing_to_ask() { en: "Nothing is wrong, so there is no question to write.", ko: "틀린 곳이 없어서 질문 글을 쓰지 않았습니다." }

    why_it_works() { en: "See why it works", ko: "왜 맞는지 보기" }
    see_why_it_works() {
        en: "To see why it works, add `--sample 2 --trace`.",
        ko: "왜 맞는지 보려면 `--sample 2 --trace`를 붙이세요.",
    }
}

impl Lang {
    /// The rule that the finding breaks, or for a crash, the error.
    pub fn finding(self, finding: &Finding) -> String {
        let rule = self.rule(finding.mistake);
        let code = |text: &str| escape::line(text).replace('`', "\\x60");
        let wrong = finding.slice.as_ref().map(|slice| &slice.wrong);
        match &finding.detail {
            Some(Detail::File(name)) if finding.has_evidence() => {
                format!("{rule} {}", self.writes_file(&code(name)))
            }
            Some(Detail::File(name)) => format!("{rule} {}", self.needs_file(&code(name))),
            Some(Detail::Error(error)) if matches!(wrong, None | Some(Wrong::Fails)) => {
                let said = match &error.cause {
                    Some(cause) if error.is_checked => self.checks_say(&code(cause)),
                    Some(cause) => self.runtime_says(&code(cause)),
                    None => self.ending(error.ending),
                };
                let meaning = error.common.map(|common| self.common_error(common)[0]);
                format!("{} {said}", meaning.unwrap_or(&rule))
            }
            _ => rule,
        }
    }

    pub fn hint_for(self, finding: &Finding) -> String {
        let slice = finding.slice.as_ref();
        let common = finding.error().and_then(|error| error.common);
        match slice.and_then(|slice| slice.quirk) {
            Some(Quirk::NegativeRemainder) => return self.hint_of_remainder(),
            Some(Quirk::UnsignedSize) => return self.hint_of_size(),
            Some(Quirk::PositionAsTruth) => return self.hint_of_find(),
            None => {}
        }
        match (slice.map(|slice| &slice.wrong), common) {
            (Some(Wrong::ManyCells(_)), _) => self.hint_of_sharing(),
            (Some(Wrong::OffWheel { .. }), _) => self.hint(Mistake::PositionOffWheel),
            (Some(Wrong::Buffered), _) => self.hint_of_buffer(),
            (Some(Wrong::Stuck(_)), _) => self.hint_of_stuck_loop(),
            (Some(Wrong::NoReturn(_)), _) => self.hint_of_return(),
            (None | Some(Wrong::Fails), Some(common)) => self.common_error(common)[1].to_owned(),
            _ => self.hint(finding.mistake),
        }
    }

    pub fn more_details(self, others: usize) -> String {
        match others {
            0 => self.details(),
            _ => self.details_and_others(others),
        }
    }

    /// For a mistake that this round has.
    pub fn change(self, change: Change) -> Option<String> {
        match change {
            Change::StillThere => Some(self.still_there()),
            Change::Back => Some(self.come_back()),
            _ => None,
        }
    }
}
