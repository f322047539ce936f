import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cells = in.nextInt();
        int spins = in.nextInt();

        ArrayList<String> list = new ArrayList<>(cells); //~ sizing
        Collections.fill(list, "?"); //~ sizing

        boolean answer = true;
        int count = 0;

        while (spins-- > 0) {
            int s = in.nextInt();
            String letter = in.next();
            count++;

            Collections.rotate(list, s);
            String now = list.get(0);

            if (now.equals("?")) {
                if (list.contains(letter)) {
                    answer = false;
                    break;
                }
                list.set(0, letter);
            } else if (!now.equals(letter)) {
                answer = false;
                break;
            }
            // System.out.println(list);
        }

        if (answer) {
            System.out.println(String.join("", list));
        } else {
            System.out.println("!");
        }
    }
}
//~ sizing: The constructor only reserves room, so the list stays empty and fill has no cells to fill.
//~ shows: out-of-bounds
//~ false: reading turning storing clash duplicate printing unset
