import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();

        char[] w = new char[n];
        Set<Character> seen = new HashSet<>();
        int p = 0;
        for (int i = 0; i < k; i++) {
            String[] part = sc.nextLine().split(" ");  //~ reading
            int s = Integer.parseInt(part[0]);
            char c = part[1].charAt(0);
            p = (p + s) % n;
            if (w[p] != 0) {  //~ clash
                System.out.println("!");
                return;
            }
            if (!seen.add(c)) {
                System.out.println("!");
                return;
            }
            w[p] = c;
        }
        for (int i = 0; i < n; i++) {
            char c = w[(p - i + n) % n];
            System.out.print(c == 0 ? '?' : c);
        }
    }
}
//~ reading: The rest of the first line is read as a spin.
//~ clash: A revisit is rejected.
//~ shows: crash
//~ false: sizing turning storing printing unset
