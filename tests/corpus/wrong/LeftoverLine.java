import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), at = 0;  //~ reading
        char[] ring = "?".repeat(n).toCharArray();
        while (k-- > 0) {
            String[] row = in.nextLine().split(" ");  //~ reading
            at = Math.floorMod(at - Integer.parseInt(row[0]), n);
            char c = row[1].charAt(0);
            if (ring[at] != c && (ring[at] != '?' || new String(ring).indexOf(c) >= 0)) {
                System.out.println("!");
                return;
            }
            ring[at] = c;
        }
        for (int i = 0; i < n; i++) System.out.print(ring[(at + i) % n]);
    }
}
//~ reading: The rest of the first line is taken for a spin.
//~ false: sizing turning storing clash duplicate printing unset
