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
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());

        String[] wheel = new String[n];
        Arrays.fill(wheel, "?");
        HashSet<String> used = new HashSet<>();

        int idx = 0;
        while (k-- > 0) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            String letter = st.nextToken();

            idx = (idx + s) % n;

            if (wheel[idx] == "?") {
                if (!used.add(letter)) {
                    System.out.println("!");
                    return;
                }
                wheel[idx] = letter;
            } else if (wheel[idx] != letter) { //~ clash
                System.out.println("!");
                return;
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            sb.append(wheel[(idx - i + n) % n]);
        }
        System.out.println(sb);
    }
}
//~ clash: The strings are compared with != instead of equals, so a revisit with the same letter is rejected.
//~ false: reading sizing turning storing duplicate printing unset
