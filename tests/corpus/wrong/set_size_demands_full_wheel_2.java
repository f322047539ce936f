import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int N = Integer.parseInt(st.nextToken());
		int K = Integer.parseInt(st.nextToken());

		char[] w = new char[N];
		Arrays.fill(w, '?');
		int p = 0;
		while (K-- > 0) {
			String[] in = br.readLine().split(" ");
			p = (p + Integer.parseInt(in[0])) % N;
			char alpha = in[1].charAt(0);
			if (w[p] != '?' && w[p] != alpha) {
				System.out.println("!");
				return;
			}
			w[p] = alpha;
		}
		Set<Character> set = new HashSet<>();
		for (char alpha : w) set.add(alpha);  //~ duplicate
		if (set.size() != N) {  //~ duplicate
			System.out.println("!");
			return;
		}
		for (int i = 0; i < N; i++) System.out.print(w[(p + N - i) % N]);
	}
}
//~ duplicate: Two unknown cells count as a repeated letter.
//~ false: reading sizing turning storing clash printing unset
