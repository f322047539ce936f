import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static class Wheel {
        char[] cell;
        int top = 0;

        Wheel(int n) {
            cell = new char[n];
            for (int i = 0; i < n; i++) cell[i] = '?';
        }

        boolean spin(int s, char c) {
            top = (top + s) % cell.length;
            cell[top] = c; //~ clash duplicate
            if (cell[top] != '?' && cell[top] != c) { //~ clash duplicate
                return false;
            }
            return true;
        }

        void print() {
            for (int i = 0; i < cell.length; i++) {
                System.out.print(cell[(top - i + cell.length) % cell.length]);
            }
            System.out.println();
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] head = br.readLine().split(" ");
        Wheel wheel = new Wheel(Integer.parseInt(head[0]));
        int k = Integer.parseInt(head[1]);

        for (int i = 0; i < k; i++) {
            String line = br.readLine();
            int s = line.charAt(0) - '0'; //~ reading
            char c = line.charAt(2); //~ reading
            if (!wheel.spin(s, c)) {
                System.out.println("!");
                return;
            }
        }
        wheel.print();
    }
}
//~ clash: The letter is stored before the cell is compared with it, so a clash is never seen.
//~ duplicate: There is no search for the same letter in another cell.
//~ reading: S and the letter are taken from fixed places in the line, which fails when S has two or three digits.
//~ false: sizing turning printing unset
