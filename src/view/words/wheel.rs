//! Messages about the turning wheel, in a terminal and on a page.

messages! {
    cell_column() { en: "cell", ko: "칸" }
    letter_column() { en: "saw", ko: "글자" }
    wheel_column() { en: "wheel", ko: "바퀴" }
    learned_column() { en: "learned", ko: "알게 된 것" }
    new_letter() { en: "new letter", ko: "새 글자" }
    revisit_of(spin: usize) { en: "revisit of #{spin}", ko: "{spin}번째 회전과 같은 칸" }
    clash_with(spin: usize) { en: "clash with #{spin}", ko: "{spin}번째 회전과 충돌" }
    duplicate_of(spin: usize) { en: "duplicate of #{spin}", ko: "{spin}번째 회전과 중복" }
    answer_label() { en: "Answer", ko: "정답" }
    clash_between(a: usize, b: usize, cell: usize, first: char, second: char) {
        en: "Spins {a} and {b} both stop on cell {cell}, but one sees {first} and the other {second}. \
             A cell cannot hold two letters, so no wheel fits.",
        ko: "{a}번째와 {b}번째 회전이 모두 {cell}번 칸에 멈췄는데 글자가 서로 다릅니다({first}, {second}). \
             한 칸에 두 글자가 있을 수는 없으므로 이런 바퀴는 없습니다.",
    }
    duplicate_between(a: usize, b: usize, letter: char, first: usize, second: usize) {
        en: "Spins {a} and {b} both see {letter}, but one on cell {first} and the other on cell {second}. \
             A letter cannot be in two cells, so no wheel fits.",
        ko: "{a}번째 회전은 {first}번 칸에, {b}번째 회전은 {second}번 칸에 멈췄는데 글자가 둘 다 {letter}입니다. \
             한 글자가 두 칸에 있을 수는 없으므로 이런 바퀴는 없습니다.",
    }
    rest_does_not_matter() {
        en: "The later spins cannot change that.",
        ko: "그 뒤의 회전은 답을 바꾸지 못합니다.",
    }
    read_off(cell: usize) {
        en: "The pointer ends on cell {cell}. The answer is the wheel read clockwise from there.",
        ko: "화살표는 마지막에 {cell}번 칸을 가리킵니다. 거기서부터 바퀴를 시계 방향으로 읽으면 정답입니다.",
    }
    unknown_cells() {
        en: "A cell that no spin stopped on is `?`.",
        ko: "한 번도 멈추지 않은 칸은 `?`입니다.",
    }
    last_by_elimination() {
        en: "With 26 cells, the one cell never seen must hold the one letter left.",
        ko: "26칸 바퀴이므로, 보지 못한 한 칸에는 남은 한 글자가 들어갑니다.",
    }

    too_long_to_explain(name: &str, spins: usize, most: usize) {
        en: "{name}: {spins} spins are too many to show; the limit is {most}. `kolo solve` can still answer it",
        ko: "{name}: 회전이 {spins}번이라 보여 줄 수 없습니다(최대 {most}번). 정답은 `kolo solve`로 구할 수 있습니다",
    }
    legend(cells: usize) {
        en: "Cells are numbered 1 to {cells} clockwise. The pointer starts on cell 1 and meets them in \
             falling order. Each wheel below is read clockwise from the pointer.",
        ko: "칸 번호는 시계 방향으로 1부터 {cells}까지입니다. 화살표는 1번 칸에서 시작해 번호가 작아지는 \
             순서로 칸을 만납니다. 아래의 바퀴는 화살표부터 시계 방향으로 읽은 것입니다.",
    }

    tag() { en: "en", ko: "ko" }
    explain_title(cells: usize, spins: usize) {
        en: "The Lucky Wheel: N = {cells}, K = {spins}",
        ko: "행운의 바퀴: N = {cells}, K = {spins}",
    }
    on_the_wheel() { en: "This input, spin by spin", ko: "이 입력을 한 회전씩 따라가기" }
    controls() { en: "Playback", ko: "재생 조작" }
    previous() { en: "Previous", ko: "이전" }
    next() { en: "Next", ko: "다음" }
    play() { en: "Play", ko: "재생" }
    pause() { en: "Pause", ko: "멈춤" }
    step() { en: "Step", ko: "단계" }
    log() { en: "Log of spins", ko: "회전 기록" }
    speed() { en: "Speed", ko: "재생 속도" }
    keys() {
        en: "← → step. After a click on the player, Space plays, and Home and End jump.",
        ko: "← → 한 단계씩 이동. 바퀴를 한 번 누르면 Space로 재생하고 Home, End로 처음과 끝에 갑니다.",
    }
    copy() { en: "Copy", ko: "복사" }
    copied() { en: "Copied", ko: "복사됨" }
    copy_by_hand() { en: "Copy it by hand", ko: "직접 복사하세요" }
    whole_stderr() { en: "Error output (stderr)", ko: "오류 출력(stderr)" }
    output_cut(bytes: usize) {
        en: "Only the first {bytes} bytes were kept.",
        ko: "출력은 처음 {bytes}바이트만 보관했습니다.",
    }
    wheel_label(wheel: &str) {
        en: "The wheel, clockwise from the pointer: {wheel}",
        ko: "화살표부터 시계 방향으로 읽은 바퀴: {wheel}",
    }
    before_any_spin(cells: usize) {
        en: "Nothing is known yet. The cells are numbered 1 to {cells} clockwise. The pointer stays \
             where it is, and the wheel turns clockwise under it.",
        ko: "아직 아는 글자가 없습니다. 칸 번호는 시계 방향으로 1부터 {cells}까지입니다. 화살표는 가만히 \
             있고 바퀴가 시계 방향으로 돕니다.",
    }
    turns_by(spin: usize, clicks: u64) {
        en: "Spin {spin} turns the wheel clockwise by {clicks}.",
        ko: "{spin}번째 회전: 바퀴가 시계 방향으로 {clicks}칸 돕니다.",
    }
    turns_round(spin: usize, clicks: u64, cells: usize, moved: usize) {
        en: "Spin {spin} turns the wheel clockwise by {clicks}. Whole turns change nothing, so that is \
             the same as {clicks} % {cells} = {moved}.",
        ko: "{spin}번째 회전: 바퀴가 시계 방향으로 {clicks}칸 돕니다. 한 바퀴를 다 돌면 제자리이므로 \
             {clicks} % {cells} = {moved}칸 돈 것과 같습니다.",
    }
    stops_on_new(cell: usize, letter: char) {
        en: "It stops on cell {cell}, which we now know is {letter}.",
        ko: "{cell}번 칸에 멈추고, 이 칸의 글자가 {letter}임을 알게 됩니다.",
    }
    stops_again(cell: usize, letter: char, earlier: usize) {
        en: "It stops on cell {cell} and sees {letter} again, as spin {earlier} did. That is fine.",
        ko: "{cell}번 칸에 멈춰 {earlier}번째 회전에서 본 글자({letter})를 다시 봅니다. 모순이 아닙니다.",
    }
    stops_on_clash(cell: usize, letter: char, earlier: usize, known: char) {
        en: "It stops on cell {cell} and sees {letter}, but spin {earlier} saw {known} there.",
        ko: "{cell}번 칸에 멈추고 글자는 {letter}입니다. 그런데 {earlier}번째 회전 때 이 칸에서 본 글자는 {known}입니다.",
    }
    stops_on_duplicate(cell: usize, letter: char, earlier: usize, other: usize) {
        en: "It stops on cell {cell} and sees {letter}, but spin {earlier} saw {letter} on cell {other}.",
        ko: "{cell}번 칸에 멈추고 글자는 {letter}입니다. 그런데 {earlier}번째 회전 때 {other}번 칸에서 이미 본 글자입니다.",
    }
}
