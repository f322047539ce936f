import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int n = scan.nextInt();
		int k = scan.nextInt();

		int[] change = new int[k];
		char[] word = new char[k];
		for (int i = 0; i < k; i++) {
			change[i] = scan.nextInt();
			word[i] = scan.next().charAt(0);
		}

		char[] arr = new char[n];
		boolean[] check = new boolean[26];
		int arrow = 0;

		for (int i = 0; i < k; i++) {
			arrow -= change[i]; //~ turning
			if (arrow < 0) { //~ turning
				arrow += n; //~ turning
			}

			if (arr[arrow] == 0 && !check[word[i] - 65]) {
				arr[arrow] = word[i];
				check[word[i] - 65] = true;
			} else if (arr[arrow] != word[i]) {
				System.out.println("!");
				System.exit(0);
			}
		}

		for (int i = 0; i < n; i++) {
			char c = arr[(arrow + i) % n];
			if (c == 0) {
				System.out.print("?");
			} else {
				System.out.print(c);
			}
		}
	}
}
//~ turning: n is added only once to a negative position, so a spin longer than the wheel leaves the index negative.
//~ false: reading sizing storing clash duplicate printing unset
