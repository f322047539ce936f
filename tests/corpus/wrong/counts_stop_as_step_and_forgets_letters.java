import java.util.*;

public class Main {
    static class Wheel {
        char[] cells;
        int head;

        Wheel(int n) {
            cells = new char[n];
            Arrays.fill(cells, '?');
        }

        void spin(int s) {
            for (int i = 1; i < s; i++) { //~ turning
                head = (head + 1) % cells.length;
            }
        }

        boolean mark(char c) {
            if (cells[head] == c) return true;
            if (cells[head] != '?') return false;
            boolean[] used = new boolean[26]; //~ duplicate
            if (used[c - 'A']) return false;
            used[c - 'A'] = true;
            cells[head] = c;
            return true;
        }

        void print() {
            for (int i = head; i >= 0; i--) System.out.print(cells[i]);
            for (int i = cells.length - 1; i > head; i--) System.out.print(cells[i]);
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Wheel w = new Wheel(sc.nextInt());
        int k = sc.nextInt();
        while (k-- > 0) {
            w.spin(sc.nextInt());
            if (!w.mark(sc.next().charAt(0))) {
                System.out.println("!");
                return;
            }
        }
        w.print();
    }
}
//~ turning: Each spin moves one cell too few.
//~ duplicate: The table of used letters is made anew for every spin.
//~ false: reading sizing storing clash printing unset
