import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		// BOJ 2840
		Scanner scan = new Scanner(System.in);
		int N = scan.nextInt();
		int K = scan.nextInt();

		String w = "";
		for (int i = 0; i < N; i++) {
			w += "?";
		}

		for (int i = 0; i < K; i++) {
			int S = scan.nextInt();
			String a = scan.next();

			for (int j = 0; j < S; j++) {
				int last = w.length() - 1;
				w = w.charAt(last) + w.substring(0, last);
			}

			if (w.startsWith(a)) {
				continue;
			}
			if (!w.startsWith("?")) {
				w = "!";
				break;
			}
			if (w.contains(a)) {
				w = "!";
				break;
			}
			w.replaceFirst("\\?", a); //~ storing
		}

		System.out.println(w);
	}
}
//~ storing: replaceFirst returns a new string that is thrown away, so no letter is ever stored.
//~ false: reading sizing turning clash duplicate printing unset
