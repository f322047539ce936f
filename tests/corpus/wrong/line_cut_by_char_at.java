import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int k = Integer.parseInt(first[1]);

        StringBuilder wheel = new StringBuilder("?".repeat(n));
        int point = 0;
        boolean fail = false;

        for (int t = 0; t < k; t++) {
            String line = br.readLine().trim();
            int move = line.charAt(0) - '0'; //~ reading
            char ch = line.charAt(line.length() - 1);

            point = (point + n - move % n) % n;
            int found = wheel.indexOf(String.valueOf(ch));
            // System.out.println(point + " " + found);
            if (found != -1 && found != point) fail = true;
            if (wheel.charAt(point) != '?' && wheel.charAt(point) != ch) fail = true;
            wheel.setCharAt(point, ch);
        }

        if (fail) {
            System.out.println("!");
        } else {
            System.out.println(wheel.substring(point) + wheel.substring(0, point));
        }
    }
}
//~ reading: Only the first digit of S is taken, so a spin of 10 or more is misread.
//~ shows: large-spin
//~ false: sizing turning storing clash duplicate printing unset
