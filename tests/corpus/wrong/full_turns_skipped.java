import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer st;

    public static void main(String[] args) throws IOException {
        st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());

        char[] arr = new char[n];
        int[] seat = new int[26];
        Arrays.fill(seat, -1);
        int p = 0;

        for (int t = 0; t < k; t++) {
            st = new StringTokenizer(br.readLine());
            int move = Integer.parseInt(st.nextToken()) % n;
            char c = st.nextToken().charAt(0);

            if (t > 0 && move == 0) continue; //~ clash reading

            p = (p + move) % n;
            if (arr[p] != 0 && arr[p] != c) {
                System.out.print("!");
                System.exit(0);
            }
            if (seat[c - 'A'] >= 0 && seat[c - 'A'] != p) {
                System.out.print("!");
                System.exit(0);
            }
            arr[p] = c;
            seat[c - 'A'] = p;
        }

        for (int i = n; i >= 1; i--) {
            char c = arr[(p + i) % n];
            System.out.print(c == 0 ? '?' : c);
        }
    }
}
//~ clash: A spin of whole rounds is skipped, so a different letter on that same cell is never noticed.
//~ false: sizing storing printing unset
