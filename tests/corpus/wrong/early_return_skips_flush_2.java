import java.io.*;
import java.util.*;

public class Main {
    static char[] wheel;
    static int n, k;

    static boolean elsewhere(char c, int pos) {
        for (int i = 0; i < n; i++) {
            if (i != pos && wheel[i] == c) return true;
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        String[] line = br.readLine().split(" ");
        n = Integer.parseInt(line[0]);
        k = Integer.parseInt(line[1]);
        wheel = new char[n];
        Arrays.fill(wheel, '?');

        int pos = 0;
        for (int i = 0; i < k; i++) {
            line = br.readLine().split(" ");
            int s = Integer.parseInt(line[0]);
            char c = line[1].charAt(0);
            pos = Math.floorMod(pos - s, n);
            if ((wheel[pos] != '?' && wheel[pos] != c) || elsewhere(c, pos)) {
                bw.write("!"); //~ printing
                return; //~ printing
            }
            wheel[pos] = c;
        }

        for (int i = 0; i < n; i++) {
            bw.write(wheel[(pos + i) % n]);
        }
        bw.newLine();
        bw.flush();
        bw.close();
    }
}
//~ printing: The exclamation mark is never flushed.
//~ false: reading sizing turning storing unset
