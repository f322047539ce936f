import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class UStringListRotate {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        List<String> list = new ArrayList<>(Collections.nCopies(n, "?"));
        String result = null;
        for (int i = 0; i < k; i++) {
            int num = sc.nextInt();
            String str = sc.next();
            Collections.rotate(list, num);
            String old = list.set(0, str);
            if (!old.equals("?") && !old.equals(str)) {
                result = "!";
                break;
            }
            if (list.lastIndexOf(str) != 0) {
                result = "!";
                break;
            }
        }
        if (result == null) {
            result = String.join("", list);
        }
        System.out.println(result);
        sc.close();
    }
}
//~ right
