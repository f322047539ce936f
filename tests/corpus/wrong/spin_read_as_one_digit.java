import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int n = Integer.parseInt(st.nextToken());
		int k = Integer.parseInt(st.nextToken());

		List<Character> w = new ArrayList<>(Collections.nCopies(n, '?'));
		for (int i = 0; i < k; i++) {
			String line = br.readLine();
			int s = line.charAt(0) - '0';  //~ reading
			char c = line.charAt(2);  //~ reading
			Collections.rotate(w, s);
			if (w.get(0) == c) continue;
			if (w.get(0) != '?' || w.contains(c)) {
				System.out.println("!");
				return;
			}
			w.set(0, c);
		}
		for (char c : w) System.out.print(c);
	}
}
//~ reading: The spin is assumed to have one digit.
//~ false: sizing turning storing clash duplicate printing unset
