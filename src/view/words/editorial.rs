//! The hints and the editorial.

messages! {
    hints_label() { en: "Hints", ko: "힌트" }
    hint_number(number: usize, count: usize) { en: "Hint {number} of {count}", ko: "힌트 {number}/{count}" }
    next_hint(number: usize) { en: "Still stuck? `kolo statement --hint {number}`", ko: "다음 힌트: `kolo statement --hint {number}`" }
    after_the_hints() { en: "The whole solution: `kolo statement --editorial`", ko: "전체 해설: `kolo statement --editorial`" }
    after_acceptance() {
        en: "To compare it with other ways to solve it: `kolo statement --editorial`",
        ko: "다른 풀이와 비교해 보려면: `kolo statement --editorial`",
    }
    see_editorial() { en: "Compare it with the editorial", ko: "해설과 비교해 보기" }
    hint_draw() {
        en: "Put the keyboard aside. Draw an empty wheel for sample 2, and play its log by hand, a spin at a time.",
        ko: "코드를 쓰기 전에 종이에 빈 바퀴를 그리고, 예제 2를 한 회전씩 손으로 따라가 보세요.",
    }
    hint_state() {
        en: "Between two spins you need to remember only two things: what you know of each cell, and which cell is \
             under the pointer. Start with N cells of `?`.",
        ko: "다음 회전으로 넘어갈 때 기억할 것은 둘뿐입니다. 각 칸에서 지금까지 알아낸 글자, 그리고 화살표가 가리키는 칸입니다. \
             `?`가 N개인 바퀴에서 시작하세요.",
    }
    hint_cases() {
        en: "When a spin stops, the cell is empty, has this letter, or has another. Which of those can still be a \
             contradiction? An empty cell can: think of the other cells.",
        ko: "멈춘 칸은 비어 있거나, 같은 글자가 있거나, 다른 글자가 있습니다. 어느 경우가 모순일까요? 빈칸일 때도 \
             모순일 수 있습니다. 나머지 칸을 생각해 보세요.",
    }
    hint_direction() {
        en: "Number the cells clockwise. A spin of S takes the pointer S cells back, and the answer is read forward \
             from the last stop. Keep the position from 0 to N-1, also when S is far more than N.",
        ko: "칸에 시계 방향으로 번호를 붙이면, S칸 돌릴 때 화살표는 번호가 S만큼 작은 칸으로 갑니다. 답은 마지막에 멈춘 \
             칸부터 번호가 커지는 쪽으로 읽습니다. S가 N보다 훨씬 커도 위치는 0부터 N-1 사이여야 합니다.",
    }

    editorial_label() { en: "Editorial", ko: "해설" }
    editorial_idea_title() { en: "The idea", ko: "풀이 방향" }
    editorial_idea() {
        en: "There is nothing to search for. Start with a wheel of N unknown cells, and replay the log: each spin \
             tells you the letter of one cell. The wheel is round, so any cell can be the one that you start on.",
        ko: "탐색할 것은 없습니다. N칸이 모두 `?`인 바퀴에서 시작해 기록을 그대로 따라 돌리면, 회전마다 한 칸의 글자를 \
             알게 됩니다. 바퀴는 둥글기 때문에 어느 칸에서 시작해도 됩니다.",
    }
    editorial_index_title() { en: "One way: move an index", ko: "방법 1: 인덱스를 움직이기" }
    editorial_index() {
        en: "Keep the cells still, in an array in clockwise order, and move the pointer instead. The wheel turns \
             clockwise, so the pointer goes the other way: S cells back. In C, C++ and Java the remainder of a \
             negative number is negative, so take whole turns off S first and add N: `(at + n - s % n) % n`. At the \
             end, print from `at` to the end of the array, and then from its start.",
        ko: "바퀴는 시계 방향 순서로 배열에 가만히 두고, 대신 화살표를 움직입니다. 바퀴가 시계 방향으로 돌므로 화살표는 \
             반대로 S칸 갑니다. C, C++, Java에서는 음수의 나머지가 음수이므로 `(at + n - s % n) % n`처럼 계산합니다. \
             마지막에는 `at`부터 배열 끝까지, 이어서 처음부터 `at` 앞까지 출력합니다.",
    }
    editorial_backwards_title() { en: "Why many solutions add S and print backwards", ko: "S를 더하고 거꾸로 출력해도 맞는 이유" }
    editorial_backwards() {
        en: "Their array holds the cells in the order in which they pass the pointer, so a spin is just \
             `(at + s) % n`. But when a wheel turns clockwise, the next cell to arrive is the one anticlockwise of \
             the pointer. So that array runs anticlockwise, and to read clockwise you count down. With \
             `4 3 / 1 A / 1 B / 1 C` it ends as `?ABC`, with `at` on C. Counting down from there gives the answer, \
             `CBA?`.",
        ko: "이런 풀이는 칸들을 화살표를 지나가는 순서대로 배열에 담습니다. 그래서 회전은 `(at + s) % n`이면 됩니다. \
             그런데 바퀴가 시계 방향으로 돌 때 다음에 오는 칸은 화살표에서 반시계 방향에 있던 칸입니다. 즉 이 배열은 \
             반시계 방향 순서이므로, 시계 방향으로 읽으려면 인덱스를 줄여 가야 합니다. `4 3 / 1 A / 1 B / 1 C`에서 \
             배열은 `?ABC`가 되고 `at`은 C를 가리킵니다. 거기서부터 거꾸로 읽은 `CBA?`가 정답입니다.",
    }
    editorial_deque_title() { en: "Another way: rotate a deque", ko: "방법 2: 덱을 돌리기" }
    editorial_deque() {
        en: "Keep the pointer still, at the front of a deque, and move the cells. One click clockwise takes the last \
             cell to the front. There is no index to get wrong, and at the end the deque is the answer as it stands.",
        ko: "화살표는 덱의 맨 앞에 고정하고 칸을 움직입니다. 시계 방향으로 한 칸 도는 것은 맨 뒤의 칸을 맨 앞으로 옮기는 \
             것과 같습니다. 인덱스를 계산할 일이 없고, 끝난 뒤의 덱이 그대로 답입니다.",
    }
    editorial_cases_title() { en: "When a spin stops", ko: "회전이 멈췄을 때" }
    editorial_same() {
        en: "The cell has this letter: you knew that already. Go on.",
        ko: "그 칸에 같은 글자가 있다: 이미 아는 내용이므로 넘어갑니다.",
    }
    editorial_clash() {
        en: "The cell has another letter: `!`. Without this rule `2 2 / 1 A / 2 B` prints a wheel, though both spins \
             stop on one cell.",
        ko: "그 칸에 다른 글자가 있다: `!`입니다. 이 검사가 없으면 두 회전이 같은 칸에 멈추는 `2 2 / 1 A / 2 B`에서 \
             바퀴를 출력하게 됩니다.",
    }
    editorial_duplicate() {
        en: "The cell is empty, and the letter is in another cell: `!`. Without this rule `2 2 / 1 A / 1 A` prints \
             `AA`. The samples pass without it, which makes it the commonest mistake.",
        ko: "빈칸인데 그 글자가 다른 칸에 있다: `!`입니다. 이 검사가 없으면 `2 2 / 1 A / 1 A`에서 `AA`를 출력합니다. \
             빠뜨려도 예제는 다 맞기 때문에 가장 흔한 실수입니다.",
    }
    editorial_new() { en: "The cell is empty, and the letter is new: store it.", ko: "빈칸이고 처음 보는 글자다: 그 칸에 넣습니다." }
    editorial_cost_title() { en: "The cost", ko: "시간 복잡도" }
    editorial_cost() {
        en: "With an index and a table of the letters used, a spin is a few steps: O(K + N) in all. Rotating, or \
             searching the wheel for the letter, makes it O(KN), and turning a click at a time O(KS). That is at \
             most 10,000 clicks, so every way is fast enough.",
        ko: "인덱스를 움직이면서 이미 나온 글자를 표에 기록하면 회전마다 계산 몇 번으로 끝나므로 O(K + N)입니다. 덱을 \
             돌리거나 바퀴에서 글자를 찾으면 O(KN), 한 칸씩 돌리면 O(KS)입니다. 한 칸씩 돌려도 최대 10,000번이므로 어느 \
             방법이든 충분히 빠릅니다.",
    }
}
