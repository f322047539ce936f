import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);

        int size = in.nextInt();
        int times = in.nextInt();

        char[] circle = new char[size];
        for (int i = 0; i < size; i++) {
            circle[i] = '?';
        }

        int cur = 0;
        String result = "";

        for (int t = 0; t < times; t++) {
            int move = in.nextInt();
            char alpha = in.next().charAt(0);

            cur = Math.floorMod(cur - move, size);

            if (circle[cur] == alpha) {
                continue;
            }
            if (circle[cur] != '?') {
                result = "!";
                break;
            }
            if (Arrays.asList(circle).contains(alpha)) { //~ duplicate
                result = "!";
                break;
            }
            circle[cur] = alpha;
            // System.out.println(Arrays.toString(circle));
        }

        if (!result.equals("!")) {
            for (int i = 0; i < size; i++) {
                result += circle[(cur + i) % size];
            }
        }
        System.out.println(result);
    }
}
//~ duplicate: Arrays.asList of a char array is a list of one array, so contains never finds the letter.
//~ false: reading sizing turning storing clash printing unset
