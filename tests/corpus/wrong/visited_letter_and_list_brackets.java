import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int k = sc.nextInt();

		Deque<Character> deque = new ArrayDeque<>();
		boolean[] visit = new boolean[26];
		for (int i = 0; i < n; i++)
			deque.offer('?');

		int tc = 0;
		while (tc < k) {
			int s = sc.nextInt();
			char c = sc.next().charAt(0);
			tc++;

			for (int j = 0; j < s; j++) {
				deque.offerFirst(deque.pollLast());
			}

			char now = deque.pollFirst();

			if (visit[c - 'A']) { //~ clash duplicate
				System.out.println("!");
				return;
			}
			if (now != '?' && now != c) {
				System.out.println("!");
				return;
			}

			visit[c - 'A'] = true;
			deque.offerFirst(c);
		}

		System.out.println(deque.toString()); //~ printing
	}

}
//~ clash: A letter seen before is rejected even when it is in this very cell, so a revisit gives !.
//~ printing: The deque is printed with toString, with brackets and commas.
//~ false: reading sizing turning storing unset
