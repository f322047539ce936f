import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int k = sc.nextInt();

		char[] w = new char[n];
		Arrays.fill(w, '?');
		int p = 0;
		for (int i = 0; i < k; i++) {
			int s = sc.nextInt();
			char c = sc.next().charAt(0);
			p -= s;
			if (p < 0) p += n;  //~ turning
			if (w[p] == '?') {
				if (Arrays.asList(w).contains(c)) {  //~ duplicate
					System.out.println("!");
					return;
				}
				w[p] = c;
			} else if (w[p] != c) {
				System.out.println("!");
				return;
			}
		}
		String t = new String(w);
		System.out.println(t.substring(p) + t.substring(0, p));
	}
}
//~ turning: A long spin leaves the position negative.
//~ duplicate: The list holds the whole array, so no letter is found.
//~ shows: large-spin
//~ false: reading sizing storing clash printing unset
