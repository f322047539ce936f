import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Ring ring = new Ring(in.nextInt());
        for (int k = in.nextInt(); k > 0; k--) {
            Scanner row = new Scanner(System.in);  //~ reading
            if (!ring.see(row.nextInt(), row.next().charAt(0))) { System.out.println("!"); return; }
        }
        System.out.println(ring);
    }
}
class Ring {
    char[] cell; int top;
    Ring(int n) { cell = new char[n]; java.util.Arrays.fill(cell, '?'); }
    boolean see(int s, char c) {
        top = Math.floorMod(top - s, cell.length);
        if (cell[top] == c) return true;
        if (cell[top] != '?' || new String(cell).indexOf(c) >= 0) return false;
        cell[top] = c;
        return true;
    }
    public String toString() { String t = new String(cell); return t.substring(top) + t.substring(0, top); }
}
//~ reading: A second Scanner finds that the first has taken the input.
//~ false: sizing turning storing clash duplicate printing unset
//~ shows: crash
