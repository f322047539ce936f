//! Messages for grading by student, and for what is left out of a class.

use crate::engine::class::{Limit, SkipReason};
use crate::engine::source::MAX_MIB;

messages! {
    student_tally(students: usize, counts: &str) { en: "Students: {students}. {counts}.", ko: "학생 {students}명: {counts}." }
    students_label() { en: "Students", ko: "학생별 결과" }
    student_column() { en: "Student", ko: "학생" }
    passed_column() { en: "Passed", ko: "통과" }
    search_label() { en: "Search", ko: "검색" }
    search_placeholder() { en: "A name or a mistake", ko: "이름이나 실수" }
    any_verdict() { en: "All", ko: "전체" }
    without_verdict() { en: "no verdict", ko: "결과 없음" }
    cases_passed(passed: usize, total: usize) { en: "{passed} of {total} cases passed", ko: "케이스 {total}개 중 {passed}개 통과" }
    other_attempts() { en: "Other attempts", ko: "다른 제출 파일" }
    no_verdict() { en: "No code of yours could be judged.", ko: "코드를 채점하지 못했습니다." }
    no_file_found() { en: "no file found", ko: "파일을 찾지 못함" }
    only_other_problems() {
        en: "no file seems to be for this problem",
        ko: "이 문제의 풀이로 보이는 파일이 없습니다",
    }
    needs_other_file(file: &str, other: &str) {
        en: "{file} needs {other}. A solution must be in one file to be judged",
        ko: "{file}에는 {other} 파일이 필요합니다. 풀이가 파일 하나에 들어 있어야 채점할 수 있습니다",
    }
    other_is_accepted(file: &str) {
        en: "{file} is AC, but the file that is named for this problem counts.",
        ko: "{file} 파일은 AC이지만, 파일명이 이 문제에 해당하는 파일의 결과를 반영했습니다.",
    }
    may_be_other_problem() {
        en: "It is not certain that this file is for this problem.",
        ko: "이 파일이 이 문제의 풀이인지 확실하지 않습니다.",
    }
    unpack_it() { en: "Unpack it, and give kolo the folder, which has no limits", ko: "압축을 풀어 폴더로 주세요. 폴더에는 제한이 없습니다" }
    list_size(count: usize) { en: "Students on the class list: {count}.", ko: "명단의 학생은 {count}명입니다." }
    list_columns(titles: &str) { en: "Columns used: {titles}.", ko: "사용한 열: {titles}." }
    list_is_not_text() {
        en: "the class list is not text. Save the sheet as CSV",
        ko: "명단이 텍스트 파일이 아닙니다. 시트를 CSV로 저장하세요",
    }
    list_is_empty() { en: "the class list has no student", ko: "명단에 학생이 없습니다" }
    list_has_open_quote() {
        en: "the class list has a quotation mark that is not closed",
        ko: "명단에 닫히지 않은 따옴표가 있습니다",
    }
    names_were_guessed(encodings: &str) {
        en: "Some names are not in UTF-8, so kolo had to guess their encoding ({encodings}). Check how they are spelled.",
        ko: "UTF-8이 아닌 이름이 있어 인코딩을 추측했습니다({encodings}). 이름이 제대로 보이는지 확인하세요.",
    }
    unowned_files(count: usize) {
        en: "Files that were given to no student: {count}. They are listed under “Not judged”.",
        ko: "어느 학생의 것인지 정하지 못한 파일이 {count}개 있습니다. '채점하지 않은 파일'에서 확인하세요.",
    }
    how_to_join(rule: &str) {
        en: "Some folders hold several programs, and each program has its own row. Give the class list with `--roster FILE`. \
             Or, if each folder is one person's, add `--student \"{rule}\"`.",
        ko: "프로그램이 여러 개 든 폴더가 있어 프로그램마다 따로 줄을 만들었습니다. `--roster 파일`로 학생 명단을 주세요. \
             폴더 하나가 한 사람의 것이라면 `--student \"{rule}\"` 옵션을 붙여도 됩니다.",
    }
    bad_rule() {
        en: "the rule must be a pattern with one `{{student}}`, such as `hw3/{{student}}/*`, or a platform such as `moodle`",
        ko: "규칙은 `hw3/{{student}}/*`처럼 `{{student}}`가 하나 들어간 패턴이거나 `moodle` 같은 플랫폼 이름이어야 합니다",
    }
    rule_fits_nothing() {
        en: "the rule gives no student. A pattern must fit the whole path, from the top of the zip or folder",
        ko: "이 규칙에 맞는 학생이 없습니다. 패턴은 zip이나 폴더의 맨 위부터 시작하는 전체 경로에 맞아야 합니다",
    }
    needs_grading(flag: &str) { en: "`{flag}` needs `--feedback` or `--list`", ko: "`{flag}` 옵션은 `--feedback`이나 `--list`와 함께 씁니다" }
    improved() { en: "Improved", ko: "나아진 학생" }
    not_improved() { en: "Changed, but no better", ko: "결과가 바뀌었지만 나아지지 않은 학생" }
    new_rows() { en: "New in this folder", ko: "이 폴더에 새로 추가된 학생" }
    give_the_list_again() {
        en: "The earlier grades went by a class list. If these students are on it, grade again with `--roster FILE`.",
        ko: "이전 채점에는 명단을 썼습니다. 위 학생이 그 명단에 있다면 `--roster 파일`을 붙여 다시 채점하세요.",
    }
    improved_from(score: &str) { en: "improved from {score}", ko: "나아짐 (이전: {score})" }
    changed_from(score: &str) { en: "was {score}", ko: "이전: {score}" }
    earlier_grade_kept(cause: &str) {
        en: "This is the earlier grade. Of the later work: {cause}",
        ko: "이전 결과를 그대로 두었습니다. 나중에 낸 파일: {cause}",
    }
    row_was_removed() {
        en: "this row is missing from grades.csv. The student's page has the verdict",
        ko: "grades.csv에 이 학생의 줄이 없습니다. 결과는 학생의 페이지에 있습니다",
    }
    bad_gradebook(file: &str) {
        en: "{file} is damaged, or from a later kolo. Nothing was changed. Give `--feedback` another folder",
        ko: "{file}: 손상되었거나 상위 버전의 kolo가 만든 파일입니다. 아무것도 바꾸지 않았습니다. `--feedback`에 다른 폴더를 주세요",
    }
    feedback_in_use(folder: &str) { en: "another kolo is grading into {folder}", ko: "{folder}: 다른 kolo가 채점에 사용 중인 폴더입니다" }
    not_replaced(file: &str, why: &str, waiting: &str) {
        en: "cannot replace {file}: {why}. Close it if it is open, and grade again. No grade is lost: the new files wait in {waiting}",
        ko: "{file} 파일을 바꿀 수 없습니다: {why}. 파일이 열려 있다면 닫고 다시 채점하세요. 성적은 그대로 있으며, 새 파일은 {waiting} 폴더에 있습니다",
    }
    lesson_title() { en: "The commonest mistakes", ko: "가장 많이 나온 실수" }
    lesson_link() { en: "A page for the lesson, with no names", ko: "수업용 페이지 (이름 없음)" }
    lesson_input() { en: "Smallest input", ko: "가장 작은 입력" }
    made_by(count: usize, all: usize) { en: "{count} of {all} students", ko: "{all}명 중 {count}명" }
    no_common_mistake() { en: "kolo found no mistake that it can name.", ko: "kolo가 찾아낸 실수가 없습니다." }
    also_not_judged(cause: &str) { en: "also not judged: {cause}", ko: "채점하지 못한 파일도 있습니다: {cause}" }
    no_students() { en: "there is no student's file or folder to grade", ko: "채점할 학생의 파일이나 폴더가 없습니다" }
    not_feedback(folder: &str) {
        en: "{folder} has other files in it. Give `--feedback` a new or empty folder, or one that it made before",
        ko: "{folder}: 다른 파일이 들어 있습니다. `--feedback`에는 새 폴더나 빈 폴더, 또는 전에 만든 피드백 폴더를 주세요",
    }
    kept_edited(file: &str) {
        en: "a file that you had changed is kept as {file}",
        ko: "직접 고친 파일은 이 이름으로 남겨 두었습니다: {file}",
    }
    wrote_feedback(index: &str) {
        en: "Wrote the grades, a page for the lesson and a page for each student. Start at {index}",
        ko: "성적표, 수업용 페이지, 학생별 페이지를 만들었습니다. 이 파일부터 여세요: {index}",
    }
    bad_glob() { en: "it must be a pattern such as `*.py` or `week3/*`", ko: "`*.py`나 `week3/*` 같은 패턴이어야 합니다" }
    needs_class(flag: &str) { en: "`{flag}` is for a folder or a zip", ko: "`{flag}` 옵션은 폴더나 zip 파일에 씁니다" }

    left_out() { en: "Not judged", ko: "채점하지 않은 파일" }
    left_out_earlier() { en: "Not judged in an earlier run", ko: "이전 채점에서 채점하지 않은 파일" }
    past_entries(whole: u64, inner: u64) {
        en: "too many files: a zip may hold {whole}, or fewer with long names, and a zip inside it {inner}",
        ko: "파일이 너무 많음: zip 하나에 {whole}개(이름이 길면 더 적게), 그 안의 zip에는 {inner}개까지 됩니다",
    }
    past_code(whole: u64, inner: u64) {
        en: "too much code and text: a zip may hold {whole} MiB, and a zip inside it {inner} MiB",
        ko: "코드와 텍스트가 너무 많음: zip 하나에 {whole} MiB, 그 안의 zip에는 {inner} MiB까지 됩니다",
    }
    past_zips(whole: u64, inner: u64) {
        en: "too large: the zips inside a zip may have {inner} GiB each, and {whole} GiB in all",
        ko: "너무 큼: zip 안의 zip은 하나에 {inner} GiB, 모두 합해 {whole} GiB까지 됩니다",
    }
    past_depth(most: u64) { en: "zips inside zips, more than {most} deep", ko: "zip이 {most}겹보다 깊이 들어 있음" }
    left_unreadable(why: &str) { en: "could not be read: {why}", ko: "읽을 수 없음: {why}" }
    left_too_large(mib: u64) { en: "larger than {mib} MiB", ko: "{mib} MiB보다 큼" }

    class_tab() { en: "Class", ko: "학급 채점" }
    class_heading() { en: "Grade a class", ko: "학급 전체 채점하기" }
    class_how() {
        en: "Drop a zip of the class here, as your course's site gives it, and the class list if you have one. Check the \
             names, and then press Grade. Nothing is uploaded.",
        ko: "수업 사이트에서 받은 zip 파일을 그대로 끌어다 놓으세요. 학생 명단이 있다면 함께 놓으세요. 이름을 확인한 뒤 \
             '채점'을 누르면 됩니다. 파일은 어디로도 전송되지 않습니다.",
    }
    open_list() { en: "Choose the class list", ko: "명단 파일 고르기" }
    drop_list() { en: "Do without the list", ko: "명단 빼기" }
    paste_list() { en: "Paste the class list", ko: "명단 붙여 넣기" }
    list_how() {
        en: "A student on each line, with any of their name, number and GitHub handle. Cells from a spreadsheet will do.",
        ko: "한 줄에 한 명씩 이름, 학번, GitHub 아이디 중 아는 것을 적으세요. 스프레드시트에서 복사해 붙여도 됩니다.",
    }
    use_list() { en: "Use this list", ko: "이 명단 쓰기" }
    folder_question() {
        en: "Some folders hold several programs. Are the files in a folder one person's?",
        ko: "프로그램이 여러 개 든 폴더가 있습니다. 한 폴더의 파일은 모두 한 사람의 것인가요?",
    }
    folder_is_one_person() { en: "Yes: a row for each folder", ko: "예, 폴더마다 한 줄" }
    folder_is_several() { en: "No: a row for each program", ko: "아니요, 프로그램마다 한 줄" }
    rule_label() { en: "Give a rule for whose each file is", ko: "누구의 파일인지 규칙으로 정하기" }
    rule_how() {
        en: "A pattern over the whole path, such as `hw3/{{student}}/*` or `*/* - {{student}}.*`. Leave it empty to use none.",
        ko: "`hw3/{{student}}/*`나 `*/* - {{student}}.*`처럼 전체 경로에 맞는 패턴입니다. 비워 두면 규칙을 쓰지 않습니다.",
    }
    use_rule() { en: "Use this rule", ko: "이 규칙 쓰기" }
    roster_heading(count: usize) { en: "Students: {count}", ko: "학생 {count}명" }
    files_column() { en: "Files", ko: "파일" }
    not_judged_here(count: usize) {
        en: "Students with no file to judge here: {count}. Each one's row says why.",
        ko: "이 페이지에서 채점할 파일이 없는 학생이 {count}명 있습니다. 이유는 각 학생의 줄에 있습니다.",
    }
    grade_button() { en: "Grade", ko: "채점" }
    resume_button() { en: "Grade the rest", ko: "나머지 채점" }
    discard_class() {
        en: "The grades on this page are not saved. Discard them?",
        ko: "이 페이지의 채점 결과는 저장되지 않습니다. 지우고 계속할까요?",
    }
    one_zip_only() {
        en: "The page takes one zip at a time. To grade several together, put them all in one zip.",
        ko: "zip 파일은 한 번에 하나만 열 수 있습니다. 여러 개를 함께 채점하려면 하나의 zip으로 묶으세요.",
    }
    class_download_failed() {
        en: "A download failed. Check your connection, and press “Grade the rest”.",
        ko: "내려받지 못했습니다. 인터넷 연결을 확인하고 '나머지 채점'을 누르세요.",
    }
    open_zip() { en: "Choose a zip", ko: "zip 파일 고르기" }
    grading(done: usize, all: usize) { en: "Graded {done} of {all} students", ko: "학생 {all}명 중 {done}명 채점" }
    download_grades() { en: "Download grades.csv", ko: "grades.csv 받기" }
    download_feedback() { en: "Download all the pages", ko: "모든 페이지 받기" }
    download_lesson() { en: "Download the lesson", ko: "수업용 페이지 받기" }
    download_page() { en: "Download this page", ko: "이 페이지 받기" }
    zip_too_large(mib: u64) {
        en: "The page takes a zip of up to {mib} MiB. The `kolo` command takes larger ones.",
        ko: "이 페이지에서는 {mib} MiB까지의 zip만 열 수 있습니다. 더 큰 파일은 `kolo` 명령으로 채점하세요.",
    }
}

