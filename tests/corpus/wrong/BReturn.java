import java.util.*;

public class BReturn {
    static Scanner feed = new Scanner(System.in);
    static char[] face;
    static int top;

    static void replay(int turns) {
        for (int t = 0; t < turns; t++) {
            top = Math.floorMod(top - feed.nextInt(), face.length);
            char mark = feed.next().charAt(0);
            if (face[top] != mark && (face[top] != '?' || new String(face).indexOf(mark) >= 0)) {
                System.out.println("!");
                return; //~ printing
            }
            face[top] = mark;
        }
    }

    public static void main(String[] unused) {
        face = new char[feed.nextInt()];
        Arrays.fill(face, '?');
        replay(feed.nextInt()); //~ printing
        for (int d = 0; d < face.length; d++) System.out.print(face[(top + d) % face.length]);
    }
}
//~ printing: The `return` after `!` leaves only the helper.
//~ false: reading sizing turning storing clash duplicate unset
