import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		// BOJ 2840
		Scanner scan = new Scanner(System.in);
		int N = scan.nextInt();
		int K = scan.nextInt();
		String[] wheel = new String[N]; //~ sizing
		int point = 0;
		int count = 0;

		for (int i = 0; i < K; i++) {
			int S = scan.nextInt();
			String word = scan.next();
			point = (point + S) % N;

			if (wheel[point] == null) { //~ duplicate
				wheel[point] = word; //~ duplicate
			} else if (!wheel[point].equals(word)) {
				count++;
			}
		}

		if (count > 0) { //~ duplicate
			System.out.println("!");
		} else {
			for (int i = 0; i < N; i++) {
				System.out.print(wheel[(point + N - i) % N]); //~ printing
			}
			System.out.println();
		}
	}

}
//~ printing: Unknown cells are printed as null.
//~ duplicate: Nothing rejects one letter in two cells.
//~ false: reading turning storing clash unset
