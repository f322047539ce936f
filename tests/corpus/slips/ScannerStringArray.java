import java.util.Scanner;

public class ScannerStringArray {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int k = sc.nextInt();
		String[] arr = new String[n];
		int index = 0;
		boolean check = true;

		for (int i = 0; i < k; i++) {
			int s = sc.nextInt();
			String str = sc.next();
			index = (index + s) % n;

			if (arr[index] != null && !arr[index].equals(str)) {
				check = false;
			}
			for (int j = 0; j < n; j++) {
				if (j != index && str.equals(arr[j])) {
					check = false;
				}
			}
			arr[index] = str;
		}

		if (check == false) {
			System.out.println("!");
		} else {
			for (int i = 0; i < n; i++) {
				String now = arr[(index - i + n) % n];
				System.out.print(now == null ? "?" : now);
			}
		}
		sc.close();
	}
}
//~ right
