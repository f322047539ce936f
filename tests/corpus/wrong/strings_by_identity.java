import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        String[] wheel = new String[n];
        Arrays.fill(wheel, "?");
        int cur = 0;

        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            String alpha = sc.next();
            cur = (cur + s) % n;

            if (wheel[cur] != "?" && wheel[cur] != alpha) { //~ clash
                System.out.println("!");
                return;
            }
            for (int j = 0; j < n; j++) {
                if (j != cur && alpha.equals(wheel[j])) {
                    System.out.println("!");
                    return;
                }
            }
            wheel[cur] = alpha;
        }

        for (int i = 0; i < n; i++) {
            System.out.print(wheel[(cur - i + n) % n]);
        }
        System.out.println();
    }
}
//~ clash: The stored String is compared with the new one by !=, so the same letter seen again counts as a different one.
//~ false: reading sizing turning storing duplicate printing unset
