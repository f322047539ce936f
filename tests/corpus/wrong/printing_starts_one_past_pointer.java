import java.io.*;
import java.util.*;

public class Main {

    static boolean valid(List<Character> list) {
        for (char c : list) {
            if (c != '?' && Collections.frequency(list, c) > 1) {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer token = new StringTokenizer(reader.readLine());
        int n = Integer.parseInt(token.nextToken());
        int k = Integer.parseInt(token.nextToken());

        List<Character> list = new ArrayList<>(Collections.nCopies(n, '?'));
        int now = 0;
        boolean crash = false;

        for (int i = 0; i < k; i++) {
            token = new StringTokenizer(reader.readLine());
            now = (now + Integer.parseInt(token.nextToken())) % n;
            char c = token.nextToken().charAt(0);

            if (list.get(now) != '?' && list.get(now) != c) {
                crash = true;
            }
            list.set(now, c);
        }

        if (crash || !valid(list)) {
            System.out.println("!");
            return;
        }

        // 모은 다음 뒤집기
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) { //~ printing
            sb.append(list.get((now + i) % n)); //~ printing
        }
        System.out.println(sb.reverse()); //~ printing
    }
}
//~ printing: It collects from the pointer and then reverses everything, so the pointer's cell comes last instead of first.
//~ false: reading sizing turning storing clash duplicate unset