cases! {
    why_skipped(self, why: SkipReason);

    SkipReason::Locked => { en: "locked with a password", ko: "암호가 걸려 있음" }
    SkipReason::Damaged => { en: "damaged, or not a zip", ko: "손상되었거나 zip 파일이 아님" }
    SkipReason::Past(limit @ Limit::Entries) => (self.past_entries(limit.most(), limit.most() / 4))
    SkipReason::Past(limit @ Limit::Code) => (self.past_code(limit.most() >> 20, limit.most() >> 22))
    SkipReason::Past(limit @ Limit::Zips) => (self.past_zips(limit.most() >> 30, limit.most() >> 32))
    SkipReason::Past(limit @ Limit::Depth) => (self.past_depth(limit.most()))
    SkipReason::Unreadable(kind) => (self.left_unreadable(&self.why(&kind.into())))
    SkipReason::TooLarge => (self.left_too_large(MAX_MIB))
    SkipReason::OtherArchive => {
        en: "packed in a way that kolo cannot open. An ordinary zip would do",
        ko: "kolo가 열 수 없는 압축 방식. 일반 zip으로 압축하세요",
    }
    SkipReason::Document => {
        en: "a document or a picture, from which kolo cannot take code",
        ko: "문서나 그림이어서 코드를 읽을 수 없음",
    }
    SkipReason::Link => { en: "a link or a special file, which kolo does not open", ko: "링크나 특수 파일이어서 열지 않음" }
    SkipReason::Ambiguous => { en: "fits more than one student, so it is given to none", ko: "여러 학생에게 해당해서 누구의 것으로도 치지 않음" }
    SkipReason::Helper => { en: "a part of another program", ko: "다른 프로그램의 일부" }
    SkipReason::Nobodys => {
        en: "matches no student: put a name or an ID in its name",
        ko: "맞는 학생이 없음: 파일 이름에 이름이나 학번을 넣으세요",
    }
    SkipReason::NotChosen => {
        en: "left out by `--include`, `--exclude` or `--language`",
        ko: "`--include`, `--exclude`, `--language`로 제외함",
    }
    SkipReason::OtherProblem => { en: "seems to be for another problem", ko: "다른 문제의 코드로 보임" }
    SkipReason::Test => { en: "a test, and no solution", ko: "풀이가 아닌 테스트 코드" }
    SkipReason::NotCode => { en: "no program in a language that kolo knows", ko: "kolo가 아는 언어의 프로그램이 아님" }
    SkipReason::Tool => { en: "hidden, or made by a tool", ko: "숨김 파일이거나 도구가 만든 것" }
}
