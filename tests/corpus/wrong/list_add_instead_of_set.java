import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());

        ArrayList<Character> list = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            list.add('?');
        }

        boolean flag = true;
        while (K-- > 0) {
            st = new StringTokenizer(br.readLine());
            int S = Integer.parseInt(st.nextToken());
            char C = st.nextToken().charAt(0);
            Collections.rotate(list, S);

            char top = list.get(0);
            if (top == C) continue;
            if (top != '?' || list.contains(C)) {
                flag = false;
                break;
            }
            list.add(0, C); //~ storing
        }

        if (flag) {
            for (int i = 0; i < N; i++) {
                System.out.print(list.get(i));
            }
        } else {
            System.out.print("!");
        }
    }
}
//~ storing: The letter is inserted as a new cell.
//~ false: reading sizing turning clash duplicate printing unset
