//! Lines that do not do what they seem to. Where a finding points at one, the hint says what it does.
//!
//! Each sentence is a fact of the language, and is given only with the mistakes that it can cause.

use regex_lite::Regex;

use super::Lang;
use crate::engine::diagnose::Mistake::{self, *};
use crate::engine::source::language::Language::{self, C, Cpp, Java, Python};
use crate::engine::source::lexer::{self, PieceKind, Syntax};

/// Its patterns are matched against code with no spaces and no comments.
struct Pitfall {
    languages: &'static [Language],
    mistakes: &'static [Mistake],
    /// On a line that the finding points at.
    line: &'static str,
    /// Anywhere in the program. `$1` is what `line` captured, and a `!` in front means nowhere.
    elsewhere: &'static str,
    /// In English and Korean.
    hint: [&'static str; 2],
}

const NO_CELLS: &[Mistake] = &[OutOfBounds, EmptyWheel, Crash];
const MISSED: &[Mistake] = &[DuplicateLetter, CellClash, MissedContradiction];
const RULES: &[Mistake] = &[
    DuplicateLetter,
    CellClash,
    MissedContradiction,
    AlwaysImpossible,
    FalseContradiction,
    Revisit,
];

#[rustfmt::skip]
const PITFALLS: &[Pitfall] = &[
    Pitfall {
        languages: &[Cpp], mistakes: NO_CELLS, line: r"^(?:std::)?(?:vector<\w+>|string)(\w+);", elsewhere: r"\b$1\.reserve\(",
        hint: ["`reserve` only sets room aside, and adds no items. `resize` adds them.",
               "`reserve`는 공간만 잡아 둘 뿐 원소를 만들지 않습니다. 원소까지 만드는 것은 `resize`입니다."],
    },
    Pitfall {
        languages: &[Java], mistakes: NO_CELLS, line: r"=newArrayList<\w*>\(\w+\);", elsewhere: r"!\.add\(.\?.\)",
        hint: ["The number in `new ArrayList<>(n)` only sets room aside. The list is empty until `add` gives it items.",
               "`new ArrayList<>(n)`의 n은 공간만 잡아 둡니다. `add`로 넣기 전까지 리스트는 비어 있습니다."],
    },
    Pitfall {
        languages: &[Java], mistakes: NO_CELLS, line: r"=newArrayList<\w*>\(\w+\);", elsewhere: r"<\w+\.size\(\);[\w+]+\)\{?\w+\.add\(.\?.\)",
        hint: ["`new ArrayList<>(n)` starts empty, so a loop up to its `size()` never runs. Count up to N instead.",
               "`new ArrayList<>(n)`은 처음에 비어 있어서 `size()`까지 도는 반복문은 한 번도 실행되지 않습니다. N까지 세세요."],
    },
    Pitfall {
        languages: &[C, Cpp], mistakes: &[EmptyWheel, UnknownCell], line: r"\]=?\{'\?',?\}", elsewhere: "",
        hint: ["`{'?'}` sets only the first item, and makes the others zero. A loop can set them all.",
               "`{'?'}`는 첫 번째 원소만 채우고 나머지는 0으로 만듭니다. 모두 채우려면 반복문을 쓰세요."],
    },
    Pitfall {
        languages: &[C, Cpp], mistakes: &[EmptyWheel], line: r"memset\(.*sizeof\(?(\w+)\)", elsewhere: r"char\*$1\b|char$1\[\][,)]",
        hint: ["`sizeof` of a pointer, or of an array parameter, is the size of an address, and not of the array.",
               "포인터나 배열 매개변수에 `sizeof`를 쓰면 배열의 크기가 아니라 주소의 크기가 나옵니다."],
    },
    Pitfall {
        languages: &[Cpp], mistakes: &[EmptyWheel], line: r"(\w+)\.push_back\('\?'\)", elsewhere: r"<char>$1\(\w+\)",
        hint: ["A container that is made with a size has that many items already. `push_back` adds more after them.",
               "크기를 주고 만든 컨테이너에는 이미 그만큼 원소가 있습니다. `push_back`은 그 뒤에 원소를 더 붙입니다."],
    },
    Pitfall {
        languages: &[Cpp, Java], mistakes: &[EmptyWheel], line: "", elsewhere: r"for\((?:char|auto)\w+:\w+\)\{?\w+='\?';",
        hint: ["Your `for` loop with a `:` gives `?` to a copy of each cell, and not to the cell. A loop with an index can set them.",
               "`:`를 쓴 `for` 문은 칸이 아니라 칸의 복사본에 `?`를 넣고 있습니다. 인덱스를 쓰는 반복문으로 채우세요."],
    },
    Pitfall {
        languages: &[C, Cpp, Java], mistakes: &[WrongMove], line: r"(\w+)\[\w\]=\w+\[\w-1\];|(\w+)\[\w\+1\]=\w+\[\w\];",
        elsewhere: r"(?:\w\+\+|\+\+\w)\)\{?$1$2\[\w(?:\]=$1$2\[\w-1|\+1\]=$1$2\[\w)\];",
        hint: ["Each round of this loop copies the cell that the round before wrote over. From which end must it start?",
               "이 반복문은 바로 앞에서 덮어쓴 칸을 다시 복사합니다. 어느 쪽 끝에서부터 옮겨야 할까요?"],
    },
    Pitfall {
        languages: &[Java], mistakes: &[WrongMove], line: r"^char\[\]\w+=\w+;", elsewhere: "",
        hint: ["`=` between arrays makes no copy: both names stand for one array. `clone()` makes one.",
               "배열을 `=`로 대입하면 복사되지 않고 두 이름이 같은 배열을 가리킵니다. 복사하려면 `clone()`을 쓰세요."],
    },
    Pitfall {
        languages: &[C, Cpp, Java, Python], mistakes: &[WrongMove, LargeSpin], line: r"(?:\b|return)abs\(", elsewhere: "",
        hint: ["`abs` turns -1 into 1, but the cell before cell 0 is cell N-1. Take the remainder by N, and add N if that is negative.",
               "`abs`는 -1을 1로 바꾸지만, 0번 칸의 바로 앞은 N-1번 칸입니다. N으로 나눈 나머지를 구하고, 그것이 음수면 N을 더하세요."],
    },
    Pitfall {
        languages: &[Cpp], mistakes: &[WrongMove, LargeSpin], line: r"\(\w+-\w+\)%\w+\.(?:size|length)\(\)", elsewhere: "",
        hint: ["`size()` has no sign, so a negative number before `%` first becomes a huge one. Keep N in an `int`.",
               "`size()`는 부호 없는 수라서 `%` 앞의 음수가 먼저 아주 큰 수로 바뀝니다. N을 `int`에 담아 쓰세요."],
    },
    Pitfall {
        languages: &[Cpp, Python], mistakes: &[WrongStore], line: r"\.insert\(", elsewhere: r"!map<",
        hint: ["`insert` adds a cell, so the wheel grows. Assign the letter to the cell that is already there.",
               "`insert`는 칸을 하나 더 만들어서 바퀴가 커집니다. 이미 있는 칸에 글자를 대입하세요."],
    },
    Pitfall {
        languages: &[Java], mistakes: &[WrongStore], line: r"\.add\([^,()]+,", elsewhere: "",
        hint: ["`add(index, x)` adds a cell, so the wheel grows. `set` replaces what is in one.",
               "`add(index, x)`는 칸을 하나 더 만들어서 바퀴가 커집니다. 칸의 값을 바꾸는 것은 `set`입니다."],
    },
    Pitfall {
        languages: &[Java, Python], mistakes: &[LetterNotStored], line: r"^\w+\.replace(?:First|All)?\(", elsewhere: "!StringBu|Map<",
        hint: ["A string never changes. `replace` gives a new one, which is lost unless it is assigned.",
               "문자열 자체는 바뀌지 않습니다. `replace`는 새 문자열을 돌려주므로 그 결과를 대입해야 합니다."],
    },
    Pitfall {
        languages: &[Java], mistakes: MISSED, line: r"Arrays\.asList\((\w+)\)\.", elsewhere: r"(?:char|int)(?:\[\]$1\b|$1\[\])",
        hint: ["`Arrays.asList` of a `char[]` or an `int[]` has one item, the array itself, so it never holds the letter. Search with a loop.",
               "`char[]`나 `int[]`를 `Arrays.asList`에 넘기면 배열 하나만 든 리스트가 되어 글자를 찾지 못합니다. 반복문으로 찾으세요."],
    },
    Pitfall {
        languages: &[Cpp], mistakes: MISSED, line: r"\bunique\(", elsewhere: r"!sort\(",
        hint: ["`unique` removes only equal items that stand side by side, so they must be sorted first.",
               "`unique`는 바로 옆에 붙어 있는 같은 값만 없앱니다. 먼저 정렬해야 합니다."],
    },
    Pitfall {
        languages: &[Cpp], mistakes: RULES, line: r"(?:if\(|&&|\|\|)!?\w+\.find\([\w\[\]]+\)(?:\)|&&|\|\||==true|==false)", elsewhere: "",
        hint: ["`find` gives a position, and not true or false. When the letter is absent it gives `string::npos`.",
               "`find`는 참이나 거짓이 아니라 위치를 돌려줍니다. 글자가 없을 때는 `string::npos`를 돌려줍니다."],
    },
    Pitfall {
        languages: &[Python], mistakes: &[CellClash], line: r#"==['"]\?['"]or\w+:$"#, elsewhere: "",
        hint: ["`x == '?' or c` does not compare `x` with `c`: a letter alone is always true. Each side of `or` needs its own `==`.",
               "`x == '?' or c`는 `x`와 `c`를 비교하지 않습니다. 글자만 쓰면 늘 참이므로 `or` 양쪽에 각각 `==`가 있어야 합니다."],
    },
    Pitfall {
        languages: &[Python], mistakes: MISSED, line: r"^(?:el)?if(\w+?)(?:and|:$)", elsewhere: r"$1=\w+\.get\(",
        hint: ["In a condition, 0 counts as false, just as `None` does. To ask whether `get` found something, write `is not None`.",
               "조건식에서는 `None`뿐 아니라 0도 거짓입니다. `get`이 값을 찾았는지 물으려면 `is not None`을 쓰세요."],
    },
    Pitfall {
        languages: &[C, Cpp, Java], mistakes: &[SpinCount], line: r"^while\((\w+)--", elsewhere: r"while\($1--.*<=?$1;",
        hint: ["A loop such as `while (k--)` counts `k` down, so afterwards `k` is no longer K. A later loop needs a copy.",
               "`while (k--)` 같은 반복문은 변수를 줄여 나가므로, 끝난 뒤에는 그 값이 K가 아닙니다. 뒤의 반복문에는 복사해 둔 값을 쓰세요."],
    },
    Pitfall {
        languages: &[Python], mistakes: &[WrongLength], line: r":0:-1\]", elsewhere: "",
        hint: ["A slice stops before its end, so `[i:0:-1]` leaves out cell 0. With no end, `[i::-1]` takes that too.",
               "슬라이스는 끝 값 바로 앞에서 멈추므로 `[i:0:-1]`에는 0번 칸이 빠집니다. 끝 값을 비운 `[i::-1]`은 0번 칸까지 포함합니다."],
    },
    Pitfall {
        languages: &[Python], mistakes: &[OutputAfterContradiction], line: r"^(?:sys\.)?(?:exit|quit)$", elsewhere: "",
        hint: ["Without `()` after it, `exit` is only named, and not called.",
               "`exit` 뒤에 `()`가 없으면 함수가 호출되지 않습니다."],
    },
];

impl Pitfall {
    fn is_on(&self, line: &str, program: &str) -> bool {
        let pattern =
            |text: &str| Regex::new(text).expect("a pattern of this file, with names in it");
        let Some(found) = pattern(self.line).captures(line) else {
            return false;
        };
        let mut elsewhere = String::new();
        found.expand(self.elsewhere.trim_start_matches('!'), &mut elsewhere);
        pattern(&elsewhere).is_match(program) != self.elsewhere.starts_with('!')
    }
}

impl Lang {
    /// `lines` are the numbers of the lines that the finding points at.
    pub(super) fn pitfall(
        self,
        mistake: Mistake,
        language: Language,
        code: &str,
        lines: &[usize],
    ) -> Option<&'static str> {
        let pieces = lexer::pieces(code, Syntax::of(language));
        let is_kept = |kind, c: char| c == '\n' || kind != PieceKind::Comment && !c.is_whitespace();
        let bare: String = pieces
            .flat_map(|(kind, text)| text.chars().filter(move |&c| is_kept(kind, c)))
            .collect();
        let program = bare.replace('\n', "");
        let lines = || {
            lines
                .iter()
                .filter_map(|line| bare.lines().nth(line.checked_sub(1)?))
        };
        let found = PITFALLS.iter().find(|one| {
            one.languages.contains(&language)
                && one.mistakes.contains(&mistake)
                && lines().any(|line| one.is_on(line, &program))
        })?;
        Some(found.hint[self as usize])
    }
}

#[test]
fn a_pitfall_needs_its_line_its_mistake_and_the_rest_of_the_program() {
    let hint = |mistake, code, line| Lang::En.pitfall(mistake, Cpp, code, &[line]);
    let reserved = "vector<char> w; // wheel\nw.reserve(n);";
    assert!(hint(OutOfBounds, reserved, 1).is_some_and(|hint| hint.contains("`resize`")));
    assert_eq!(hint(OutOfBounds, reserved, 2), None);
    assert_eq!(hint(Direction, reserved, 1), None);
    assert_eq!(
        hint(OutOfBounds, "vector<char> w;\n// w.reserve(n);", 1),
        None
    );
    assert_eq!(hint(DuplicateLetter, "sort(a, b);\nunique(a, b);", 2), None);
}

#[test]
fn every_pattern_is_well_formed() {
    for one in PITFALLS {
        let elsewhere = one.elsewhere.replace("$1", "a").replace("$2", "");
        assert!(
            Regex::new(one.line).is_ok() && Regex::new(&elsewhere).is_ok(),
            "{}",
            one.line
        );
    }
}
