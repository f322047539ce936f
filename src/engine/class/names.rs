//! Whether the name of a file or folder could be a person's, by the words in it.

use std::collections::{BTreeSet, HashMap};

/// A document whose name is only these words is nobody's, so common names of people must stay out.
const TUTOR_WORDS: &str = "answer answers solution solutions model reference sample samples example examples \
    template starter skeleton test tests testcase testcases case cases data input output readme index roster \
    grades rubric spec instructions notes metadata license grader checker tutor teacher \
    모범 답안 정답 해설 예제 예시 테스트 케이스 명단 출석부 공지 안내 채점 기준";
const GROUP_WORDS: &str = "class section sec hw homework assignment assignments lab week submission \
    submissions export download downloads late mail email misc others student students fall spring semester \
    분반 반 과제 숙제 실습 주차 제출물 제출 지각 학생 학기 학년 교시 기타 메일";
const WORK_WORDS: &str = "2840 main wheel kolo lucky fortune of my boj bj baekjoon problem task code source src \
    include lib java python py cpp doc docs project app program solve sol try attempt ver version final old new \
    fix fixed copy backup untitled report screenshot result results file makefile requirements gradle gradlew mvnw settings venv util utils swea \
    행운의 바퀴 백준 프로그래머스 문제 풀이 코드 소스 프로젝트 최종 수정 복사본 보고서 레포트 실행 결과 스크린샷 캡처 번";
const LISTS: [(&str, NameKind); 3] = [
    (TUTOR_WORDS, NameKind::Tutor),
    (GROUP_WORDS, NameKind::Group),
    (WORK_WORDS, NameKind::Work),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameKind {
    /// `main`, `wheel_v2`: what anyone calls their work.
    #[default]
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

#[derive(Clone, Default)]
pub struct Name {
    pub kind: NameKind,
    /// What makes it personal.
    pub own_words: BTreeSet<String>,
    /// The kind of its other words.
    listed: NameKind,
    /// Its short numbers and single letters.
    marks: String,
    /// All the rest of it.
    words: String,
}

impl Name {
    /// `stem` has no extension.
    pub fn of(stem: &str) -> Self {
        let mut name = Self::default();
        for word in words_of(stem) {
            let is_mark = match word.parse::<u64>() {
                // A year is nobody's.
                Ok(number) => word.len() < 4 || (2010..2040).contains(&number),
                Err(_) => word.chars().count() == 1,
            };
            match listed_kind(&word) {
                Some(kind) => name.listed = name.listed.max(kind),
                None if is_mark => {
                    name.marks += &word;
                    continue;
                }
                None => _ = name.own_words.insert(word.clone()),
            }
            name.words += &word;
        }
        name.without(&BTreeSet::new())
    }

    /// The words in `taken` are of a folder above, and so say nothing new.
    pub fn without(&self, taken: &BTreeSet<String>) -> Self {
        let own_words = &self.own_words - taken;
        let kind = match own_words.is_empty() {
            true if self.words.is_empty() => NameKind::Number,
            true => self.listed,
            false => NameKind::Personal,
        };
        Self {
            kind,
            own_words,
            ..self.clone()
        }
    }

    /// The same for `kim` and `kim_report`, and another for `kim2`. `None` unless it is personal.
    pub fn person(&self) -> Option<String> {
        (self.kind == NameKind::Personal).then(|| format!("{:?}{}", self.own_words, self.marks))
    }
}

/// Whether each could be a student's: it is personal, a number, or of a series such as `hw_1`, `hw_2`, `hw_3`.
pub fn could_be_students<'a>(names: impl Iterator<Item = &'a Name> + Clone) -> Vec<bool> {
    let mut alike: HashMap<&str, usize> = HashMap::new();
    for name in names.clone() {
        *alike.entry(&name.words).or_default() += 1;
    }
    names
        .map(|name| name.kind >= NameKind::Number || alike[&*name.words] > 2)
        .collect()
}

fn listed_kind(word: &str) -> Option<NameKind> {
    let listed = LISTS
        .iter()
        .find(|(list, _)| list.contains(word) && list.split(' ').any(|known| known == word));
    let is_group = word.ends_with('반') || word.ends_with("학과");
    listed
        .map(|&(_, kind)| kind)
        .or(is_group.then_some(NameKind::Group))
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
    let lists = LISTS.iter().filter(|_| !stem.is_ascii());
    let known = lists.flat_map(|(list, _)| list.split(' '));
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
