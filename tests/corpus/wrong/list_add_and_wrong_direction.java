import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();

        LinkedList<Character> w = new LinkedList<>();
        for (int i = 0; i < n; i++) w.add('?');
        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            for (int j = 0; j < s; j++) {
                w.addLast(w.pollFirst());  //~ turning
            }
            char top = w.peekFirst();
            if (top == '?' && !w.contains(c)) {
                w.add(0, c);  //~ storing
            } else if (top != c) {
                System.out.println("!");
                return;
            }
        }
        for (char c : w) System.out.print(c);
    }
}
//~ turning: The wheel turns the wrong way.
//~ storing: The letter is inserted instead of replacing the cell.
//~ false: reading sizing clash duplicate unset
