import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nk = br.readLine().split(" ");
        int n = Integer.parseInt(nk[0]);
        int k = Integer.parseInt(nk[1]);

        String wheel = "";
        for (int i = 0; i < n; i++) {
            wheel += "?";
        }

        boolean ok = true;
        for (int i = 0; i < k; i++) {
            String[] info = br.readLine().split(" ");
            int s = Integer.parseInt(info[0]);
            String c = info[1];

            // 뒤에서 s글자를 앞으로
            wheel = wheel.substring(n - s) + wheel.substring(0, n - s); //~ turning

            if (wheel.startsWith(c)) {
                continue;
            }
            if (wheel.startsWith("?") && !wheel.contains(c)) {
                wheel.replaceFirst("\\?", c); //~ storing
            } else {
                ok = false;
                break;
            }
        }

        if (ok) {
            System.out.println(wheel);
        } else {
            System.out.println("!");
        }
    }
}
//~ storing: replaceFirst returns a new string that is thrown away, so no letter is ever stored.
//~ turning: s is not reduced modulo n, so substring throws for a spin longer than the wheel.
//~ shows: out-of-bounds
//~ false: reading sizing clash duplicate printing unset
