package main

import (
	"bytes"
	"fmt"
)

func main() {
	var n, k, s, at int
	var letter string
	fmt.Scan(&n, &k)
	wheel := bytes.Repeat([]byte("?"), n)
	for ; k > 0; k-- {
		fmt.Scan(&s, &letter)
		at = (at + n - s%n) % n
		if wheel[at] != '?' || bytes.Contains(wheel, []byte(letter)) { //~ clash
			fmt.Println("!")
			return
		}
		wheel[at] = letter[0]
	}
	fmt.Printf("%s%s\n", wheel[at:], wheel[:at])
}
//~ clash: A revisit is rejected.
//~ false: reading sizing turning storing printing unset
//~ known: line
