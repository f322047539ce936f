import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int K = sc.nextInt();

        String[] w = new String[N];
        int p = 0;
        Set<String> used = new HashSet<>();
        while (K-- > 0) {
            int step = sc.nextInt();
            String alpha = sc.next();
            p = (p + step) % N;
            if (w[p] == null && used.add(alpha)) {
                w[p] = alpha;
            } else if (w[p] != alpha) {  //~ clash
                System.out.println("!");
                return;
            }
        }
        for (int i = 0; i < N; i++) {
            String x = w[(p - i + N) % N];
            System.out.print(x == null ? "?" : x);
        }
    }
}
//~ clash: Equal strings are compared by identity, so a revisit is rejected.
//~ false: reading sizing turning storing duplicate printing unset
