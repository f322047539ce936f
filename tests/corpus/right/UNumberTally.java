import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class UNumberTally {
	static int N, K, idx;
	static int[] board;

	static boolean fill(BufferedReader br) throws IOException {
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			idx += Integer.parseInt(st.nextToken()) % N;
			if (idx > N)
				idx -= N;
			int code = st.nextToken().charAt(0) - 'A' + 1;
			if (board[idx] > 0 && board[idx] != code)
				return false;
			board[idx] = code;
		}
		return true;
	}

	static boolean check() {
		int[] cnt = new int[27];
		for (int i = 1; i <= N; i++)
			cnt[board[i]]++;
		for (int i = 1; i <= 26; i++) {
			if (cnt[i] >= 2)
				return false;
		}
		return true;
	}

	static char toChar(int code) {
		return code == 0 ? '?' : (char) (code + 64);
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		K = Integer.parseInt(st.nextToken());
		board = new int[N + 1];
		idx = 1;
		StringBuilder sb = new StringBuilder();
		if (fill(br) && check()) {
			for (int i = idx; i >= 1; i--)
				sb.append(toChar(board[i]));
			for (int i = N; i > idx; i--)
				sb.append(toChar(board[i]));
		} else {
			sb.append('!');
		}
		System.out.print(sb);
	}
}
//~ right
