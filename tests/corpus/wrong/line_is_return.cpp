#include <algorithm>
#include <iostream>
#include <vector>
int main() {
    int size, turns, at = 0;
    std::cin >> size >> turns;
    std::vector<char> ring(size, '?');
    while (turns--) {
        int hops;
        char mark;
        std::cin >> hops >> mark;
        at = (at + hops) % size;
        if (ring[at] != '?') {  //~ clash
            ring[at] = '#';  //~ clash
        }
        ring[at] = mark;  //~ clash duplicate
    }
    std::reverse(ring.begin(), ring.end());
    std::rotate(ring.begin(), ring.begin() + at, ring.end());  //~ printing
    for (int pass = 0; pass < size; pass++) {
        if (ring[pass] == '#') {
            std::cout << "!";
            return 0;
        }
        for (int j = 0; j < size; j++) {
            std::cout << ring[j];
        }
        return 0;
    }
}
//~ clash: The mark of a clash is overwritten at once.
//~ duplicate: There is no check.
//~ printing: The reversed wheel is turned by the old index.
//~ false: reading sizing turning storing unset
