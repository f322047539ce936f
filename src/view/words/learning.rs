//! The page's first screen, the wheel that its reader turns, and the puzzles.

messages! {
    home_sentence() {
        en: "kolo explains this contest problem on a wheel that you can turn, then judges your code in this browser and shows where it goes wrong.",
        ko: "kolo는 이 문제를 직접 돌려 볼 수 있는 바퀴로 설명하고, 내 코드를 이 브라우저에서 채점해 어디가 틀렸는지 보여 줍니다.",
    }
    problem_number() { en: "Baekjoon 2840", ko: "백준 2840" }
    to_problem() { en: "Understand the problem", ko: "문제 이해하기" }
    to_solution() { en: "Judge my code", ko: "내 코드 채점하기" }
    to_class() { en: "For tutors: grade a whole class", ko: "선생님이라면: 학급 전체 채점하기" }
    home_caption(clicks: u64, letter: char) {
        en: "It turns by {clicks}, and stops on the letter {letter}.",
        ko: "{clicks}칸 돌아서 글자 {letter}에 멈춥니다.",
    }
    home_question() { en: "Which letters are on the wheel?", ko: "바퀴에는 어떤 글자가 적혀 있을까요?" }

    turn_one_cell() { en: "Turn by one cell", ko: "한 칸 돌리기" }
    start_again() { en: "Start again", ko: "처음으로" }
    before_turning(letter: char) {
        en: "The pointer is on {letter}. Turn the wheel, and see which letter comes next.",
        ko: "화살표는 {letter} 칸을 가리킵니다. 바퀴를 돌려서 다음에 어떤 글자가 오는지 보세요.",
    }
    after_turning(clicks: usize, wheel: &str) {
        en: "So far S = {clicks}. Clockwise from the pointer, the wheel reads {wheel}.",
        ko: "지금까지 S = {clicks}입니다. 화살표부터 시계 방향으로 읽으면 {wheel}입니다.",
    }
    before_the_log() { en: "No letter is known yet. Turn the wheel as the log says.", ko: "아직 아는 글자가 없습니다. 기록대로 바퀴를 돌려 보세요." }
    within_spin(spin: usize, gone: u64, clicks: u64) {
        en: "Spin {spin} has gone {gone} of its {clicks} cells.",
        ko: "{spin}번째 회전: {clicks}칸 중 {gone}칸 돌았습니다.",
    }
    end_of_spin(spin: usize, letter: char) {
        en: "Spin {spin} stops here, and the log says that this cell is {letter}.",
        ko: "{spin}번째 회전이 여기서 멈춥니다. 기록에 따르면 이 칸의 글자는 {letter}입니다.",
    }
    end_of_log() { en: "That was the last spin.", ko: "이것이 마지막 회전입니다." }

    path_label() { en: "From the problem to your code", ko: "문제에서 코드까지" }
    statement_step() { en: "Statement", ko: "지문" }
    puzzles_step(solved: usize, count: usize) { en: "Puzzles {solved}/{count}", ko: "퀴즈 {solved}/{count}" }
    next_step(title: &str) { en: "Next: {title}", ko: "다음: {title}" }
    hints_lead() {
        en: "Each hint gives away more than the one before. Open only as many as you need.",
        ko: "뒤의 힌트일수록 더 많이 알려 줍니다. 필요한 만큼만 열어 보세요.",
    }
    show_hint(number: usize) { en: "Show hint {number}", ko: "힌트 {number} 보기" }
    show_editorial() { en: "Show the editorial, with whole solutions", ko: "해설과 정답 코드 보기" }

    puzzles_heading() { en: "Work it by hand", ko: "손으로 풀어 보기" }
    puzzles_lead() {
        en: "Four small puzzles have all that the problem asks. Turn each wheel, and choose an answer.",
        ko: "작은 퀴즈 네 개에 이 문제의 규칙이 모두 들어 있습니다. 바퀴를 돌려 보고 답을 고르세요.",
    }
    puzzle_number(number: usize) { en: "Puzzle {number}", ko: "퀴즈 {number}" }
    which_letter() {
        en: "This wheel turns clockwise by one cell. Which letter comes under the pointer?",
        ko: "이 바퀴가 시계 방향으로 한 칸 돌면 화살표는 어떤 글자를 가리킬까요?",
    }
    which_output() { en: "What is the right output for this input?", ko: "이 입력의 정답은 무엇일까요?" }
    log_in_words(cells: usize, spins: usize) {
        en: "The wheel has {cells} cells, and was spun {spins} times.",
        ko: "바퀴는 {cells}칸이고, {spins}번 돌렸습니다.",
    }
    is_right() { en: "Right.", ko: "맞았습니다." }
    is_not_right() { en: "Not quite.", ko: "아닙니다." }
    why_direction() {
        en: "The wheel moves and the pointer does not. So the next letter comes from the pointer's left.",
        ko: "움직이는 것은 화살표가 아니라 바퀴입니다. 그래서 화살표의 왼쪽에 있던 글자가 다음에 옵니다.",
    }
    turn_and_watch() { en: "Turn the wheel, and watch the pointer.", ko: "바퀴를 돌리면서 화살표 아래를 보세요." }
    why_revisit() {
        en: "Spin 3 comes back to A's own cell and sees A again, which is fine. The answer starts there and goes clockwise, with `?` for each cell that no spin stopped on.",
        ko: "3번 회전은 A가 있던 칸으로 돌아와 A가 다시 나올 뿐이므로 모순이 아닙니다. 답은 그 칸부터 시계 방향으로 읽고, 멈춘 적 없는 칸은 `?`로 씁니다.",
    }
    read_clockwise() { en: "Turn the wheel to the end of the log, and read it clockwise.", ko: "기록의 끝까지 돌린 다음 시계 방향으로 읽어 보세요." }
    start_at_pointer() { en: "The answer starts under the pointer, after the last spin.", ko: "답은 마지막 회전 뒤에 화살표가 가리키는 칸에서 시작합니다." }
    same_cell_same_letter() {
        en: "A is seen twice. Is that in two cells, or twice in one?",
        ko: "A가 두 번 나옵니다. 서로 다른 두 칸인가요, 같은 칸인가요?",
    }
    why_clash() {
        en: "Spin 2 goes all the way round to A's cell, and sees B. One cell cannot hold two letters, so no wheel fits the log.",
        ko: "2번 회전은 한 바퀴를 돌아 A가 있던 칸에 멈췄는데 B가 나옵니다. 한 칸에 두 글자가 있을 수 없으니 기록에 맞는 바퀴가 없습니다.",
    }
    where_spin_two_stops() {
        en: "Which cell does spin 2 stop on? Can both lines of the log be true?",
        ko: "2번 회전은 어느 칸에 멈추나요? 기록의 두 줄이 모두 참일 수 있을까요?",
    }
    why_duplicate() {
        en: "The two spins stop on different cells, and both see A. No letter is on a wheel twice, so no wheel fits the log. None of the samples shows this.",
        ko: "두 회전이 서로 다른 칸에 멈췄는데 둘 다 A가 나옵니다. 같은 글자는 바퀴에 한 번만 나오므로 기록에 맞는 바퀴가 없습니다. 예제에는 없는 경우입니다.",
    }
    letters_all_differ() {
        en: "A would be in two cells. What does the problem say about a wheel's letters?",
        ko: "A가 두 칸에 들어가게 됩니다. 문제에서 바퀴의 글자는 어떻다고 했나요?",
    }
    now_write_it() { en: "Write the program", ko: "코드로 풀어 보기" }
    to_puzzles() { en: "Turn the wheel, and try the puzzles", ko: "바퀴를 돌려 보고 퀴즈 풀어 보기" }
}
