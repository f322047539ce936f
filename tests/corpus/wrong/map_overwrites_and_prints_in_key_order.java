import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int k = Integer.parseInt(first[1]);

        Map<Integer, String> map = new HashMap<>();
        int key = 0;
        boolean fail = false;

        for (int i = 0; i < k; i++) {
            String[] input = br.readLine().split(" ");
            int s = Integer.parseInt(input[0]);
            String c = input[1];
            key = key - s;
            while (key < 0) key += n;

            if (map.containsValue(c) && !c.equals(map.get(key))) {
                fail = true;
            }
            map.put(key, c); //~ clash
        }

        if (fail) {
            System.out.println("!");
            return;
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) { //~ printing
            sb.append(map.getOrDefault(i, "?")); //~ printing
        }
        System.out.println(sb);
    }
}
//~ clash: A new letter overwrites a filled cell.
//~ printing: Printing starts at cell zero, not at the arrow.
//~ false: reading sizing turning duplicate unset
