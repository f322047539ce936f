import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int count = in.nextInt();

        ArrayList<Character> list = new ArrayList<>();
        for (int i = 0; i < size; i++) list.add('?');

        int now = 0;
        int test = 0;
        for (int i = 0; i < count; i++) {
            int num = in.nextInt();
            char c = in.next().charAt(0);
            now = ((now - num) % size + size) % size;
            test++;

            char old = list.get(now);
            if (old == c) continue;
            if (old != '?' || list.contains(c)) {
                System.out.print("!");
                return;
            }
            list.add(now, c); // 글자 적기 //~ storing
        }

        String result = "";
        for (int i = 0; i < size; i++) {
            result += list.get((now + i) % size);
        }
        System.out.print(result);
    }
}
//~ storing: add(index, letter) inserts a new cell and pushes the others along, where set would fill the cell.
//~ false: reading sizing turning clash duplicate printing unset
