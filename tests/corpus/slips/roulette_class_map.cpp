#include <iostream>
#include <map>
#include <vector>

class Roulette
{
private:
    std::vector<char> cells;
    std::map<char, int> position;
    int size;
    int arrow;
    bool valid;

public:
    Roulette(int n) : cells(n, '?'), size(n), arrow(0), valid(true) {}

    void Spin(int count, char letter)
    {
        arrow = (arrow + count) % size;

        if (position.find(letter) != position.end())
        {
            if (position[letter] != arrow)
                valid = false;
        }
        else if (cells[arrow] != '?')
        {
            valid = false;
        }
        else
        {
            cells[arrow] = letter;
            position[letter] = arrow;
        }
    }

    void Print()
    {
        if (!valid)
        {
            std::cout << '!' << std::endl;
            return;
        }
        for (int i = 0; i < size; i++)
        {
            std::cout << cells[arrow];
            arrow--;
            if (arrow == -1)
                arrow = size - 1;
        }
        std::cout << std::endl;
    }
};

int main()
{
    int n, k;
    std::cin >> n >> k;

    Roulette roulette(n);
    for (int i = 0; i < k; i++)
    {
        int count;
        char letter;
        std::cin >> count >> letter;
        roulette.Spin(count, letter);
    }
    roulette.Print();
    return 0;
}
//~ right
