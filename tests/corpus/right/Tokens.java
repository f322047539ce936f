import java.io.*;
import java.util.*;

public class Tokens {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());
        char[] wheel = new char[N];
        Arrays.fill(wheel, '?');
        boolean[] check = new boolean[26];
        int index = 0;
        for (int i = 0; i < K; i++) {
            st = new StringTokenizer(br.readLine());
            int S = Integer.parseInt(st.nextToken());
            char c = st.nextToken().charAt(0);
            index = (index + S) % N;
            if (wheel[index] == '?' && !check[c - 'A']) {
                wheel[index] = c;
                check[c - 'A'] = true;
            } else if (wheel[index] != c) {
                System.out.println("!");
                return;
            }
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < N; i++) {
            sb.append(wheel[(index - i + N) % N]);
        }
        System.out.println(sb);
    }
}
//~ right
