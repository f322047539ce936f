import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.List;

public class WheelObjectList {

    static class Wheel {
        private final List<String> list = new ArrayList<>();

        Wheel(int size) {
            for (int i = 0; i < size; i++) {
                list.add("?");
            }
        }

        void rotate(int times) {
            for (int i = 0; i < times; i++) {
                String last = list.remove(list.size() - 1);
                list.add(0, last);
            }
        }

        boolean write(String letter) {
            String top = list.get(0);
            if (top.equals("?") && !list.contains(letter)) {
                list.set(0, letter);
                return true;
            }
            return top.equals(letter);
        }

        @Override
        public String toString() {
            return String.join("", list);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        String[] input = br.readLine().split(" ");
        int n = Integer.parseInt(input[0]);
        int k = Integer.parseInt(input[1]);

        Wheel wheel = new Wheel(n);
        boolean possible = true;
        for (int i = 0; i < k && possible; i++) {
            input = br.readLine().split(" ");
            wheel.rotate(Integer.parseInt(input[0]));
            possible = wheel.write(input[1]);
        }

        bw.write(possible ? wheel.toString() : "!");
        bw.newLine();
        bw.flush();
        bw.close();
    }
}
//~ right
