import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int cells = input.nextInt();
        int spins = input.nextInt();

        Map<Integer, String> wheel = new HashMap<>();
        int position = 0;

        for (int i = 0; i < spins; i++) {
            int s = input.nextInt();
            String letter = input.next();

            position += s; //~ turning
            position %= cells;

            if (wheel.containsKey(position)) {
                if (!wheel.get(position).equals(letter)) {
                    System.out.println("!");
                    return;
                }
            } else {
                if (wheel.containsValue(letter)) {
                    System.out.println("!"); //~ printing
                    break; //~ printing
                }
                wheel.put(position, letter);
            }
        }

        StringBuilder out = new StringBuilder();
        for (int i = position; i < position + cells; i++) { //~ printing
            out.append(wheel.getOrDefault(i % cells, "?")); //~ printing
        }
        System.out.println(out.toString());
    }
}
//~ printing: After ! for a repeated letter it only breaks, and the wheel is printed too.
//~ printing: The position grows with each spin and the wheel is printed in growing order, so it comes out mirrored.
//~ false: reading sizing storing clash unset
