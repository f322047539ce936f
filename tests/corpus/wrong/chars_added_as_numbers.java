import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);

        int n = sc.nextInt();
        int k = sc.nextInt();
        int[] wheel = new int[n];
        int location = 0;
        boolean isWrong = false;

        for (int i = 0; i < k; i++) {
            int num = sc.nextInt();
            char alphabet = sc.next().charAt(0);

            location = (location + num) % n;

            if (wheel[location] == 0) { //~ duplicate
                wheel[location] = alphabet; //~ duplicate
            } else {
                if (wheel[location] != alphabet) {
                    isWrong = true;
                }
            }
        }

        if (isWrong) {
            System.out.println("!");
        } else {
            String result = "";
            for (int i = 0; i < n; i++) {
                if (wheel[location] == 0) {
                    result += "?";
                } else {
                    result += wheel[location]; //~ printing
                }
                location--;
                if (location < 0) {
                    location = n - 1;
                }
            }
            System.out.println(result);
        }
    }
}
//~ duplicate: One letter may stand in two cells without being noticed.
//~ printing: The cells are ints, so the letters' codes are printed and not the letters.
//~ false: reading sizing turning clash unset
