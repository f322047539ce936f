import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);

        int N = sc.nextInt(); // 칸의 수
        int K = sc.nextInt(); // 돌리는 횟수

        String[] wheel = new String[N]; //~ sizing
        int location = 0;
        int count = 0;

        for (int i = 0; i < K; i++) {
            int S = sc.nextInt();
            String str = sc.next();

            location = (location + S) % N;

            if (wheel[location] == null) { //~ duplicate
                wheel[location] = str; //~ duplicate
                count++;
            } else {
                if (!wheel[location].equals(str)) {
                    System.out.println("!");
                    return;
                }
            }
        }

        String answer = "";
        for (int i = 0; i < N; i++) {
            answer = answer + wheel[location]; //~ printing
            location--;
            if (location == -1) {
                location = N - 1;
            }
        }
        System.out.println(answer);
    }
}
//~ printing: An unknown cell is still null and is printed as the word null instead of a question mark.
//~ duplicate: It does not look whether the letter was already written in another cell.
//~ false: reading turning storing clash unset
