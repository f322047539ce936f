import java.util.*;

public class E2TestText {
    static final String TRIAL = "3 3\n1 A\n2 B\n3 C\n";

    public static void main(String[] unused) {
        Scanner feed = new Scanner(TRIAL); //~ reading
        int slots = feed.nextInt(), turns = feed.nextInt(), top = 0;
        char[] face = new char[slots];
        Arrays.fill(face, '?');
        for (int t = 0; t < turns; t++) {
            top = Math.floorMod(top - feed.nextInt(), slots);
            char mark = feed.next().charAt(0);
            if (face[top] != mark && (face[top] != '?' || new String(face).indexOf(mark) >= 0)) {
                System.out.println("!");
                return;
            }
            face[top] = mark;
        }
        for (int d = 0; d < slots; d++) System.out.print(face[(top + d) % slots]);
    }
}
//~ reading: It reads a test text, and never standard input.
//~ false: sizing turning storing clash duplicate printing unset
