import java.io.*;
import java.util.*;

public class Main {
    static int N, K;
    static int[] place = new int[26];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        char[] board = new char[N];
        Arrays.fill(board, '?');
        Arrays.fill(place, -1);

        int now = 0;
        for (int t = 0; t < K; t++) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            char c = st.nextToken().charAt(0);
            now = (now - s + N) % N; //~ turning

            if (board[now] != '?' && board[now] != c) {
                System.out.println("!");
                return;
            }
            if (place[c - 'A'] >= 0 && place[c - 'A'] != now) {
                System.out.println("!");
                return;
            }
            board[now] = c;
            place[c - 'A'] = now;
        }

        char[] answer = new char[N];
        for (int i = 0; i < N; i++) {
            answer[i] = board[(now + i) % N];
        }
        System.out.println(Arrays.toString(answer)); //~ printing
    }
}
//~ turning: Adding one lap is not enough for a long spin, so the index is negative.
//~ printing: The answer has brackets and commas.
//~ false: reading sizing storing clash duplicate unset
