import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());

        Deque<Character> dq = new ArrayDeque<>();
        for (int i = 0; i < n; i++) dq.offer('?');

        for (int i = 0; i < k; i++) {
            st = new StringTokenizer(br.readLine());
            int s = Integer.parseInt(st.nextToken());
            char c = st.nextToken().charAt(0);
            for (int j = 0; j < s; j++) {
                dq.addFirst(dq.pollLast());
            }
            char old = dq.pollFirst();
            if (old != '?' && old != c) {
                System.out.println("!");
                return;
            }
            dq.addFirst(c);
        }

        HashSet<Character> kinds = new HashSet<>(dq); //~ duplicate
        if (kinds.size() != n) { //~ duplicate
            System.out.println("!");
            return;
        }

        StringBuilder sb = new StringBuilder();
        while (!dq.isEmpty()) sb.append(dq.pollFirst());
        System.out.println(sb.toString());
    }
}
//~ duplicate: Two unknown cells count as a repeated letter.
//~ false: reading sizing turning storing clash printing unset
