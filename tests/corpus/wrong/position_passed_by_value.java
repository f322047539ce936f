import java.util.*;

public class Main {
    static void spin(int arrow, int s, int n) { //~ turning
        for (int i = 0; i < s; i++) {
            arrow--;
            if (arrow < 0) {
                arrow = n - 1;
            }
        }
    }

    static String read(char[] wheel, int arrow) {
        String all = new String(wheel);
        return all.substring(arrow) + all.substring(0, arrow);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        char[] wheel = new char[n];
        for (int i = 0; i < n; i++) wheel[i] = '?';
        boolean[] seen = new boolean[26];
        int arrow = 0;

        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            spin(arrow, s, n); //~ turning
            if (wheel[arrow] == '?' && !seen[c - 'A']) {
                wheel[arrow] = c;
                seen[c - 'A'] = true;
            } else if (wheel[arrow] != c) {
                System.out.println("!");
                System.exit(0);
            }
        }
        System.out.println(read(wheel, arrow));
    }
}
//~ turning: The helper changes its own copy of the position.
//~ shows: parameter-copy
//~ false: reading sizing storing clash duplicate printing unset
