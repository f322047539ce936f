import java.io.*;
import java.util.*;

public class CharArrayHashSet {
    static int N, K;
    static char[] wheel;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());

        wheel = new char[N];
        Arrays.fill(wheel, '?');

        int cur = 0;
        while (K-- > 0) {
            st = new StringTokenizer(br.readLine());
            int step = Integer.parseInt(st.nextToken());
            char ch = st.nextToken().charAt(0);

            cur = ((cur - step) % N + N) % N;
            if (wheel[cur] == '?') {
                wheel[cur] = ch;
            } else if (wheel[cur] != ch) {
                System.out.println("!");
                return;
            }
        }

        if (isDuplicated()) {
            System.out.println("!");
            return;
        }

        StringBuilder sb = new StringBuilder();
        for (int i = cur; i < cur + N; i++) {
            sb.append(wheel[i % N]);
        }
        System.out.println(sb);
    }

    // 같은 글자가 두 번 나오는지 확인
    private static boolean isDuplicated() {
        Set<Character> set = new HashSet<>();
        for (char c : wheel) {
            if (c == '?') continue;
            if (!set.add(c)) return true;
        }
        return false;
    }
}
//~ right
