//! What a learner can ask for while a mistake is still there. The last hint of each says in words
//! what to do. None is code, and each must hold for every form of its mistake.

use super::Lang;
use crate::engine::diagnose::{Finding, Mistake, Seen};
use crate::engine::note::common_errors::CommonError;

messages! {
    do_main() {
        en: "Name the function that must run first `main`, in small letters, and have it call the others.",
        ko: "가장 먼저 실행할 함수의 이름을 소문자 `main`으로 하고, 거기서 나머지 함수를 호출하세요.",
    }
    do_exit_code() {
        en: "Make every exit code 0, also the one after `!`.",
        ko: "종료 코드를 모두 0으로 바꾸세요. `!`를 출력한 뒤의 것도 마찬가지입니다.",
    }
    look_at_reading() {
        en: "Print N, K, and each S and letter just after you read them, and compare them with the input.",
        ko: "N, K, 그리고 S와 글자를 읽자마자 출력해서 입력과 비교해 보세요.",
    }
    do_reading() {
        en: "Read N and then K as whole numbers. Then, K times, read S as a whole number, pass over the space, and \
             read the letter. Take each value by the spaces around it, and never by its column.",
        ko: "N과 K를 차례로 정수로 읽으세요. 그다음 K번 반복하면서 S를 정수로 읽고, 공백을 건너뛴 뒤 글자를 읽으세요. 값은 \
             몇 번째 글자인지가 아니라 공백을 기준으로 나눠야 합니다.",
    }
    do_swap() {
        en: "Exchange the two variables in the line that reads them. The number of cells comes first.",
        ko: "입력받는 줄에서 두 변수의 순서를 바꾸세요. 칸 수가 먼저 나옵니다.",
    }
    do_read_first() {
        en: "Move the line that uses the value to below the line that reads it.",
        ko: "값을 쓰는 줄을, 그 값을 입력받는 줄 아래로 옮기세요.",
    }
    do_spin_count() {
        en: "Make the loop go round exactly K times, with one spin each time. If it counts from 0 it stops before K, \
             and if from 1 it includes K. Only a contradiction may leave it early.",
        ko: "반복문이 회전을 하나씩 처리하면서 정확히 K번 돌게 하세요. 0부터 센다면 K 앞에서 멈추고, 1부터 센다면 K까지 \
             돌아야 합니다. 모순을 찾았을 때만 중간에 빠져나와도 됩니다.",
    }
    do_starting_value() {
        en: "Give the variable a value where it is declared: 0 for a position or a count, false for a flag that \
             marks a contradiction, and your mark for empty in every cell of an array.",
        ko: "변수를 선언할 때 값을 넣으세요. 위치나 개수에는 0을, 모순을 표시하는 변수에는 거짓을, 배열에는 모든 칸에 빈칸 \
             표시를 넣습니다.",
    }
    do_return_value() {
        en: "Have the function return the new value, and where you call it, store the result in your variable.",
        ko: "함수가 바뀐 값을 반환하게 하고, 호출한 곳에서 그 결과를 원래 변수에 대입하세요.",
    }
    do_compare() {
        en: "In that condition, write `==` where it has `=`.",
        ko: "그 조건에서 `=`를 `==`로 바꾸세요.",
    }
    do_equals() {
        en: "Replace each `==` between two strings by a call of `equals`, and each `!=` by `!` and such a call.",
        ko: "문자열끼리 비교하는 `==`는 모두 `equals` 호출로 바꾸고, `!=`는 그 호출 앞에 `!`를 붙인 것으로 바꾸세요.",
    }
    do_end_loop() {
        en: "Find the variable that the loop's condition tests. Change it each time round, on every way through the \
             loop, and towards the value that ends it.",
        ko: "반복문의 조건에 쓰인 변수를 찾으세요. 반복할 때마다, 어느 경우에나, 그 변수가 반복이 끝나는 값에 가까워지게 \
             고치세요.",
    }
    do_bound() { en: "Make that loop's bound N, and not K.", ko: "그 반복문이 K가 아니라 N만큼 돌게 하세요." }
    do_empty_wheel() {
        en: "After you read N and before the first spin, make N separate cells, and put `?` in each. Then test for \
             `?` wherever you ask whether a cell is empty.",
        ko: "N을 읽은 뒤 첫 회전 전에, 서로 독립된 칸 N개를 만들고 모두 `?`로 채우세요. 빈칸인지 검사하는 곳에서도 모두 \
             `?`와 비교하세요.",
    }
    look_at_moving() {
        en: "Print where the pointer is, or the whole wheel, after each spin. It must have moved on from the last stop \
             by the remainder of S divided by N, always the same way.",
        ko: "회전할 때마다 위치나 바퀴 전체를 출력해 보세요. 앞 회전이 멈춘 칸에서, 언제나 같은 방향으로, S를 N으로 나눈 \
             나머지만큼 움직여야 합니다.",
    }
    do_moving() {
        en: "If you move an index, set it once, before the first spin. At every spin add S to it, or at every spin \
             subtract S. Keep the remainder after dividing by N, and add N if that is below 0. If you move the cells, \
             take the one at an end round to the other end, S times.",
        ko: "인덱스를 움직인다면 첫 회전 전에 한 번만 초기화하세요. 회전할 때마다 S를 더하거나 빼되, 언제나 같은 쪽이어야 \
             합니다. 그 값을 N으로 나눈 나머지로 바꾸고, 음수이면 N을 더하세요. 칸들을 움직인다면 한쪽 끝의 칸을 반대쪽 \
             끝으로 옮기는 일을 S번 하세요.",
    }
    look_at_long_spins() {
        en: "On 2 cells, S = 1, 3 and 99 all stop on the same cell. Adding or subtracting N once is not enough, and \
             nor is reading one digit.",
        ko: "N = 2일 때 S가 1, 3, 99이면 모두 같은 칸에 멈춥니다. N을 한 번만 더하거나 빼서는 안 되고, S를 한 자리만 \
             읽어서도 안 됩니다.",
    }
    do_long_spins() {
        en: "Read all of S's digits. Straight after that, replace S by its remainder after dividing by N. That can be \
             0, and then the wheel stays where it is.",
        ko: "S를 끝자리까지 다 읽은 다음, 곧바로 S를 N으로 나눈 나머지로 바꾸세요. 나머지가 0이면 바퀴는 제자리에 있어야 \
             합니다.",
    }
    do_storing() {
        en: "Turn first. Then, if the cell under the pointer is empty, assign the letter to that very cell. Do not add \
             a cell, and do not make the wheel anew.",
        ko: "먼저 회전하세요. 그다음 화살표가 가리키는 칸이 비어 있으면 바로 그 칸에 글자를 대입하세요. 칸을 끼워 넣거나 \
             바퀴를 새로 만들면 안 됩니다.",
    }
    do_bounds() {
        en: "Give the wheel at least N cells, the log at least K, and a table of letters 26, indexed by the distance \
             from A. Before each use, bring a position back to between 0 and N-1: take the remainder after dividing \
             by N, and add N if that is below 0.",
        ko: "바퀴는 N칸 이상, 회전 기록은 K칸 이상, 글자 표는 26칸으로 만드세요. 글자 표의 인덱스는 A에서 떨어진 \
             거리입니다. 위치는 쓰기 전에 N으로 나눈 나머지로 바꾸고, 음수이면 N을 더해서 0부터 N-1 사이로 만드세요.",
    }
    do_convert() {
        en: "Turn N, K and each S into an `int` straight after you read them. Leave the letter as text.",
        ko: "N, K, S는 읽자마자 `int`로 바꾸세요. 글자는 문자열 그대로 둡니다.",
    }
    do_list() {
        en: "Keep the wheel as a list of N letters, and join them only to print it.",
        ko: "바퀴는 글자 N개가 든 리스트로 두고, 출력할 때만 이어 붙이세요.",
    }
    look_at_values() {
        en: "Just above the line of the error, print each value that it uses. Find the one that you did not expect, \
             and correct the line that set it.",
        ko: "오류가 나는 줄 바로 위에서, 그 줄이 쓰는 값을 모두 출력해 보세요. 예상과 다른 값을 찾아 그 값을 정한 줄을 \
             고치세요.",
    }
    look_at_conditions() {
        en: "Find each condition that leads to `!`, and work it out for this input. One is true here and must not be. \
             If a flag decides, look at what it starts as too.",
        ko: "`!`로 이어지는 조건을 모두 찾아 이 입력으로 계산해 보세요. 거짓이어야 하는데 참인 조건이 있습니다. 모순을 \
             표시하는 변수가 있다면 그 처음 값도 확인하세요.",
    }
    look_at_duplicates() {
        en: "The cell under the pointer is not all that matters: the letter may already be in another cell. If you \
             test for that, does the test cover every cell and every letter, and does it lead to `!`?",
        ko: "화살표가 가리키는 칸만 봐서는 안 됩니다. 그 글자가 이미 다른 칸에 있을 수 있습니다. 그런 검사가 이미 있다면, \
             모든 칸과 모든 글자를 확인하는지, 그 결과로 `!`를 출력하는지 보세요.",
    }
    look_at_clashes() {
        en: "Look at what the cell holds before you store anything in it. If you do, does another letter there always \
             lead to `!`, whatever spins follow?",
        ko: "칸에 글자를 넣기 전에 그 칸에 무엇이 있는지 봐야 합니다. 이미 그렇게 한다면, 다른 글자가 있을 때 뒤에 어떤 \
             회전이 오든 `!`를 출력하는지 보세요.",
    }
    do_rules() {
        en: "At each stop, before you store anything, decide in this order. If the cell holds this very letter, go on \
             to the next spin. If it holds another letter, the answer is `!`. If it is empty and another cell holds \
             this letter, the answer is `!`. Otherwise store the letter. Once the answer is `!`, it stays so.",
        ko: "회전이 멈추면 글자를 넣기 전에 이 순서로 판단하세요. 그 칸에 같은 글자가 있으면 다음 회전으로 넘어갑니다. \
             다른 글자가 있으면 답은 `!`입니다. 빈칸인데 그 글자가 다른 칸에 있어도 답은 `!`입니다. 그 밖에는 글자를 \
             넣습니다. 답이 한 번 `!`가 되면 끝까지 `!`입니다.",
    }
    do_skip_unknowns() {
        en: "Leave out every empty cell when you look for two cells that are equal.",
        ko: "같은 값이 든 두 칸을 찾을 때 빈칸은 모두 건너뛰세요.",
    }
    do_one_print() {
        en: "Print in one place only, after the last spin: `!` if there was a contradiction, and otherwise the N cells \
             with nothing between them. Remove every other print and prompt.",
        ko: "출력은 마지막 회전이 끝난 뒤 한 곳에서만 하세요. 모순이 있었으면 `!`를, 없었으면 N칸을 붙여서 출력합니다. \
             나머지 출력문과 안내 문구는 모두 지우세요.",
    }
    do_flush() { en: "Call the writer's `flush` before each way that the program can end.", ko: "프로그램이 끝나는 모든 곳 바로 앞에서 `flush`를 호출하세요." }
    do_same_letter() {
        en: "Store the letter just as you read it, as a character, and print that character.",
        ko: "글자를 읽은 그대로 문자로 저장하고, 그 문자를 그대로 출력하세요.",
    }
    look_at_printing() {
        en: "Play `3 2 / 1 A / 1 B` on paper. The answer is `BA?`: first the last stop, and then back along the way that the pointer came.",
        ko: "`3 2 / 1 A / 1 B`를 종이에 풀어 보세요. 답은 `BA?`입니다. 마지막에 멈춘 칸이 먼저이고, 그다음은 화살표가 지나온 길을 거슬러 갑니다.",
    }
    do_printing() {
        en: "Print exactly N cells, starting at the last stop. If a spin adds S to your index, count down, from 0 on to \
             N-1. If it subtracts S, count up, from N-1 on to 0. If you move the cells, move the last to the front \
             for each click, keep the pointer at the front, and print from front to back.",
        ko: "마지막에 멈춘 칸부터 정확히 N칸을 출력하세요. 회전할 때 인덱스에 S를 더한다면 줄여 가며(0 다음은 N-1), S를 \
             뺀다면 늘려 가며(N-1 다음은 0) 출력합니다. 칸들을 움직인다면 한 칸 돌 때마다 맨 뒤 칸을 맨 앞으로 옮기고, \
             맨 앞을 화살표로 삼아 앞에서부터 출력합니다.",
    }
    do_question_marks() {
        en: "Where you print a cell, first test whether it is still empty. If so print `?`, and otherwise its letter. \
             An empty cell is never a reason for `!`.",
        ko: "칸을 출력하는 곳에서 그 칸이 아직 비어 있는지 먼저 검사하세요. 비어 있으면 `?`를, 아니면 그 글자를 \
             출력합니다. 빈칸이 있다고 해서 `!`를 출력하면 안 됩니다.",
    }
}

