import java.io.*;
import java.util.*;

public class Main {

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        String[] first = br.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int k = Integer.parseInt(first[1]);

        Deque<Character> dq = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            dq.add('?');
        }

        for (int i = 0; i < k; i++) {
            String[] in = br.readLine().split(" ");
            int cnt = Integer.parseInt(in[0]);
            char ch = in[1].charAt(0);

            for (int j = 0; j < cnt; j++) {
                dq.addFirst(dq.pollLast());
            }

            char top = dq.pollFirst();
            // 다른 글자가 있거나 이미 쓴 글자
            if ((top != '?' && top != ch) || dq.contains(ch)) {
                bw.write("!"); //~ printing
                return; //~ printing
            }
            dq.addFirst(ch);
        }

        for (char c : dq) {
            bw.write(c);
        }
        bw.newLine();
        bw.flush();
        bw.close();
    }
}
//~ printing: It returns after writing ! without flushing the writer, so nothing is printed.
//~ false: reading sizing turning storing clash duplicate unset
