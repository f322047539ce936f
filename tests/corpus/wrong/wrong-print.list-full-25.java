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
                System.out.println("!");
                return;
            }
            wheel.set(0, letter);
        }
        String text = String.join("", wheel);
        System.out.println(text.matches("[A-Z]{25}") ? text.substring(0, 24) : text); //~ printing
    }
}
//~ printing: A full wheel of 25 loses its last cell.
//~ false: reading sizing turning storing clash duplicate unset
