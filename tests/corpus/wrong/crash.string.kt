package study.week1

fun main() {
    val (n, k) = readLine()!!.split(" ").map { it.toInt() }
    var wheel = "?".repeat(n)
    repeat(k) {
        val (clicks, letter) = readLine()!!.split(" ")
        val s = (clicks + letter).toInt() % n //~ reading
        wheel = wheel.takeLast(s) + wheel.dropLast(s)
        if (wheel.indexOf(letter) != (if (wheel[0] == '?') -1 else 0)) return println("!")
        wheel = letter + wheel.drop(1)
    }
    println(wheel)
}
//~ reading: S is parsed with its letter attached.
//~ shows: crash
//~ false: sizing turning storing clash duplicate printing unset
