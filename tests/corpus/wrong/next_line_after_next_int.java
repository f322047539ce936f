import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int k = in.nextInt();
        char[] arr = new char[n];
        int cur = 0;
        boolean lucky = true;

        for (int i = 0; i < k; i++) {
            int move = in.nextInt();
            char ch = in.nextLine().charAt(0); //~ reading
            cur = (cur + move) % n;
            if (arr[cur] != 0 && arr[cur] != ch) {
                lucky = false;
            }
            arr[cur] = ch;
        }

        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                if (arr[i] != 0 && arr[i] == arr[j]) {
                    lucky = false;
                }
            }
        }

        if (!lucky) {
            System.out.println("!");
        } else {
            String out = "";
            for (int i = 0; i < n; i++) {
                if (arr[cur] == 0) out += "?";
                else out += arr[cur];
                cur--;
                if (cur < 0) cur += n;
            }
            System.out.println(out);
        }
    }
}
//~ reading: The rest of the line starts with a space, which is taken as the letter.
//~ false: sizing turning storing clash duplicate printing unset
