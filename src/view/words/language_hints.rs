//! The sentence that a hint gains in one programming language, and that would mislead in another.

use super::Lang;
use crate::engine::diagnose::Mistake;
use crate::engine::note::common_errors::CommonError;
use crate::engine::source::language::Language;

#[derive(Clone, Copy)]
pub enum Topic {
    Mistake(Mistake),
    Error(CommonError),
    BelowZero,
    Space,
    Malloc,
}

messages! {
    remainder_needs_n(language: &str) {
        en: "In {language} that can still be negative, and then needs N added.",
        ko: "{language}에서는 그 나머지가 음수일 수 있는데, 그때는 N을 더해야 합니다.",
    }
    remainder_of_negative() {
        en: "If it is negative, look at what `%` gives for a negative number.",
        ko: "음수라면 음수에 `%`를 한 결과를 살펴보세요.",
    }
    percent_c_takes_space() {
        en: "`%c` takes that space, unless the format has a space before the `%c`.",
        ko: "`%c` 앞에 공백을 적지 않으면 `%c`가 그 공백을 읽습니다.",
    }
    malloc_is_unset() { en: "What `malloc` gives does not start at 0.", ko: "`malloc`으로 받은 메모리는 0으로 채워져 있지 않습니다." }
    names_end_with_block() { en: "A name declared inside braces is known only there.", ko: "중괄호 안에서 선언한 이름은 그 안에서만 쓸 수 있습니다." }
    assignment_must_run() {
        en: "An assignment inside an `if` or a loop counts only if it ran.",
        ko: "`if`나 반복문 안의 대입은 실제로 실행되었을 때만 변수를 만듭니다.",
    }
    main_returns_code() { en: "What `main` returns counts too.", ko: "`main`에서 반환하는 값도 종료 코드가 됩니다." }
    char_becomes_number() {
        en: "Arithmetic on a character gives a number, and so does `%d`.",
        ko: "문자를 더하거나 뺀 결과, `%d`로 출력한 문자는 숫자로 나옵니다.",
    }
    read_with(call: &str) { en: "Use `{call}`.", ko: "입력받을 때 쓸 것: `{call}`." }
    take_by_reference() {
        en: "Or it can take the parameter by reference, with `&`.",
        ko: "매개변수에 `&`를 붙여 참조로 받아도 됩니다.",
    }
    prompt_is_printed() { en: "The words in `input(\"...\")` are printed too.", ko: "`input(\"...\")`에 적은 문구도 출력됩니다." }
    lengths_in_java() {
        en: "An array has `length`, with no `()`. A `String` has `length()`, and a list `size()`.",
        ko: "배열의 길이는 괄호 없는 `length`, `String`은 `length()`, 리스트는 `size()`입니다.",
    }
    no_return_gives_none() { en: "So does a function with no `return`.", ko: "`return`이 없는 함수의 결과도 `None`입니다." }
}

impl Lang {
    pub(super) fn in_language(self, topic: Topic, language: Language) -> Option<String> {
        use Language::{C, Cpp, Java, Python};
        Some(match (topic, language) {
            // Python's `%` by a positive number is never negative.
            (Topic::BelowZero | Topic::Mistake(Mistake::OutOfBounds), Python) => return None,
            (Topic::BelowZero, _) => self.remainder_needs_n(language.name()),
            (Topic::Mistake(Mistake::OutOfBounds), _) => self.remainder_of_negative(),
            (Topic::Space, C | Cpp) => self.percent_c_takes_space(),
            (Topic::Malloc, C | Cpp) => self.malloc_is_unset(),
            (Topic::Mistake(Mistake::ExitCode), C | Cpp) => self.main_returns_code(),
            (Topic::Mistake(Mistake::LettersAsNumbers), C | Cpp) => self.char_becomes_number(),
            (Topic::Mistake(Mistake::InputNotRead), C) => self.read_with("scanf"),
            (Topic::Mistake(Mistake::InputNotRead), Cpp) => self.read_with("cin"),
            (Topic::Mistake(Mistake::InputNotRead), Java) => self.read_with("System.in"),
            (Topic::Mistake(Mistake::InputNotRead), Python) => self.read_with("input()"),
            (Topic::Mistake(Mistake::ParameterCopy), Cpp) => self.take_by_reference(),
            (Topic::Mistake(Mistake::ExtraOutput), Python) => self.prompt_is_printed(),
            (Topic::Error(CommonError::UnknownName), Python) => self.assignment_must_run(),
            (Topic::Error(CommonError::UnknownName), C | Cpp | Java) => self.names_end_with_block(),
            (Topic::Error(CommonError::Null), Python) => self.no_return_gives_none(),
            (Topic::Error(CommonError::NoSuchMethod), Java) => self.lengths_in_java(),
            _ => return None,
        })
    }
}
