import java.util.*;
public class StringIdentity {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), pos = 0;
        String[] wheel = new String[n];
        Arrays.fill(wheel, "?");
        boolean bad = false;
        for (int i = 0; i < k; i++) {
            pos = (pos + in.nextInt()) % n;
            String c = in.next();
            if (wheel[pos] != "?" && wheel[pos] != c) bad = true; //~ clash
            for (int j = 0; j < n; j++) if (j != pos && wheel[j] == c) bad = true; //~ duplicate
            wheel[pos] = c;
        }
        if (bad) System.out.println("!");
        else for (int i = 0; i < n; i++) System.out.print(wheel[(pos - i + n) % n]);
    }
}
//~ clash: Strings are compared with `!=`.
//~ duplicate: Strings are compared with `==`.
//~ shows: string-identity
//~ false: reading sizing turning storing printing unset
