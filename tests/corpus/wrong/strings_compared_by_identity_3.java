import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        String[] wheel = new String[n];
        Arrays.fill(wheel, "?");
        Set<String> used = new HashSet<>();
        int idx = 0;

        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            String c = sc.next();
            idx = (idx + s) % n;
            if (wheel[idx] == "?") {
                if (!used.add(c)) {
                    System.out.println("!");
                    return;
                }
                wheel[idx] = c;
            } else if (wheel[idx] != c) { //~ clash
                System.out.println("!");
                return;
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            sb.append(wheel[(idx - i + n) % n]);
        }
        System.out.println(sb);
        sc.close();
    }
}
//~ clash: Strings are compared by identity, so a revisit is rejected.
//~ false: reading sizing turning storing duplicate printing unset
