import java.util.*;

public class Main {
	static int n, k;
	static char[] circle;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		k = sc.nextInt();

		circle = new char[n];
		for (int i = 0; i < n; i++) {
			circle[i] = '?';
		}

		int arrow = 0;
		boolean ok = true;
		for (int i = 0; i < k; i++) {
			int s = sc.nextInt();
			char c = sc.next().charAt(0);
			arrow = Math.floorMod(arrow - s, n);

			if (circle[arrow] == c) {
				continue;
			}
			if (circle[arrow] != '?') {
				ok = false;
			} else if (Arrays.asList(circle).contains(c)) { //~ duplicate
				ok = false;
			} else {
				circle[arrow] = c;
			}
		}

		if (ok) {
			String str = new String(circle);
			System.out.println(str.substring(arrow) + str.substring(0, arrow));
		} else {
			System.out.println("!");
		}
		sc.close();
	}
}
//~ duplicate: Arrays.asList of a char array is a list holding that one array, so contains never finds a letter.
//~ false: reading sizing turning storing clash printing unset
