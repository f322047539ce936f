import java.io.*;
import java.util.*;

public class Linked {
    static LinkedList<String> list = new LinkedList<>();

    static void turn(int count) {
        for (int i = 0; i < count; i++) {
            list.addFirst(list.removeLast());
        }
    }

    static boolean hasDuplicate() {
        Set<String> set = new HashSet<>();
        for (String item : list) {
            if (item.equals("?")) continue;
            if (set.contains(item)) return true;
            set.add(item);
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int n = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < n; i++) list.add("?");
        boolean wrong = false;
        for (int i = 0; i < k; i++) {
            turn(sc.nextInt());
            String letter = sc.next();
            String front = list.getFirst();
            if (!front.equals("?") && !front.equals(letter)) {
                wrong = true;
            }
            list.set(0, letter);
        }
        if (wrong || hasDuplicate()) {
            bw.write("!");
        } else {
            for (String item : list) bw.write(item);
        }
        bw.flush();
    }
}
//~ right
