import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();

        String w = "";
        for (int i = 0; i < n; i++) w += "?";
        boolean ok = true;
        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            int cut = n - s % n;
            w = w.substring(cut) + w.substring(0, cut);
            if (w.charAt(0) == '?') {  //~ duplicate
                w.replaceFirst("[?]", "" + c);  //~ storing duplicate
            } else if (w.charAt(0) != c) {
                ok = false;
            }
        }
        System.out.println(ok ? w : "!");  //~ duplicate
    }
}
//~ storing: The changed string is thrown away.
//~ duplicate: One letter may be in two cells.
//~ false: reading sizing turning clash printing unset
