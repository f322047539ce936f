#include <iostream>
#include <string>

int home[128];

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
        if (home[seen] && home[seen] != at) fits = false;  //~ duplicate
        if (ring[at] != '?' && ring[at] != seen) fits = false;
        ring[at] = seen;
        home[seen] = at;  //~ duplicate
    }
    std::string out;
    for (int c = 0; c < cells; c++) out += ring[(at - c + cells) % cells];
    std::cout << (fits ? out : "!") << "\n";
}
//~ duplicate: A letter in cell 0 counts as unseen.
//~ false: reading sizing turning storing clash printing unset
