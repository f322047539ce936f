package week1;

import java.util.Scanner;

public class Wheel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), at = 0;
        char[] wheel = "?".repeat(n).toCharArray();
        boolean[] used = new boolean[26];
        for (int i = 0; i < k; i++) {
            at = (at + n - in.nextInt()) % n; //~ turning
            char letter = in.next().charAt(0);
            if (wheel[at] == letter) continue;
            if (wheel[at] != '?' || used[letter - 'A']) {
                System.out.println("!");
                return;
            }
            wheel[at] = letter;
            used[letter - 'A'] = true;
        }
        for (int i = 0; i < n; i++) System.out.print(wheel[(at + i) % n]);
    }
}
//~ turning: The remainder can be negative.
//~ shows: large-spin
//~ false: reading sizing storing clash duplicate printing unset
