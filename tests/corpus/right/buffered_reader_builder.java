import java.io.*;
import java.util.*;

public class Main {
    static int N, K, idx;
    static char[] wheel = new char[26];

    static boolean check() {
        Set<Character> set = new HashSet<>();
        for (char c : wheel) {
            if (c == '\0') continue;
            if (!set.add(c)) return false;
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());

        boolean flag = true;
        while (K-- > 0) {
            st = new StringTokenizer(br.readLine());
            idx += Integer.parseInt(st.nextToken());
            char c = st.nextToken().charAt(0);
            if (wheel[idx % N] != 0 && wheel[idx % N] != c) flag = false;
            wheel[idx % N] = c;
        }

        if (!flag || !check()) {
            System.out.println("!");
            return;
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= N; i++) {
            char c = wheel[(idx + i) % N];
            sb.append(c == 0 ? '?' : c);
        }
        System.out.println(sb.reverse());
    }
}
//~ right: static fields, a growing position, oversized array, builder reversed
