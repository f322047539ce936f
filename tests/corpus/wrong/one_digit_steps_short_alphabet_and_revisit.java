import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nk = br.readLine().split(" ");
        int n = Integer.parseInt(nk[0]);
        int k = Integer.parseInt(nk[1]);

        char[] wheel = new char[n];
        int[] alphabet = new int['Z' - 'A']; //~ sizing duplicate
        for (int i = 0; i < n; i++) {
            wheel[i] = '?';
        }

        int index = 0;
        for (int i = 0; i < k; i++) {
            String line = br.readLine();
            int s = line.charAt(0) - '0'; //~ reading
            char c = line.charAt(line.length() - 1);
            index = (index + s) % n;

            if (wheel[index] != '?') { //~ clash
                System.out.println("!");
                return;
            }
            wheel[index] = c;
        }

        String result = "";
        for (int i = 0; i < n; i++) {
            char c = wheel[(index + n - i) % n];
            if (c != '?' && ++alphabet[c - 'A'] > 1) {
                System.out.println("!");
                return;
            }
            result += c;
        }
        System.out.println(result);
    }
}
//~ reading: Only the first digit of the count is read.
//~ sizing: The letter table has no room for Z.
//~ clash: A revisit with the same letter is rejected.
//~ shows: large-spin
//~ false: turning storing printing unset
