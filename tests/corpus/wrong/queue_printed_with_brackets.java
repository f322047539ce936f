import java.util.LinkedList;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        int k = s.nextInt();

        LinkedList<Character> q = new LinkedList<>();
        for (int i = 0; i <= n; i++) { //~ sizing
            q.offer('?');
        }

        int temp = 0;
        boolean stop = false;

        while (k-- > 0) {
            int r = s.nextInt();
            char c = s.next().charAt(0);

            while (r > 0) {
                char x = q.removeLast();
                q.addFirst(x);
                r--;
            }

            if (q.peek() == '?') { //~ duplicate
                q.set(0, c); //~ duplicate
            } else if (q.peek() != c) {
                stop = true;
                break;
            }
        }

        if (stop) {
            System.out.println('!');
        } else {
            System.out.println(q.toString()); //~ printing
        }
    }
}
//~ sizing: The loop makes N+1 cells.
//~ duplicate: There is no check that the letter is not already in the list.
//~ printing: The list is printed with toString, with brackets and commas.
//~ false: reading turning storing clash unset
