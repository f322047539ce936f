import java.io.*;
import java.util.*;

/** Compiled and run while the learner types. It takes javac and the library down the paths that solutions do. */
public class Rehearsal {
    static final char BLANK = '?';

    static <T> boolean isNew(Set<T> seen, T item, Object... rest) {
        return item instanceof String ? !seen.contains(item) : seen.add(item);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        Scanner scanner = new Scanner(String.join(" ", reader.readLine().split(" ")));
        int count = Integer.parseInt(words.nextToken()) + scanner.nextInt();
        char[] letters = new char[count];
        Arrays.fill(letters, BLANK);
        letters[0] = scanner.next().charAt(0);
        List<Character> list = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < letters.length; at++) {
            if (letters[at] != BLANK && isNew(new HashSet<>(), letters[at], at)) continue;
            list.add(letters[(at + 1) % count]);
        }
        for (char letter : list) text.append(letter);
        while (count > 0) count -= 1;
        try (BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out))) {
            System.out.println(count + " " + text);
            writer.write(text.toString());
        }
    }
}
