#include <iostream>
#include <set>
#include <string>

bool place_letter(std::string& ring, int position, char letter_seen, std::set<char> taken) {  //~ duplicate
    if (ring[position] == letter_seen) return true;
    if (ring[position] != '?' || taken.count(letter_seen)) return false;
    ring[position] = letter_seen;
    taken.insert(letter_seen);
    return true;
}

int main() {
    int cells, spins, at = 0;
    std::cin >> cells >> spins;
    std::string ring(cells, '?');
    std::set<char> taken;
    bool fits = true;
    while (spins--) {
        int step;
        char seen;
        std::cin >> step >> seen;
        at = (at + step) % cells;
        if (!place_letter(ring, at, seen, taken)) fits = false;
    }
    std::string out;
    for (int c = 0; c < cells; c++) out += ring[(at - c + cells) % cells];
    std::cout << (fits ? out : "!") << "\n";
}
//~ duplicate: The set is passed by value.
//~ false: reading sizing turning storing clash printing unset
//~ shows: parameter-copy
