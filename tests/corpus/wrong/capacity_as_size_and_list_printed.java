import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int k = sc.nextInt();

		ArrayList<Character> w = new ArrayList<>(n);  //~ sizing
		for (int i = 0; i < w.size(); i++) {  //~ sizing
			w.add('?');
		}
		for (int i = 0; i < k; i++) {
			int s = sc.nextInt();
			char c = sc.next().charAt(0);
			Collections.rotate(w, s);
			char now = w.get(0);
			if (now != '?' && now != c) {
				System.out.println("!");
				return;
			}
			w.set(0, c);
			if (Collections.frequency(w, c) > 1) {
				System.out.println("!");
				return;
			}
		}
		System.out.println(w);  //~ printing
	}
}
//~ sizing: The list starts empty and no cell is added.
//~ printing: The list is printed with brackets and commas.
//~ shows: out-of-bounds
//~ false: reading turning storing clash duplicate unset
