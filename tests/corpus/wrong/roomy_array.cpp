#include <iostream>

int main() {
    int cells, spins, at = 0;
    std::cin >> cells >> spins;
    char ring[30];
    for (int c = 0; c < cells; c++) ring[c] = '?';
    bool fits = true;
    while (spins--) {
        int step;
        char seen;
        std::cin >> step >> seen;
        at += step;
        if (at >= cells) at -= cells;  //~ turning
        if (ring[at] != '?' && ring[at] != seen) fits = false;
        for (int c = 0; c < cells; c++)
            if (c != at && ring[c] == seen) fits = false;
        ring[at] = seen;
    }
    if (!fits) {
        std::cout << "!\n";
        return 0;
    }
    for (int c = 0; c < cells; c++) std::cout << ring[(at - c + cells) % cells];
    std::cout << "\n";
}
//~ turning: The position wraps only once.
//~ false: reading sizing storing clash duplicate printing unset
//~ shows: large-spin
