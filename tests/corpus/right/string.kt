package study.week1

fun main() {
    val (n, k) = readLine()!!.split(" ").map { it.toInt() }
    var wheel = "?".repeat(n)
    repeat(k) {
        val (clicks, letter) = readLine()!!.split(" ")
        val s = clicks.toInt() % n
        wheel = wheel.takeLast(s) + wheel.dropLast(s)
        if (wheel.indexOf(letter) != (if (wheel[0] == '?') -1 else 0)) return println("!")
        wheel = letter + wheel.drop(1)
    }
    println(wheel)
}
//~ right
