import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int k = scan.nextInt();

        char[] board = new char[n]; //~ sizing printing
        boolean[] used = new boolean[26];
        int arrow = 0;

        for (int i = 0; i < k; i++) {
            int s = scan.nextInt();
            char c = scan.next().charAt(0);

            // 시계 방향이니까 빼기
            arrow = Math.abs(arrow - s) % n; //~ turning

            if (board[arrow] == c) continue;
            if (Character.isLetter(board[arrow]) || used[c - 'A']) {
                System.out.println("!");
                System.exit(0);
            }
            board[arrow] = c;
            used[c - 'A'] = true;
        }

        for (char c : board) { //~ printing
            if (c == 0) c = '?'; //~ printing
        }
        for (int i = 0; i < n; i++) {
            System.out.print(board[(arrow + i) % n]); //~ printing
        }
        System.out.println();
    }
}
//~ turning: Math.abs mirrors a negative position instead of wrapping it round the wheel.
//~ printing: The ? is given to the for-each variable, not to the array, so unknown cells are printed as NUL.
//~ false: reading storing clash duplicate unset
