import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();

        Map<Character, Integer> place = new HashMap<>();
        int p = 0;
        while (k-- > 0) {
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            p = (p + s) % n;
            if (place.containsKey(c) && place.get(c) != p) {  //~ clash
                System.out.println("!");
                return;
            }
            place.put(c, p);  //~ clash
        }
        char[] out = new char[n];
        Arrays.fill(out, '?');
        for (char c : place.keySet()) {
            out[(p - place.get(c) + n) % n] = c;  //~ clash
        }
        System.out.println(out);
    }
}
//~ clash: Two letters may share a cell.
//~ false: reading sizing turning storing duplicate printing unset
