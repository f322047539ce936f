import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        List<String> wheel = new ArrayList<>(Collections.nCopies(n, "?"));
        while (k-- > 0) {
            Collections.rotate(wheel, in.nextInt());
            String letter = in.next();
            if (wheel.indexOf(letter) != (wheel.get(0).equals("?") ? -1 : 0)) {
                System.out.println("!"); //~ printing
            }
            wheel.set(0, letter);
        }
        System.out.println(String.join("", wheel));
    }
}
//~ printing: Nothing ends the program after `!`.
//~ false: reading sizing turning storing clash duplicate unset
