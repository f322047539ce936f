import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int K = sc.nextInt();

        char[] ans = new char[N];
        Arrays.fill(ans, '?');
        int idx = 0;
        int flag = 0;

        for (int i = 0; i < N && sc.hasNext(); i++) { //~ reading
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            idx = Math.floorMod(idx - s, N);
            ans[idx] = c; //~ clash

            if (ans[idx] != '?' && ans[idx] != c) { //~ clash
                flag = 1;
            }
            for (int j = 0; j < N; j++) {
                if (j != idx && ans[j] == c) flag = 1;
            }
        }

        if (flag == 1) {
            System.out.println("!");
        } else {
            System.out.println(new String(ans)); //~ printing
        }
    }
}
//~ reading: It plays at most N spins instead of K.
//~ clash: The letter is stored before the cell is tested, so a clash is never seen.
//~ printing: The wheel is printed from cell 0, not from the pointer.
//~ false: sizing turning duplicate unset
