import sys


class Wheel:
    def __init__(self, size):
        self.size = size
        self.cells = {}
        self.arrow = 0

    def turn(self, clicks):
        self.arrow -= clicks
        self.arrow %= self.size

    def write(self, letter):
        if self.arrow in self.cells:
            return self.cells[self.arrow] == letter
        if letter in self.cells.values():
            return False
        self.cells[self.arrow] = letter
        return True

    def show(self):
        text = ""
        for offset in range(self.size):
            place = (self.arrow + offset) % self.size
            text += self.cells.get(place, "?")
        return text


def main():
    words = sys.stdin.read().split()
    count = int(words[1])
    wheel = Wheel(int(words[0]))
    for j in range(count):
        wheel.turn(int(words[2 + 2 * j]))
        if not wheel.write(words[3 + 2 * j]):
            print("!")
            return
    print(wheel.show())


main()
#~ right
