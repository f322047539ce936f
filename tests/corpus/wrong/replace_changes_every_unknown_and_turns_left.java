import java.util.*;

public class Main {
    static String turn(String w, int s) {
        int cut = s % w.length(); //~ turning
        return w.substring(cut) + w.substring(0, cut); //~ turning
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();

        String wheel = "";
        for (int i = 0; i < n; i++) {
            wheel += "?";
        }

        boolean error = false;
        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            wheel = turn(wheel, s);
            char first = wheel.charAt(0);
            if (first == '?') {
                if (wheel.indexOf(c) != -1) {
                    error = true;
                }
                wheel = wheel.replace(first, c); //~ storing
            } else if (first != c) {
                error = true;
            }
        }

        System.out.println(error ? "!" : wheel);
    }
}
//~ storing: The letter replaces every question mark.
//~ turning: The wheel is rotated the wrong way.
//~ false: reading sizing clash duplicate unset
