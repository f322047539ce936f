//! Hints that fit one form of a mistake better than the catalogue's hint does.

use super::Lang;
use super::language_hints::Topic;
use crate::engine::diagnose::{Finding, Seen};
use crate::engine::note::common_errors::CommonError;
use crate::engine::report::Report;
use crate::engine::source::language::Language;

messages! {
    hint_of_no_items() {
        en: "It has no items at all at this point. Which line is meant to put them in, and does it?",
        ko: "이때는 원소가 하나도 없습니다. 원소를 넣는 줄은 어디인가요? 그 줄이 정말 원소를 넣나요?",
    }
    hint_below_zero() {
        en: "The cell before the first is the last: -1 stands for N-1, and -2 for N-2. Take the remainder after dividing by N.",
        ko: "첫 칸의 바로 앞은 마지막 칸입니다. -1은 N-1번 칸, -2는 N-2번 칸입니다. N으로 나눈 나머지를 구하세요.",
    }
    hint_past_end() {
        en: "After the last cell comes the first, and one spin can go round many times. Only the remainder after \
             dividing by N says where it stops.",
        ko: "마지막 칸 다음은 첫 칸이고, 한 번 돌릴 때 여러 바퀴를 돌 수도 있습니다. 멈추는 칸은 N으로 나눈 나머지로 \
             정해집니다.",
    }
    hint_of_sharing() {
        en: "Are all the cells one and the same list? Each needs a list of its own.",
        ko: "모든 칸이 같은 리스트 하나를 가리키고 있지 않나요? 칸마다 리스트를 따로 만들어야 합니다.",
    }
    hint_of_undoing() {
        en: "One contradiction makes the answer `!`, whatever comes after it. Does anything need to set this back?",
        ko: "모순이 한 번이라도 나오면 그 뒤에 무엇이 오든 답은 `!`입니다. 이 값을 되돌릴 필요가 있을까요?",
    }
    hint_of_space() {
        en: "A space comes before the letter, and it is a column further on once S has two digits.",
        ko: "글자 앞에는 공백이 있고, S가 두 자리가 되면 그 공백과 글자가 한 자리씩 뒤로 밀립니다.",
    }
    hint_of_first_line() {
        en: "The first line has just two numbers: the cells, and then the spins. Which variable takes each?",
        ko: "첫 줄에는 수가 두 개뿐이고, 칸의 수 다음에 회전 횟수가 옵니다. 어느 변수가 어느 수를 받고 있나요?",
    }
    hint_of_some_duplicates() {
        en: "Follow your code on this input. Which cells is the letter compared with? It must differ from all the others.",
        ko: "이 입력으로 내 코드를 따라가 보세요. 글자를 어느 칸과 비교하나요? 나머지 모든 칸과 달라야 합니다.",
    }
    hint_of_joining() {
        en: "Join the cells into one string, or print each with nothing after it.",
        ko: "칸들을 문자열 하나로 이어 붙이거나, 사이에 아무것도 넣지 말고 하나씩 출력하세요.",
    }
    hint_of_builds() {
        en: "Is each variable, and each item of an array, given a value before it is read?",
        ko: "모든 변수와 배열의 모든 칸에 값을 넣은 다음에 읽고 있나요?",
    }
    hint_of_flushing() {
        en: "What is written to a `BufferedWriter` or a `PrintWriter` is printed only once `flush()` or `close()` is called.",
        ko: "`BufferedWriter`나 `PrintWriter`에 쓴 내용은 `flush()`나 `close()`를 호출해야 출력됩니다.",
    }
    hint_of_returning() {
        en: "Should it give a value back? If not, its type is `void`.",
        ko: "값을 돌려줘야 하는 함수인가요? 아니라면 반환형은 `void`입니다.",
    }
    hint_of_keeping() {
        en: "One wheel must last through all the spins. What makes it afresh, or writes over it?",
        ko: "첫 회전부터 마지막 회전까지 같은 바퀴를 계속 써야 합니다. 내 코드는 어디서 바퀴를 새로 만들거나 덮어쓰나요?",
    }
}

impl Lang {
    /// The hint speaks of no programming language but the learner's.
    pub fn hint_for(self, finding: &Finding, report: &Report) -> String {
        let language = report.language;
        let pointers = finding.location.iter().flat_map(|one| &one.pointers);
        let lines: Vec<usize> = pointers.map(|pointer| pointer.line).collect();
        if let Some(hint) =
            language.and_then(|one| self.pitfall(finding.mistake(), one, &report.code, &lines))
        {
            return hint.to_owned();
        }
        let of_mistake = |mistake| (self.hint(mistake), Some(Topic::Mistake(mistake)));
        let (hint, topic) = match (
            finding.location.as_ref().map(|one| &one.seen),
            &finding.seen,
        ) {
            (
                Some(
                    Seen::OffWheel { value: ..0, .. }
                    | Seen::OutOfRange {
                        index: ..0,
                        is_position: true,
                        ..
                    },
                ),
                _,
            ) => (self.hint_below_zero(), Some(Topic::BelowZero)),
            (Some(Seen::OutOfRange { size: 0, .. }), _) => (self.hint_of_no_items(), None),
            (Some(Seen::OffWheel { value, last, .. }), _) if value > last => {
                (self.hint_past_end(), None)
            }
            (Some(Seen::Misread { value, .. }), _) if value.text().as_deref() == Some(" ") => {
                (self.hint_of_space(), Some(Topic::Space))
            }
            (Some(misread @ Seen::Misread { .. }), _) => of_mistake(misread.mistake()),
            (Some(Seen::Swapped { .. } | Seen::ThirdNumber { .. }), _) => {
                (self.hint_of_first_line(), None)
            }
            (Some(Seen::FlagUndone { .. }), _) => (self.hint_of_undoing(), None),
            (Some(Seen::Unflushed), _) => (self.hint_of_flushing(), None),
            (_, Seen::Duplicate { always: false }) => (self.hint_of_some_duplicates(), None),
            (_, Seen::SharedCells { .. }) => (self.hint_of_sharing(), None),
            (_, Seen::NoReturn { .. }) => (self.hint_of_returning(), None),
            (_, Seen::LetterLost { .. }) => (self.hint_of_keeping(), None),
            (
                _,
                Seen::Died {
                    fault: Some(fault), ..
                },
            ) => (self.fault(*fault)[1].to_owned(), Some(Topic::Error(*fault))),
            (_, Seen::Unset(None)) => (
                self.hint_of_builds(),
                report.code.contains("malloc").then_some(Topic::Malloc),
            ),
            (_, Seen::List | Seen::Separators) => (self.hint_of_joining(), None),
            _ => of_mistake(finding.mistake()),
        };
        self.with_language(hint, topic, language)
    }

    /// For an error that keeps a program from building.
    pub fn hint_of_error(self, error: CommonError, language: Option<Language>) -> String {
        let hint = self.fault(error)[1].to_owned();
        self.with_language(hint, Some(Topic::Error(error)), language)
    }

    fn with_language(
        self,
        hint: String,
        topic: Option<Topic>,
        language: Option<Language>,
    ) -> String {
        let own = topic
            .zip(language)
            .and_then(|(topic, language)| self.in_language(topic, language));
        match own {
            Some(own) => format!("{hint} {own}"),
            None => hint,
        }
    }
}
