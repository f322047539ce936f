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
            if (wheel[at] != '?' || used[letter - 'A']) { //~ duplicate
                System.out.println("!");
                return;
            }
            wheel[at] = letter; //~ duplicate
        }
        for (int i = 0; i < n; i++) System.out.print(wheel[i] + " "); //~ printing
    }
}
//~ turning: The remainder can be negative.
//~ duplicate: The table of used letters is never filled.
//~ printing: It prints from cell 0, with spaces.
//~ shows: large-spin
//~ false: reading sizing storing clash unset
