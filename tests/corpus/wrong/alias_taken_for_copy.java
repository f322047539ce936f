import java.util.*;
import java.io.*;

public class Main {
    static int N, K;
    static char[] map;
    static boolean[] visited = new boolean[26];

    static void rotate(int s) {
        char[] copy = map; //~ turning
        for (int i = 0; i < N; i++) {
            map[(i + s) % N] = copy[i]; //~ turning
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());

        map = new char[N];
        Arrays.fill(map, '?');

        for (int tc = 0; tc < K; tc++) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            char c = st.nextToken().charAt(0);

            rotate(s);

            if (visited[c - 'A']) { //~ clash duplicate
                System.out.println("!");
                return;
            }
            if (map[0] != '?' && map[0] != c) {
                System.out.println("!");
                return;
            }
            visited[c - 'A'] = true;
            map[0] = c;
        }

        System.out.println(map);
    }
}
//~ turning: copy is the same array as map, so the rotation overwrites cells before it has read them.
//~ clash: Any letter seen before is rejected, even on its own cell.
//~ false: reading sizing storing printing unset
