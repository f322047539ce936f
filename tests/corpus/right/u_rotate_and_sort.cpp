#include <algorithm>
#include <iostream>
#include <string>

struct Disk
{
    std::string face;

    Disk(int cells) : face(cells, '?')
    {
    }

    bool record(int changes, char shown)
    {
        int r = changes % face.size();
        std::rotate(face.rbegin(), face.rbegin() + r, face.rend());
        char before = face.front();
        face.front() = shown;
        return before == '?' || before == shown;
    }

    bool allDifferent() const
    {
        std::string sorted = face;
        std::sort(sorted.begin(), sorted.end());
        for (size_t i = 1; i < sorted.size(); ++i)
        {
            if (sorted[i] != '?' && sorted[i] == sorted[i - 1])
                return false;
        }
        return true;
    }
};

int main()
{
    int cells, spins;
    std::cin >> cells >> spins;
    Disk disk(cells);
    bool good = true;
    for (int i = 0; i < spins; ++i)
    {
        int changes;
        std::string shown;
        std::cin >> changes >> shown;
        good &= disk.record(changes, shown[0]);
    }
    std::cout << (good && disk.allDifferent() ? disk.face : "!") << std::endl;
    return 0;
}
//~ right
