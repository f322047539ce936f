import java.io.*;
import java.util.*;

public class Main {

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		int N = Integer.parseInt(st.nextToken());
		int K = Integer.parseInt(st.nextToken());

		Map<Integer, Character> paper = new LinkedHashMap<>(); //~ reading
		for (int i = 0; i < K; i++) {
			st = new StringTokenizer(br.readLine(), " ");
			int s = Integer.parseInt(st.nextToken());
			paper.put(s, st.nextToken().charAt(0)); //~ reading
		}

		char[] w = new char[N];
		Arrays.fill(w, '?');
		int cur = 0;
		boolean flag = true;

		for (int s : paper.keySet()) {
			cur = (cur + N - s % N) % N;
			char c = paper.get(s);
			if (w[cur] != '?' && w[cur] != c) flag = false;
			w[cur] = c;
		}

		Set<Character> set = new HashSet<>();
		for (char c : w) {
			if (set.contains(c)) flag = false; //~ duplicate
			set.add(c); //~ duplicate
		}

		if (flag) {
			for (int i = 0; i < N; i++) System.out.print(w[(cur + i) % N]);
			System.out.println();
		} else {
			System.out.println("!");
		}
	}
}
//~ reading: The log is kept in a map keyed by S, so spins with the same S replace each other.
//~ duplicate: Question marks are put in the set too and count as repeated letters.
//~ false: sizing turning storing clash printing unset
