#include <algorithm>
#include <iostream>
#include <string>

int main() {
    int cells, spins;
    std::cin >> cells >> spins;
    std::string ring(cells, '?');
    while (spins--) {
        int step;
        char seen;
        std::cin >> step >> seen;
        step %= cells;
        ring[step] = seen;  //~ clash duplicate
        std::rotate(ring.begin(), ring.begin() + step, ring.end());
    }
    std::rotate(ring.begin(), ring.begin() + 1, ring.end());
    for (int at = cells - 1; at >= 0; at--) std::cout << ring[at] << " ";  //~ printing
}
//~ clash: There is no check.
//~ duplicate: Nor for this.
//~ printing: A space follows each cell.
//~ false: reading sizing turning storing unset
