import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);

		System.out.print("N K : "); //~ printing
		int n = input.nextInt();
		int k = input.nextInt();

		String[] wheel = new String[n];
		int total = 0;
		int fail = 0;

		for (int i = 0; i < k; i++) {
			total += input.nextInt();
			String text = input.next();
			int at = total % n;

			if (wheel[at] == null) {
				wheel[at] = text;
			} else if (!wheel[at].equals(text)) {
				fail++;
			}
		}

		for (int i = 0; i < n; i++) {
			for (int j = i + 1; j < n; j++) {
				if (wheel[i] != null && wheel[i] == wheel[j]) { //~ duplicate
					fail++;
				}
			}
		}

		if (fail > 0) {
			System.out.println("!");
			return;
		}

		for (int i = 0; i < n; i++) {
			String one = wheel[(total - i) % n]; //~ printing
			if (one == null) one = "?";
			System.out.print(one);
		}
	}
}
//~ printing: A prompt is printed before the answer.
//~ duplicate: The cells are compared with == and not equals, so equal letters never match.
//~ printing: When the spins add up to less than N-1 the index goes negative while printing.
//~ shows: string-identity out-of-bounds
//~ false: sizing turning storing clash unset
