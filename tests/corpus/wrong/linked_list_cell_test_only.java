import java.util.LinkedList;
import java.util.Scanner;

public class Main {

	static LinkedList<Character> wheel = new LinkedList<>();

	// 시계방향 회전
	static void spin(int count) {
		for (int i = 0; i < count; i++) {
			wheel.addFirst(wheel.removeLast());
		}
	}

	public static void main(String[] args) {
		// BOJ 2840
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int K = sc.nextInt();

		for (int i = 0; i < N; i++) {
			wheel.add('?');
		}

		boolean isLucky = true;
		for (int i = 0; i < K; i++) {
			int S = sc.nextInt();
			char ch = sc.next().charAt(0);

			spin(S);
			char top = wheel.getFirst();

			if (top != '?' && top != ch) { //~ duplicate
				isLucky = false;
				break;
			}
			wheel.set(0, ch); //~ duplicate
		}

		if (isLucky) {
			for (char c : wheel) {
				System.out.print(c);
			}
			System.out.println();
		} else {
			System.out.println("!");
		}
		sc.close();
	}
}
//~ duplicate: Only the cell under the pointer is checked, so one letter may end up in two cells.
//~ false: reading sizing turning storing clash printing unset
