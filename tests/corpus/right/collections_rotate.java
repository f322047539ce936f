import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();

        List<String> list = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            list.add("?");
        }

        String answer = null;
        while (sc.hasNext()) {
            int s = sc.nextInt();
            String word = sc.next();
            Collections.rotate(list, s);

            String old = list.set(0, word);
            // System.out.println(list);
            if (old != "?" && !old.equals(word)) {
                answer = "!";
            }
            if (list.lastIndexOf(word) > 0) {
                answer = "!";
            }
        }

        if (answer == null) answer = String.join("", list);
        System.out.println(answer);
        sc.close();
    }
}
//~ right: Collections.rotate, reads to the end, != on an interned literal that does work
