import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

/*
 * 2840 행운의 바퀴
 * 덱 사용
 */
public class Main {
	static Deque<Character> dq = new ArrayDeque<>();

	static boolean spin(int S, char c) {
		for (int i = 0; i < S; i++) {
			dq.addFirst(dq.pollLast());
		}
		if (dq.contains(c)) { // 이미 있는 글자  //~ duplicate
			return false;
		}
		if (dq.peekFirst() != '?') {  //~ clash
			return false;
		}
		dq.pollFirst();
		dq.addFirst(c);
		return true;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int K = sc.nextInt();
		for (int i = 0; i < N; i++) dq.add('?');

		boolean ok = true;
		for (int t = 0; t < K; t++) {
			int S = sc.nextInt();
			char c = sc.next().charAt(0);
			ok = spin(S, c);  //~ clash duplicate
		}

		if (ok) System.out.println(dq);  //~ printing
		else System.out.println("!");
		sc.close();
	}
}
//~ clash: A later spin sets the flag back, and a revisit is rejected.
//~ duplicate: Likewise.
//~ printing: The deque itself is printed.
//~ false: reading sizing turning storing unset
