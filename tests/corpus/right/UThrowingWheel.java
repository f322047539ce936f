import java.io.*;
import java.util.*;

public class UThrowingWheel {
    static class LuckyWheel {
        private final Deque<Character> pieces = new ArrayDeque<>();
        private final Set<Character> written = new HashSet<>();

        LuckyWheel(int pieceCount) {
            while (pieces.size() < pieceCount) {
                pieces.addLast('-');
            }
        }

        void play(int clicks, char alphabet) {
            for (int c = clicks; c > 0; c--) {
                pieces.addFirst(pieces.removeLast());
            }
            char top = pieces.removeFirst();
            boolean isNew = written.add(alphabet);
            char expected = isNew ? '-' : alphabet;
            if (top != expected) {
                throw new IllegalStateException("no such wheel");
            }
            pieces.addFirst(alphabet);
        }

        @Override
        public String toString() {
            String text = "";
            for (char piece : pieces) {
                text += piece;
            }
            return text.replace('-', '?');
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        String[] header = reader.readLine().split(" ");
        LuckyWheel lucky = new LuckyWheel(Integer.parseInt(header[0]));
        int rounds = Integer.parseInt(header[1]);
        try {
            for (int round = 1; round <= rounds; round++) {
                String[] parts = reader.readLine().split(" ");
                lucky.play(Integer.parseInt(parts[0]), parts[1].charAt(0));
            }
            writer.write(lucky.toString());
        } catch (IllegalStateException e) {
            writer.write("!");
        }
        writer.newLine();
        writer.flush();
    }
}
//~ right
