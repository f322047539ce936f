import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] nk = reader.readLine().split(" ");
        int n = Integer.parseInt(nk[0]);
        int k = Integer.parseInt(nk[1]);

        StringBuilder sb = new StringBuilder("?".repeat(n));
        boolean error = false;

        for (int i = 0; i < k; i++) {
            String[] line = reader.readLine().split(" ");
            int s = Integer.parseInt(line[0]);
            char c = line[1].charAt(0);

            int pointer = 0; //~ turning
            pointer = (pointer + s) % n; //~ turning

            if (sb.charAt(pointer) != '?' && sb.charAt(pointer) != c) {
                error = true;
            }
            sb.setCharAt(pointer, c);
        }

        for (char c = 'A'; c <= 'Z'; c++) {
            String t = String.valueOf(c);
            if (sb.indexOf(t) != sb.lastIndexOf(t)) {
                error = true;
            }
        }

        if (error) {
            System.out.println("!");
        } else {
            System.out.println(sb.reverse()); //~ printing
        }
    }
}
//~ turning: The pointer is declared inside the loop and starts from 0 on every spin.
//~ printing: The output always starts at the last cell of the string, not at the cell of the last spin.
//~ false: reading sizing storing clash duplicate unset
