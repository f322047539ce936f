import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();

        char[] w = new char[n];
        Arrays.fill(w, '?');
        while (k-- > 0) {
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            char[] next = new char[n];
            for (int i = 0; i < n; i++) next[(i + s) % n] = w[i];
            w = next;
            if (w[0] != c && (w[0] != '?' || new String(w).indexOf(c) >= 0)) {
                System.out.println("!");
                return;
            }
            w[0] = c;
        }
        System.out.println(w.toString());  //~ printing
    }
}
//~ printing: An array's toString does not give its letters.
//~ false: reading sizing turning storing clash duplicate unset
//~ varies
