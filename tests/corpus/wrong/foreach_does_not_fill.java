import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int K = sc.nextInt();

        char[] w = new char[N];
        for (char x : w) {  //~ sizing
            x = '?';  //~ sizing
        }
        boolean[] used = new boolean[26];
        int p = 0;
        while (K-- > 0) {
            int step = sc.nextInt();
            char alpha = sc.next().charAt(0);
            p = Math.floorMod(p - step, N);
            if (w[p] == alpha) continue;
            if (w[p] != '?' || used[alpha - 'A']) {
                System.out.println("!");
                return;
            }
            used[alpha - 'A'] = true;
            w[p] = alpha;
        }
        for (int i = 0; i < N; i++) System.out.print(w[(p + i) % N]);
    }
}
//~ sizing: Assigning to the loop variable does not fill the array.
//~ false: reading turning storing clash duplicate printing unset
