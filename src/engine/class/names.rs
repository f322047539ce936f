//! Whether the name of a file or folder could be a person's, by the words in it.

use std::collections::{BTreeMap, BTreeSet};

/// A document whose name is only these words is nobody's, so common names of people must stay out.
const TUTOR_WORDS: &str = "answer answers solution solutions model reference sample samples example examples \
    template starter skeleton test tests testcase testcases case cases data input output readme index roster \
    grades rubric spec instructions notes metadata license grader checker tutor teacher \
    모범 답안 정답 해설 예제 예시 테스트 케이스 명단 출석부 공지 안내 채점 기준";
const GROUP_WORDS: &str = "class section sec hw homework assignment assignments lab week submission \
    submissions export download downloads late mail email misc others student students fall spring semester \
    분반 반 과제 숙제 실습 주차 제출물 제출 지각 학생 학기 학년 교시 기타 메일";
const WORK_WORDS: &str = "main wheel kolo lucky fortune of my boj bj baekjoon problem task code source src \
    include lib java python py cpp doc docs project app program solve sol try attempt ver version final old new \
    fix fixed copy backup untitled report screenshot result results file makefile requirements gradle gradlew mvnw settings venv util utils swea \
    행운의 바퀴 백준 프로그래머스 문제 풀이 코드 소스 프로젝트 최종 수정 복사본 보고서 레포트 실행 결과 스크린샷 캡처 번";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameKind {
    /// `main`, `wheel_v2`: what anyone calls their work.
    Work,
    /// `hw3`, `2반`: what a folder of students is called.
    Group,
    /// `tests`, `README`, `모범답안`.
    Tutor,
    /// `07`, `a`: a student, or an attempt.
    Number,
    /// `kim`, `wheel_20231234`: it has a word or a long number of its own.
    Personal,
}

pub struct Name {
    pub kind: NameKind,
    /// What makes it personal.
    pub own_words: BTreeSet<String>,
    /// Its short numbers and single letters.
    marks: String,
    /// All the rest of it.
    words: String,
}

impl Name {
    /// `stem` has no extension. The words in `taken` are of a folder above, and so say nothing new.
    pub fn new(stem: &str, taken: &BTreeSet<String>) -> Self {
        let (mut kind, mut own_words, mut words) = (None, BTreeSet::new(), String::new());
        let mut marks = String::new();
        for word in words_of(stem) {
            let lists = [
                (TUTOR_WORDS, NameKind::Tutor),
                (GROUP_WORDS, NameKind::Group),
                (WORK_WORDS, NameKind::Work),
            ];
            let listed = lists
                .iter()
                .find(|(list, _)| list.split(' ').any(|known| known == word));
            let is_mark = match word.parse::<u64>() {
                // A year and this problem's number are nobody's.
                Ok(number) => word.len() < 4 || matches!(number, 2010..=2039 | 2840),
                Err(_) => word.chars().count() == 1,
            };
            let own = match listed {
                Some(&(_, own)) => own,
                None if word.ends_with('반') || word.ends_with("학과") => NameKind::Group,
                None if is_mark && word != "2840" => {
                    marks += &word;
                    continue;
                }
                None if is_mark || taken.contains(&word) => NameKind::Work,
                None => NameKind::Personal,
            };
            kind = kind.max(Some(own));
            words += &word;
            own_words.extend((own == NameKind::Personal).then_some(word));
        }
        Self {
            kind: kind.unwrap_or(NameKind::Number),
            own_words,
            marks,
            words,
        }
    }

    /// The same for `kim` and `kim_report`, and another for `kim2`. `None` unless it is personal.
    pub fn person(&self) -> Option<String> {
        (self.kind == NameKind::Personal).then(|| format!("{:?}{}", self.own_words, self.marks))
    }

    pub fn of(stem: &str) -> Self {
        Self::new(stem, &BTreeSet::new())
    }
}

/// Whether each could be a student's: it is personal, a number, or of a series such as `hw_1`, `hw_2`, `hw_3`.
pub fn could_be_students<'a>(names: impl Iterator<Item = &'a Name> + Clone) -> Vec<bool> {
    let mut alike: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names.clone() {
        *alike.entry(&name.words).or_default() += 1;
    }
    names
        .map(|name| name.kind >= NameKind::Number || alike[&*name.words] > 2)
        .collect()
}

/// In small letters. `LuckyWheel2` has three. Korean runs its words together, so the known ones are cut out.
fn words_of(stem: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in stem.chars() {
        let is_new = c.is_uppercase() && last.is_lowercase()
            || c.is_numeric() != last.is_numeric()
            || (c < '가') != (last < '가');
        spaced.extend(is_new.then_some(' '));
        spaced.extend(c.to_lowercase());
        last = c;
    }
    let known = [TUTOR_WORDS, GROUP_WORDS, WORK_WORDS]
        .into_iter()
        .flat_map(|list| list.split(' '));
    // One syllable, such as 반, may be part of a name.
    for word in known.filter(|word| word.len() > 3 && !word.is_ascii() && stem.contains(word)) {
        spaced = spaced.replace(word, &format!(" {word} "));
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[test]
fn a_name_is_personal_if_any_word_of_it_is_unknown() {
    for (kind, stems) in [
        (
            NameKind::Work,
            "Main|LuckyWheel_v2|2840. 행운의 바퀴|boj2840(1)|2840",
        ),
        (NameKind::Group, "HW3|월수반|1반|A반|분반B|2026 week 3"),
        (NameKind::Tutor, "README|hw3_model_answer|모범답안"),
        (NameKind::Number, "07|a|(1)"),
        (
            NameKind::Personal,
            "Bin|반지훈|solution_kim|정답_김민수|submission_3001",
        ),
    ] {
        for stem in stems.split('|') {
            assert_eq!(Name::of(stem).kind, kind, "{stem}");
        }
    }
}
