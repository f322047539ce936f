import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class CompareRecords {
    static class Memo {
        int slot;
        char name;

        Memo(int slot, char name) {
            this.slot = slot;
            this.name = name;
        }

        boolean agreesWith(Memo other) {
            boolean sameSlot = slot == other.slot;
            boolean sameName = name == other.name;
            return sameSlot == sameName;
        }
    }

    static boolean isValid(Memo[] memos) {
        for (int i = 0; i < memos.length; i++) {
            for (int j = i + 1; j < memos.length; j++) {
                if (!memos[i].agreesWith(memos[j])) {
                    return false;
                }
            }
        }
        return true;
    }

    static String draw(Memo[] memos, int cellCount) {
        char[] board = new char[cellCount];
        Arrays.fill(board, '?');
        int lastSlot = memos[memos.length - 1].slot;
        for (Memo memo : memos) {
            board[Math.floorMod(lastSlot - memo.slot, cellCount)] = memo.name;
        }
        return new String(board);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int cellCount = Integer.parseInt(st.nextToken());
        Memo[] memos = new Memo[Integer.parseInt(st.nextToken())];
        int distance = 0;
        for (int i = 0; i < memos.length; i++) {
            st = new StringTokenizer(br.readLine());
            distance += Integer.parseInt(st.nextToken());
            memos[i] = new Memo(distance % cellCount, st.nextToken().charAt(0));
        }
        System.out.println(isValid(memos) ? draw(memos, cellCount) : "!");
    }
}
//~ right
