def main():
    size, turns = map(int, input().split())
    known = {}
    pos = 0
    last = None

    for t in range(turns):
        num, word = input().split()
        pos += int(num)
        pos %= size
        last = word

        if pos in known:
            if known[pos] != word:
                print("!")
                return
        else:
            if word in known: #~ duplicate
                print("!")
                return
            known[pos] = word

    for i in range(pos, pos - size, -1):
        print(known.get(i % size, "?"), end="")
    print()


if __name__ == "__main__":
    main()
#~ duplicate: The letter is looked for among the dictionary's keys, which are cell numbers, and not among its values.
#~ false: reading sizing turning storing clash printing unset
