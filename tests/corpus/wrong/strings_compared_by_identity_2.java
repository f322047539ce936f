import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.HashSet;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());

        String[] wheel = new String[N];
        Arrays.fill(wheel, "?");
        HashSet<String> used = new HashSet<>();
        int idx = 0;

        while (K-- > 0) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            String word = st.nextToken();
            idx = (idx + s) % N;

            if (wheel[idx] == "?") {
                if (!used.add(word)) {
                    System.out.println("!");
                    return;
                }
                wheel[idx] = word;
            } else if (wheel[idx] != word) { //~ clash
                System.out.println("!");
                return;
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < N; i++) {
            sb.append(wheel[(idx - i + N) % N]);
        }
        System.out.println(sb);
    }
}
//~ clash: The strings are compared with != and not equals, so a revisit with the same letter is rejected.
//~ false: reading sizing turning storing duplicate printing unset
