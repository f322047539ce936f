#include <deque>
#include <iostream>
int main() {
    int size, turns;
    std::cin >> size >> turns;
    std::deque<char> ring(size, '?');
    while (turns--) {
        int hops;
        char mark;
        std::cin >> hops >> mark;
        while (hops > 0) {
            char top = ring.back();
            ring.pop_back();
            ring.push_front(top);
            if (top != ring.back()) {  //~ turning
                hops--;  //~ turning
            }
        }
        ring[0] = mark;  //~ clash duplicate
    }
    for (char cell : ring) std::cout << cell;
}
//~ turning: A click counts only if two neighbours differ.
//~ clash: There is no check.
//~ duplicate: Nor for this.
//~ false: reading sizing storing printing unset
//~ shows: endless-loop
