import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nk = br.readLine().split(" ");
        int n = Integer.parseInt(nk[0]);
        int k = Integer.parseInt(nk[1]);

        char[] rul = new char[n];
        Arrays.fill(rul, '?');
        List<Character> history = new ArrayList<>();
        int loc = 0;

        for (int i = 0; i < k; i++) {
            String[] input = br.readLine().split(" ");
            int s = Integer.parseInt(input[0]);
            char c = input[1].charAt(0);

            loc -= s; //~ turning
            if (loc < 0) loc += n; //~ turning

            boolean other = rul[loc] != '?' && rul[loc] != c;
            if (other || history.contains(c)) { //~ duplicate clash
                System.out.println("!"); //~ printing
                break; //~ printing
            }
            rul[loc] = c;
            history.add(c);
        }

        for (int i = 0; i < n; i++) { //~ printing
            System.out.print(rul[(loc + i) % n]);
        }
    }
}
//~ turning: N is added only once, so a long spin leaves the position negative.
//~ clash: Any letter seen before is rejected, even when it is seen again in its own cell.
//~ printing: After ! the break only leaves the loop, and the wheel is printed too.
//~ false: reading sizing storing unset
