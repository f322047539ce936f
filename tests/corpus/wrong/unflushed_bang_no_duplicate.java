import java.io.*;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());

        String[] circle = new String[N];
        int index = 0;

        for (int i = 0; i < K; i++) {
            st = new StringTokenizer(br.readLine());
            int S = Integer.parseInt(st.nextToken());
            String str = st.nextToken();
            index = (index + S) % N;

            if (circle[index] == null) { //~ duplicate
                circle[index] = str; //~ duplicate
            } else if (!circle[index].equals(str)) {
                bw.write("!"); //~ printing
                return; //~ printing
            }
        }

        for (int i = 0; i < N; i++) {
            String x = circle[(index + N - i) % N];
            bw.write(x == null ? "?" : x);
        }
        bw.newLine();
        bw.flush();
    }
}
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ printing: It returns without flushing the writer, so the ! never comes out.
//~ false: reading sizing turning storing clash unset
