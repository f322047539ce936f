import java.util.Scanner;

public class Discs {
    static class Disc {
        final char[] letters;
        int pointer;

        Disc(int size) {
            letters = new char[size];
        }

        void rotate(int steps) {
            pointer = pointer - steps % letters.length;
            if (pointer < 0) {
                pointer += letters.length;
            }
        }

        boolean accepts(char letter) {
            for (int i = 0; i < letters.length; i++) {
                if (i != pointer && letters[i] == letter) {
                    return false;
                }
            }
            return letters[pointer] == 0 || letters[pointer] == letter;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int turns = in.nextInt();
        Disc disc = new Disc(size);
        String result = "";
        while (turns-- > 0) {
            int steps = in.nextInt();
            char letter = in.next().charAt(0);
            disc.rotate(steps);
            if (!disc.accepts(letter)) {
                result = "!";
                break;
            }
            disc.letters[disc.pointer] = letter;
        }
        if (result.isEmpty()) {
            for (int i = 0; i < size; i++) {
                char letter = disc.letters[(disc.pointer + i) % size];
                result += letter == 0 ? '?' : letter;
            }
        }
        System.out.println(result);
    }
}
//~ right
