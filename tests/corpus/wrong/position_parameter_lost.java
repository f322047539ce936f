import java.io.*;
import java.util.*;

public class Main {
    static int N, K;
    static char[] arr;

    static boolean spin(int pos, int s, char c) { //~ turning
        pos = Math.floorMod(pos - s, N); //~ turning
        if (arr[pos] == c) return true;
        if (arr[pos] != '?') return false;
        for (char x : arr) {
            if (x == c) return false;
        }
        arr[pos] = c;
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        arr = new char[N];
        Arrays.fill(arr, '?');

        int pos = 0;
        while (K-- > 0) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            char c = st.nextToken().charAt(0);
            if (!spin(pos, s, c)) { //~ turning
                System.out.println("!");
                return;
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < N; i++) sb.append(arr[(pos + i) % N]);
        System.out.println(sb);
    }
}
//~ turning: The helper moves only its own copy of pos, so every spin starts again from cell 0.
//~ false: reading sizing storing clash duplicate unset
