#include <iostream>
#include <string>

int main() {
    int cells, spins, at = 0;
    std::cin >> cells >> spins;
    std::string ring(cells, '?');
    bool fits = true;
    while (spins--) {
        int step;
        char seen;
        std::cin >> step >> seen;
        at = (at + step) % cells;
        if (ring[at] != '?' && ring[at] != seen) fits = false;
        ring[at] = seen;
    }
    int tally[26] = {};
    for (int c = 0; c < cells; c++)
        tally[ring[c] - 'A'] += 1;  //~ duplicate
    for (int t : tally)
        if (t > 1) fits = false;
    std::string out;
    for (int c = 0; c < cells; c++) out += ring[(at - c + cells) % cells];
    std::cout << (fits ? out : "!") << "\n";
}
//~ duplicate: An unknown cell is counted as a letter, outside the table.
//~ false: reading sizing turning storing clash printing unset
//~ shows: out-of-bounds
