import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
	static char[] board;
	static int n, k;

	static void move(int index, int s) { //~ turning
		index = (index + s) % n; //~ turning
	}

	static boolean twice() {
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) { //~ duplicate
				if (board[i] != '?' && board[i] == board[j]) //~ duplicate
					return true;
			}
		}
		return false;
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		n = Integer.parseInt(st.nextToken());
		k = Integer.parseInt(st.nextToken());
		board = new char[n];
		Arrays.fill(board, '?');

		int index = 0;
		boolean flag = false;
		while (k-- > 0) {
			st = new StringTokenizer(br.readLine(), " ");
			int s = Integer.parseInt(st.nextToken());
			char c = st.nextToken().charAt(0);
			move(index, s); //~ turning
			if (board[index] != '?' && board[index] != c)
				flag = true;
			board[index] = c;
		}

		if (flag || twice()) {
			System.out.print("!");
		} else {
			for (int i = 0; i < n; i++)
				System.out.print(board[(index + n - i) % n]);
		}
	}
}
//~ turning: move changes only its own copy of index, so the pointer never moves.
//~ duplicate: twice compares each cell with itself too, so every known letter counts as repeated.
//~ false: reading sizing storing clash printing unset
