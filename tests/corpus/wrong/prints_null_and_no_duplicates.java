import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());

        String[] wheel = new String[n];
        int idx = 0;
        for (int i = 0; i < k; i++) {
            st = new StringTokenizer(br.readLine());
            idx = (idx + Integer.parseInt(st.nextToken())) % n;
            String c = st.nextToken();
            if (wheel[idx] != null && !wheel[idx].equals(c)) {  //~ duplicate
                System.out.println("!");
                return;
            }
            wheel[idx] = c;  //~ duplicate
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            sb.append(wheel[(idx - i + n) % n]);  //~ printing
        }
        System.out.println(sb);
    }
}
//~ duplicate: One letter may be in two cells.
//~ printing: Unknown cells are printed as null.
//~ false: reading turning storing clash unset
