#include <iostream>
#include <string>

class Wheel {
public:
    explicit Wheel(int n) : slots(n, '?'), length(n) {}

    void spin(int count) {
        for (int i = 0; i < count; ++i) {
            ++head;
            if (head == length) head = 0;
        }
    }

    bool mark(char letter) {
        if (slots[head] == letter) return true;
        if (slots[head] != '?') return false;
        if (slots.find(letter) != std::string::npos) return false;
        slots[head] = letter;
        return true;
    }

    std::string read() const {
        std::string out;
        for (int i = head; i >= 0; --i) out += slots[i];
        for (int i = length - 1; i > head; --i) out += slots[i];
        return out;
    }

private:
    std::string slots;
    int length;
    int head = 0;
};

int main() {
    int n, k;
    std::cin >> n >> k;
    Wheel wheel(n);
    bool possible = true;
    for (int turn = 0; turn < k && possible; ++turn) {
        int count;
        char letter;
        std::cin >> count >> letter;
        wheel.spin(count);
        possible = wheel.mark(letter);
    }
    std::cout << (possible ? wheel.read() : "!") << '\n';
}
//~ right
