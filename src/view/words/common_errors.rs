//! For each common error: what it means, and a hint that states a rule and quotes no word of code.

use super::Lang;
use crate::engine::note::common_errors::CommonError;

macro_rules! errors {
    ($($error:ident { en: $en:expr, ko: $ko:expr, })*) => {
        impl Lang {
            /// The sentence, and the hint.
            pub fn common_error(self, error: CommonError) -> [&'static str; 2] {
                match (error, self) {$(
                    (CommonError::$error, Lang::En) => $en,
                    (CommonError::$error, Lang::Ko) => $ko,
                )*}
            }
        }
    };
}

errors! {
    PastTheInput {
        en: ["It reads, and finds no input left.", "The input has 1 + K lines, and can be read only once. A reader may take all of it ahead, and leave nothing for a second reader."],
        ko: ["더 읽을 입력이 없는데 내 코드가 읽으려고 합니다.", "입력은 1 + K줄이고 한 번만 읽을 수 있습니다. 입력을 읽는 객체는 뒷부분까지 미리 읽기도 해서, 둘을 만들면 두 번째는 읽을 것이 없을 수 있습니다."],
    }
    WrongCount {
        en: ["The number of values is not the number that the line takes.", "Every line of the input has two values, with a space between them. A line is one text until it is split."],
        ko: ["내 코드가 받으려는 값의 개수와 실제 값의 개수가 다릅니다.", "입력의 각 줄에는 값 두 개가 공백으로 구분되어 있습니다. 읽은 줄은 나누기 전까지 문자열 하나입니다."],
    }
    NotANumber {
        en: ["It takes something for a number that is not one.", "The first line has two numbers, and each later line a number and a letter. Only one number's digits can become a number."],
        ko: ["내 코드는 수가 아닌 것을 수로 바꾸려고 합니다.", "첫 줄에는 수가 두 개, 그다음 줄들에는 수와 글자가 있습니다. 수로 바꿀 수 있는 것은 수 하나만 떼어 낸 문자열뿐입니다."],
    }
    TextAsNumber {
        en: ["A value that is text is used as a number.", "What is read is text, even if it is digits, until it is turned into an integer, as int does in Python. A value in quotes is text."],
        ko: ["내 코드가 문자열을 수처럼 계산하려고 합니다.", "입력받은 값은 숫자처럼 보여도 정수로 바꾸기(Python에서는 int) 전까지 문자열입니다. 따옴표로 표시된 값은 문자열입니다."],
    }
    FractionAsIndex {
        en: ["Something that is not a whole number is used as an index or a count.", "An index or a count must be an integer. Text is not one, and in Python nor is the result of `/`."],
        ko: ["내 코드는 정수가 아닌 값을 인덱스나 횟수로 씁니다.", "인덱스와 횟수는 정수여야 합니다. 문자열은 정수가 아니고, Python에서는 `/`의 결과도 정수가 아닙니다."],
    }
    TextIsFixed {
        en: ["It tries to change one character of a string, and strings cannot be changed.", "A list of characters can be changed an item at a time, and joined at the end."],
        ko: ["내 코드가 문자열의 한 글자를 바꾸려고 하는데, 문자열은 바꿀 수 없습니다.", "글자를 리스트에 담으면 한 칸씩 바꿀 수 있습니다. 마지막에 이어 붙이세요."],
    }
    JoinsNonText {
        en: ["It joins items, and one of them is not text.", "What does a cell hold when no letter was put in it? It must come out as `?`."],
        ko: ["내 코드가 이어 붙이려는 값 중에 문자열이 아닌 것이 있습니다.", "글자를 넣지 않은 칸에는 무엇이 들어 있나요? 그 칸은 `?`로 출력해야 합니다."],
    }
    Null {
        en: ["It uses a value that is not there (null, or None).", "A cell that was never set has no value. Nor has the result of a function that returns nothing, or a read past the input."],
        ko: ["내 코드가 비어 있는 값(null, None)을 사용하려고 합니다.", "값을 넣은 적 없는 칸은 비어 있습니다. 아무것도 반환하지 않는 함수의 결과나, 입력이 끝난 뒤에 읽은 값도 그렇습니다."],
    }
    NoSuchKey {
        en: ["It looks up a key that the dictionary or set does not have.", "What should happen the first time that a cell or a letter comes up?"],
        ko: ["내 코드가 딕셔너리나 집합에 없는 키를 찾습니다.", "처음 나온 칸이나 글자일 때는 어떻게 해야 할까요?"],
    }
    UnknownName {
        en: ["It uses a name that is not known at that point.", "A name must be declared, assigned or imported first, with the same spelling. One from inside a function or braces is known only there."],
        ko: ["내 코드가 그 위치에서 정의되지 않은 이름을 사용합니다.", "이름은 같은 철자로 먼저 선언하거나 대입하거나 불러와야 쓸 수 있습니다. 함수나 중괄호 안에서 만든 이름은 그 안에서만 쓸 수 있습니다."],
    }
    LocalBeforeValue {
        en: ["A function reads a variable of its own before giving it a value.", "A name that a function assigns to is its own, even if there is one outside, unless the function declares it global."],
        ko: ["내 코드가 함수 안의 변수에 값을 넣기도 전에 그 변수를 읽습니다.", "함수 안에서 값을 대입한 변수는 global로 선언하지 않으면 같은 이름의 바깥 변수와 별개입니다."],
    }
    NoSuchMethod {
        en: ["It asks a value for a method or field that it does not have.", "What type is that value? Each type has methods of its own."],
        ko: ["내 코드가 그 값에는 없는 메서드나 속성을 사용합니다.", "그 값의 자료형은 무엇인가요? 자료형마다 쓸 수 있는 메서드가 다릅니다."],
    }
    NoSuchModule {
        en: ["It imports a module that is not there.", "A judge has only the standard library, and only this one file."],
        ko: ["내 코드에서 import하는 모듈을 찾을 수 없습니다.", "채점기에는 표준 라이브러리와 제출한 파일 하나만 있습니다."],
    }
    NoSuchFile {
        en: ["It opens a file that is not there.", "A judge gives the input on standard input, as if it were typed."],
        ko: ["내 코드에서 열려고 하는 파일이 없습니다.", "채점기는 입력을 파일로 주지 않고, 키보드로 치듯이 표준 입력으로 줍니다."],
    }
    DivisionByZero {
        en: ["It divides by zero, or takes a remainder by zero.", "What is on the right of the `/` or `%`? Has it been read by then?"],
        ko: ["내 코드가 0으로 나누거나 0으로 나눈 나머지를 구합니다.", "`/`나 `%`의 오른쪽 값은 얼마인가요? 그 전에 입력을 받았나요?"],
    }
    TooDeep {
        en: ["Its calls go deeper than the stack allows.", "What makes the recursion stop, and does each call come closer to that?"],
        ko: ["내 코드의 함수 호출이 너무 깊어졌습니다.", "재귀는 언제 멈추나요? 호출할 때마다 그 조건에 가까워지나요?"],
    }
    EmptyContainer {
        en: ["It takes an item from a container that is empty.", "Was it filled with N cells first, and is each one that is taken put back?"],
        ko: ["꺼낼 값이 하나도 없는데 내 코드가 값을 꺼내려고 합니다.", "먼저 N칸을 채웠나요? 꺼낸 값은 다시 넣고 있나요?"],
    }
    ChangedWhileLooping {
        en: ["It adds to or removes from a container while a loop goes through it.", "Could the loop count instead, or go through a copy?"],
        ko: ["내 코드가 반복문으로 원소를 순회하는 도중에 원소를 넣거나 뺍니다.", "횟수를 세는 반복문을 쓰거나, 복사본을 만들어 반복하면 어떨까요?"],
    }
    Overflow {
        en: ["A number grows past what its type can hold.", "No number in this problem need pass 10,000. Why does this one keep growing?"],
        ko: ["내 코드에서 수가 자료형의 범위를 넘습니다.", "이 문제에서는 10,000을 넘는 수가 필요 없습니다. 이 값은 왜 계속 커지나요?"],
    }
    Freed {
        en: ["It uses memory that has been given back.", "A pointer or a reference is of no use once its item has been freed, removed or moved."],
        ko: ["내 코드가 이미 해제된 메모리를 사용합니다.", "가리키던 원소가 해제되거나 삭제되거나 옮겨진 뒤에는 그 포인터나 참조를 쓸 수 없습니다."],
    }
    BadAddress {
        en: ["It uses memory that is not its own.", "Each index must be inside its array, and each pointer must point at something."],
        ko: ["내 코드가 접근하면 안 되는 메모리에 접근합니다.", "인덱스는 배열의 범위 안에 있어야 하고, 포인터는 실제로 있는 것을 가리켜야 합니다."],
    }
    NoReturn {
        en: ["A function that must return a value can reach its end without one.", "Every way through such a function must return a value."],
        ko: ["값을 반환해야 하는 함수인데, 값을 반환하지 않고 끝나는 경우가 있습니다.", "그런 함수는 어느 경우에나 값을 반환해야 합니다."],
    }
    Semicolon {
        en: ["The compiler wanted a `;`.", "Look at the end of that line, and of the line above it."],
        ko: ["`;`이 있어야 할 자리에 없습니다.", "그 줄과 바로 윗줄의 끝을 보세요."],
    }
    Brackets {
        en: ["The brackets do not pair up.", "Count the opening and closing ones. The one that is missing may be well above the line that is named."],
        ko: ["괄호의 짝이 맞지 않습니다.", "여는 괄호와 닫는 괄호를 세어 보세요. 빠진 곳은 표시된 줄보다 훨씬 위일 수도 있습니다."],
    }
    Colon {
        en: ["Python wanted a `:`.", "A line that starts with `if`, `elif`, `else`, `for`, `while` or `def` ends with one."],
        ko: ["`:`이 있어야 할 자리에 없습니다.", "`if`, `elif`, `else`, `for`, `while`, `def`로 시작하는 줄은 `:`으로 끝나야 합니다."],
    }
    Indentation {
        en: ["The indentation does not fit.", "Lines of one block start in the same column, and a block needs at least one. Do not mix tabs and spaces."],
        ko: ["들여쓰기가 맞지 않습니다.", "같은 블록의 줄은 똑같이 들여 써야 하고, 블록은 비워 둘 수 없습니다. 탭과 공백을 섞지 마세요."],
    }
    AssignsInTest {
        en: ["There is a `=` where none can stand.", "`=` stores, and `==` compares."],
        ko: ["`=`를 쓸 수 없는 자리에 썼습니다.", "`=`는 대입이고 `==`는 비교입니다."],
    }
    Quotes {
        en: ["A quotation mark is opened and not closed.", "Each string ends on its own line, with the mark that it began with."],
        ko: ["따옴표를 열기만 하고 닫지 않았습니다.", "문자열은 같은 줄에서 같은 따옴표로 닫아야 합니다."],
    }
    StrayCharacter {
        en: ["There is a character that the language does not allow in code.", "Curly quotes, or a letter typed in another keyboard layout, can slip in unseen. Type the line again."],
        ko: ["코드에 들어가면 안 되는 문자가 섞여 있습니다.", "둥근 따옴표나 한글 자모가 섞여 들어갔을 수 있습니다. 그 줄을 다시 입력해 보세요."],
    }
    Types {
        en: ["A value of one type stands where another type is needed.", "What is the type on each side? `'?'` is a character, and `\"?\"` is a string."],
        ko: ["자료형이 서로 맞지 않습니다.", "양쪽의 자료형은 각각 무엇인가요? `'?'`는 문자이고 `\"?\"`는 문자열입니다."],
    }
    DeclaredTwice {
        en: ["One name is declared twice.", "Give the second another name, or leave out its type to use the first."],
        ko: ["같은 이름을 두 번 선언했습니다.", "다른 이름을 쓰거나, 같은 변수라면 두 번째에는 자료형을 빼세요."],
    }
    Throws {
        en: ["A call can throw an exception that the method does not declare.", "A method that calls `readLine` needs `throws IOException`."],
        ko: ["내 코드에 예외가 날 수 있는 부분이 있는데, 메서드에 `throws`가 없습니다.", "`readLine`을 쓰는 메서드에는 `throws IOException`을 붙여야 합니다."],
    }
    NotStatic {
        en: ["A `static` method uses a field or a method that is not `static`.", "What `main` uses with no object must be `static` too."],
        ko: ["내 코드가 `static` 메서드에서 `static`이 아닌 변수나 메서드를 사용합니다.", "`main`에서 객체를 만들지 않고 쓰는 필드와 메서드에는 모두 `static`을 붙여야 합니다."],
    }
    MayHaveNoValue {
        en: ["A variable may be read before it has a value.", "What should it start as? Give it that where it is declared."],
        ko: ["변수에 값을 넣기 전에 그 변수를 읽는 경우가 있습니다.", "처음 값은 얼마여야 하나요? 선언할 때 넣어 주세요."],
    }
}
