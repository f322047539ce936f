import java.io.*;
import java.util.*;

public class Main {
    static boolean unique(char[] w) {
        for (int i = 0; i < w.length; i++) {
            if (w[i] == '?') continue;
            if (w[i] == w[(i + 1) % w.length]) return false; //~ duplicate
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        char[] w = new char[n];
        Arrays.fill(w, '?');

        int p = 0;
        boolean ok = true;
        while (k-- > 0) {
            st = new StringTokenizer(br.readLine());
            p = (p + Integer.parseInt(st.nextToken())) % n;
            char c = st.nextToken().charAt(0);
            if (w[p] == '?') w[p] = c;
            else if (w[p] != c) ok = false;
        }

        if (ok && unique(w)) {
            for (int i = p; i >= 0; i--) bw.write(w[i]);
            for (int i = n - 1; i > p; i--) bw.write(w[i]);
        } else {
            bw.write("!");
        }
        bw.flush();
        bw.close();
    }
}
//~ duplicate: Each letter is compared only with the next cell, so equal letters further apart pass.
//~ false: reading sizing turning storing clash printing unset
