class Roulette:
    def __init__(self, length):
        self.length = length
        self.slots = [set() for _ in range(length)]
        self.arrow = 0

    def spin(self, amount):
        self.arrow -= amount
        while self.arrow < 0:
            self.arrow += self.length

    def write(self, text):
        self.slots[self.arrow].add(text)

    def is_valid(self):
        everything = []
        for slot in self.slots:
            if len(slot) >= 2:
                return False
            everything.extend(slot)
        return len(everything) == len(set(everything))

    def show(self):
        for slot in self.slots[self.arrow :] + self.slots[: self.arrow]:
            if len(slot) == 0:
                print("?", end="")
            else:
                print("".join(slot), end="")
        print()


def main():
    first = input().split()
    game = Roulette(int(first[0]))
    for _ in range(int(first[1])):
        line = input().split()
        game.spin(int(line[0]))
        game.write(line[1])
    if game.is_valid():
        game.show()
    else:
        print("!")


if __name__ == "__main__":
    main()
#~ right
