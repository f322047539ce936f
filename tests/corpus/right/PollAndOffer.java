import java.util.Collections;
import java.util.LinkedList;
import java.util.Scanner;

public class PollAndOffer {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int kan = sc.nextInt();
        int round = sc.nextInt();
        LinkedList<String> q = new LinkedList<>();
        while (q.size() < kan) {
            q.offer("?");
        }
        for (int i = 0; i < round; i++) {
            int change = sc.nextInt();
            String munja = sc.next();
            for (int j = 0; j < change; j++) {
                q.offer(q.poll());
            }
            String old = q.pollLast();
            if (old.equals("?") || old.equals(munja)) {
                q.offer(munja);
            } else {
                System.out.println("!");
                return;
            }
        }
        for (String str : q) {
            if (!str.equals("?") && Collections.frequency(q, str) > 1) {
                System.out.println("!");
                return;
            }
        }
        String result = "";
        while (!q.isEmpty()) {
            result = q.poll() + result;
        }
        System.out.println(result);
        sc.close();
    }
}
//~ right
