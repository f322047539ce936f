import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        String[] wheel = new String[n];
        int pos = 0;

        for (int i = 0; i < k; i++) {
            int s = sc.nextInt();
            String c = sc.next();
            pos = (pos + s) % n; //~ printing
            if (wheel[pos] == null) {
                for (int j = 0; j < n; j++) {
                    if (wheel[j] != null && wheel[j].equals(c)) {
                        System.out.println("!");
                        return;
                    }
                }
                wheel[pos] = c;
            } else if (!wheel[pos].equals(c)) {
                // 글자가 다르면 어떤 글자인지 결정 못 하니까 ?
                wheel[pos] = "?"; //~ clash
            }
        }

        String answer = "";
        for (int i = 0; i < n; i++) {
            if (wheel[(pos + i) % n] == null) { //~ printing
                answer += "?";
            } else {
                answer += wheel[(pos + i) % n]; //~ printing
            }
        }
        System.out.println(answer);
    }
}
//~ clash: A clash makes the cell unknown, and gives no `!`.
//~ printing: It adds S and also prints upwards.
//~ false: reading sizing storing duplicate unset
