import java.util.*;
public class NoMain {
    static void solve() { //~ reading
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), pos = 0;
        String[] wheel = new String[n];
        Arrays.fill(wheel, "?");
        boolean bad = false;
        for (int i = 0; i < k; i++) {
            pos = (pos + in.nextInt()) % n;
            String c = in.next();
            if (!wheel[pos].equals("?") && !wheel[pos].equals(c)) bad = true;
            for (int j = 0; j < n; j++) if (j != pos && wheel[j].equals(c)) bad = true;
            wheel[pos] = c;
        }
        if (bad) System.out.println("!");
        else for (int i = 0; i < n; i++) System.out.print(wheel[(pos - i + n) % n]);
    }
}
//~ reading: There is no `main`, so nothing runs.
//~ shows: no-main
//~ false: sizing turning storing clash duplicate printing unset
//~ known: line
