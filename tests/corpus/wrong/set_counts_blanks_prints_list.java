import java.util.*;

public class Main {
    static Deque<Character> dq = new ArrayDeque<>();

    static void rotate(int s) {
        for (int i = 0; i < s; i++) {
            dq.addFirst(dq.pollLast());
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < n; i++) dq.add('?');

        boolean error = false;
        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            char c = sc.next().charAt(0);
            rotate(s);

            char top = dq.pollFirst();
            if (top != '?' && top != c) error = true;
            dq.addFirst(c);
        }

        HashSet<Character> set = new HashSet<>(dq); //~ duplicate
        if (set.size() != n) error = true; //~ duplicate

        if (error) System.out.println("!");
        else System.out.println(dq.toString()); //~ printing
    }
}
//~ duplicate: The set also holds ?, so two unknown cells count as one letter twice.
//~ printing: The deque is printed with its brackets and commas.
//~ false: reading sizing turning storing clash unset
