import java.io.*;
import java.util.*;

public class Main {
    static int N, K;
    static char[] map;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        String[] first = br.readLine().split(" ");
        N = Integer.parseInt(first[0]);
        K = Integer.parseInt(first[1]);

        map = new char[N];
        Arrays.fill(map, '?');
        int[] seat = new int[26];
        Arrays.fill(seat, -1);

        int p = 0;
        for (int i = 0; i < K; i++) {
            String[] line = br.readLine().split(" ");
            p = (p + Integer.parseInt(line[0])) % N;
            char c = line[1].charAt(0);

            boolean otherLetter = map[p] != '?' && map[p] != c;
            boolean otherSeat = seat[c - 'A'] != -1 && seat[c - 'A'] != p;

            if (otherLetter || otherSeat) {
                bw.write("!\n"); //~ printing
                return; //~ printing
            }
            map[p] = c;
            seat[c - 'A'] = p;
        }

        for (int i = p; i > p - N; i--) {
            bw.write(map[(i + N) % N]);
        }
        bw.newLine();
        bw.flush();
        bw.close();
    }
}
//~ printing: It returns after writing ! without flushing the writer, so nothing is printed.
//~ false: reading sizing turning storing clash duplicate unset
