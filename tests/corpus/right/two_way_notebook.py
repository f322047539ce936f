class Notebook:
    def __init__(self, total):
        self.total = total
        self.now = 0
        self.letter_at = {}
        self.place_of = {}

    def move(self, step):
        self.now += step
        while self.now >= self.total:
            self.now -= self.total

    def write(self, letter):
        if self.place_of.get(letter, self.now) != self.now:
            return False
        if self.letter_at.get(self.now, letter) != letter:
            return False
        self.place_of[letter] = self.now
        self.letter_at[self.now] = letter
        return True

    def show(self):
        for i in range(self.total):
            key = (self.now - i) % self.total
            print(self.letter_at.get(key, "?"), end="")
        print()


first = input().split()
note = Notebook(int(first[0]))
for _ in range(int(first[1])):
    data = input().split()
    note.move(int(data[0]))
    if not note.write(data[1]):
        print("!")
        break
else:
    note.show()
#~ right
