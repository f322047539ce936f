package main

import (
	"bytes"
	"fmt"
)

func min24(n int) int {
	if n > 24 { //~ sizing
		return 24 //~ sizing
	}
	return n
}

func main() {
	var n, k, s, at int
	var letter string
	fmt.Scan(&n, &k)
	wheel := bytes.Repeat([]byte("?"), min24(n)) //~ sizing
	for ; k > 0; k-- {
		fmt.Scan(&s, &letter)
		at = (at + n - s%n) % n
		if wheel[at] != letter[0] && (wheel[at] != '?' || bytes.Contains(wheel, []byte(letter))) {
			fmt.Println("!")
			return
		}
		wheel[at] = letter[0]
	}
	fmt.Printf("%s%s\n", wheel[at:], wheel[:at])
}
//~ sizing: The wheel has at most 24 cells.
//~ shows: out-of-bounds
//~ false: reading turning storing clash duplicate printing unset
//~ known: line
