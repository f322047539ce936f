//! A title and a hint for each kind of divergence that no named mistake covers.

use super::Lang;
use crate::engine::trace::divergence::{Divergence, Fact, What};

messages! {
    hint_below_zero() {
        en: "Counting back past the first cell leads to the last: -1 stands for N-1, -2 for N-2, and a long spin goes \
             round many times. So take the remainder after dividing by N. In C, C++ and Java that can still be \
             negative, and then needs N added. `abs` would pick another cell.",
        ko: "첫 칸에서 뒤로 가면 마지막 칸입니다. -1은 N-1번 칸, -2는 N-2번 칸이고, S가 크면 여러 바퀴를 돕니다. 그러니 N으로 \
             나눈 나머지를 구하세요. C, C++, Java에서는 나머지가 음수일 수 있는데, 그때는 N을 더해야 합니다. `abs`를 쓰면 \
             다른 칸이 됩니다.",
    }
    hint_past_end() {
        en: "After the last cell comes the first, and one spin can go round many times. Only the remainder after \
             dividing by N says where it stops.",
        ko: "마지막 칸 다음은 첫 칸이고, 한 번 돌릴 때 여러 바퀴를 돌 수도 있습니다. 어디서 멈추는지는 N으로 나눈 나머지가 \
             정합니다.",
    }
}

impl Lang {
    /// For a position that has left the wheel, whichever mistake that shows as.
    pub(super) fn hint_on_wrapping(self, divergence: &Divergence) -> Option<String> {
        match divergence.what {
            _ if divergence
                .pointers
                .iter()
                .any(|pointer| pointer.fact == Fact::TakesAbs) =>
            {
                Some(self.hint_below_zero())
            }
            What::OffWheel { value: ..0, .. }
            | What::OutOfRange {
                index: ..0,
                is_position: true,
                ..
            } => Some(self.hint_below_zero()),
            What::OffWheel { value, last, .. } if value > last => Some(self.hint_past_end()),
            _ => None,
        }
    }

    /// `None` where the mistake's own will do.
    pub(super) fn heading_of(self, what: &What) -> Option<[&'static str; 2]> {
        let (en, ko) = match what {
            What::OffWheel { .. }
            | What::Moved { .. }
            | What::TwoCells { .. }
            | What::PastWheel { .. } => (
                [
                    "uses the wrong cell",
                    "A spin moves the position by S, and it must wrap round at N. Work this one out by hand.",
                ],
                [
                    "엉뚱한 칸을 사용함",
                    "회전하면 위치가 S칸 움직이고, N칸마다 처음으로 돌아와야 합니다. 이 입력을 손으로 계산해 보세요.",
                ],
            ),
            What::Turned { .. } => (
                [
                    "turns the wheel wrongly",
                    "One click moves every cell by one place, and loses none. How many clicks does this spin make?",
                ],
                [
                    "바퀴를 잘못 돌림",
                    "한 칸 돌면 모든 글자가 한 자리씩 옮겨 가고, 사라지는 칸은 없습니다. 이 회전에서는 몇 칸을 돌리고 있나요?",
                ],
            ),
            What::WheelSize { .. } | What::NotBlank { .. } => (
                [
                    "does not start with N empty cells",
                    "Which cells get their first value before the first spin? All N of them need the same one.",
                ],
                [
                    "처음 바퀴가 빈칸 N개가 아님",
                    "첫 회전 전에 어느 칸까지 값을 채우나요? N칸 모두 같은 값으로 시작해야 합니다.",
                ],
            ),
            What::AssignsInTest { .. } => (
                [
                    "assigns inside a condition",
                    "`=` stores, `==` and `!=` compare. Which was meant?",
                ],
                [
                    "조건 안에서 대입함",
                    "`=`는 대입이고, `==`와 `!=`는 비교입니다. 어느 것을 쓰려고 했나요?",
                ],
            ),
            What::SameText { .. } => (
                [
                    "compares strings with `==` or `!=`",
                    "The `equals` method of `String` compares the text. A `char` can be compared with `==`.",
                ],
                [
                    "문자열을 `==`나 `!=`로 비교함",
                    "문자열의 내용은 `equals` 메서드로 비교합니다. `char`는 `==`로 비교해도 됩니다.",
                ],
            ),
            What::FalseContradiction { .. } => (
                [
                    "prints `!` for a log that has a wheel",
                    "Only two things make `!`: another letter in this cell, or this letter in another cell. Which did the condition think it saw?",
                ],
                [
                    "모순이 없는데 `!`를 출력함",
                    "`!`인 경우는 둘뿐입니다. 이 칸에 다른 글자가 있거나, 이 글자가 다른 칸에 있을 때입니다. 조건이 왜 참이 되었나요?",
                ],
            ),
            What::StoredTwice { .. }
            | What::Overwritten { .. }
            | What::MissedContradiction { .. } => (
                [
                    "misses a contradiction",
                    "Which test should catch this one? Does it run, and does its result reach the `!`?",
                ],
                [
                    "모순을 놓침",
                    "이 모순은 어느 검사에서 걸려야 하나요? 그 검사가 실행되나요? 그 결과가 `!`까지 이어지나요?",
                ],
            ),
            What::WrongOutput { .. } => (
                [
                    "prints the wheel wrongly",
                    "The answer is all N cells, clockwise from the last stop. Write down the index of each cell that it prints: each must come once, and next to the one before.",
                ],
                [
                    "바퀴를 잘못 출력함",
                    "답은 마지막에 멈춘 칸부터 시계 방향으로 N칸입니다. 출력하는 칸의 인덱스를 차례로 적어 보세요. 모든 칸이 한 번씩, 바로 옆 칸으로 이어져야 합니다.",
                ],
            ),
            _ => return None,
        };
        Some(if self == Self::En { en } else { ko })
    }
}