impl Lang {
    /// There are none where the first hint already says what to do, or where kolo does not know.
    pub fn stronger_hints(self, finding: &Finding) -> Vec<String> {
        use CommonError::{NotANumber, PastTheInput, TextAsNumber, TextIsFixed, WrongCount};
        use Mistake::*;
        let seen = finding.location.as_ref().map(|location| &location.seen);
        let fault = match finding.seen {
            Seen::Died { fault, .. } => fault,
            _ => None,
        };
        match (finding.mistake(), seen, fault) {
            (_, Some(Seen::Swapped { .. }), _) => vec![self.do_swap()],
            (_, Some(Seen::Unflushed), _) => vec![self.do_flush()],
            (MisreadInput, ..)
            | (_, Some(Seen::Misread { .. }), _)
            | (_, _, Some(WrongCount | NotANumber | PastTheInput)) => {
                vec![self.look_at_reading(), self.do_reading()]
            }
            (_, _, Some(TextAsNumber)) => vec![self.do_convert()],
            (_, _, Some(TextIsFixed)) => vec![self.do_list()],
            (Crash, ..) if finding.seen == Seen::Unset(None) => vec![self.do_starting_value()],
            (Crash, ..) if finding.line.is_some() => vec![self.look_at_values()],
            (NoMain, ..) => vec![self.do_main()],
            (InputNotRead, ..) => vec![self.do_reading()],
            (UsedBeforeRead, ..) => vec![self.do_read_first()],
            (SpinCount, ..) => vec![self.do_spin_count()],
            (UnsetVariable, ..) => vec![self.do_starting_value()],
            (ParameterCopy, ..) => vec![self.do_return_value()],
            (AssignmentInCondition, ..) => vec![self.do_compare()],
            (StringIdentity, ..) => vec![self.do_equals()],
            (EndlessLoop, ..) => vec![self.do_end_loop()],
            (WrongBound, ..) => vec![self.do_bound()],
            (EmptyWheel, ..) => vec![self.do_empty_wheel()],
            (SpinIgnored | PositionLost | WrongMove | PositionOffWheel, ..)
            | (LargeSpin, Some(Seen::OffWheel { .. } | Seen::OutOfRange { .. }), _) => {
                vec![self.look_at_moving(), self.do_moving()]
            }
            (LargeSpin, ..) => vec![self.look_at_long_spins(), self.do_long_spins()],
            (WrongStore | LetterNotStored, ..) => vec![self.do_storing()],
            (OutOfBounds, ..) => vec![self.do_bounds()],
            (AlwaysImpossible | FalseContradiction | Revisit, ..) => {
                vec![self.look_at_conditions(), self.do_rules()]
            }
            (DuplicateLetter, ..) => vec![self.look_at_duplicates(), self.do_rules()],
            (CellClash, ..) => vec![self.look_at_clashes(), self.do_rules()],
            (MissedContradiction, ..) => vec![self.do_rules()],
            (UnknownAsDuplicate, ..) => vec![self.do_skip_unknowns()],
            (NoOutput | ExtraOutput | OutputAfterContradiction, ..) => vec![self.do_one_print()],
            (LettersAsNumbers | LetterCase, ..) => vec![self.do_same_letter()],
            (WrongLength | Direction | StartCell | WrongPrint, ..) => {
                vec![self.look_at_printing(), self.do_printing()]
            }
            (UnknownCell, ..) => vec![self.do_question_marks()],
            (ExitCode, ..) => vec![self.do_exit_code()],
            (SeveralFiles | ScanfArgument | HiddenBuiltin | OutputToFile, ..)
            | (Crash | Parting, ..) => Vec::new(),
        }
    }
}
