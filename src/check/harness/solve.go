// Run this file as it is, and paste what it prints back into the page.
package main

import (
	harnessFmt "fmt"
	harnessOs "os"
	harnessRuntime "runtime"
	harnessDebug "runtime/debug"
	harnessStrings "strings"
	harnessAtomic "sync/atomic"
	harnessTime "time"
)

//line solution.go:1
$CODE

// A call through a variable is not inlined. Inlined code can lose its line in a stack trace.
var harnessSolution = regionsBySlashes

func harnessSolve(grid []string) int64 { return int64(harnessSolution(grid)) }

//line harness.go:1
const harnessLabel = "$LABEL"

var harnessAnswers = harnessOs.Stdout
var harnessAnswered int64

// The innermost line of the solution in the stacks of all goroutines.
func harnessLine() (line int) {
	stacks := make([]byte, 1<<16)
	stacks = stacks[:harnessRuntime.Stack(stacks, true)]
	if parts := harnessStrings.SplitN(string(stacks), "solution.go:", 2); len(parts) == 2 {
		harnessFmt.Sscan(parts[1], &line)
	}
	return line
}

func harnessFinish(text string) {
	harnessFmt.Fprintf(harnessAnswers, "%s#end\n", text)
	harnessOs.Exit(0)
}

func harnessKeepTime() {
	seen, since := int64(0), harnessTime.Now()
	for harnessTime.Since(since) < $SECONDS*harnessTime.Second {
		harnessTime.Sleep(50 * harnessTime.Millisecond)
		if answered := harnessAtomic.LoadInt64(&harnessAnswered); answered != seen {
			seen, since = answered, harnessTime.Now()
		}
	}
	harnessFinish(harnessFmt.Sprintf("?%d ", harnessLine()))
}

func main() {
	boards := harnessStrings.Join(harnessBoards, ";")
	if harnessLabel == "" {
		text, _ := harnessOs.ReadFile("boards.txt")
		boards = string(text)
		harnessAnswers, _ = harnessOs.Create("answers.txt")
	} else {
		harnessFmt.Fprint(harnessAnswers, "\n"+harnessLabel)
	}
	harnessOs.Stdout, _ = harnessOs.OpenFile(harnessOs.DevNull, harnessOs.O_WRONLY, 0)
	harnessDebug.SetMaxStack(128 << 20)
	go harnessKeepTime()
	defer func() {
		thrown := recover()
		harnessFinish(harnessFmt.Sprintf("!%d panic: %v", harnessLine(), thrown))
	}()

	var spent harnessTime.Duration
	harnessFmt.Fprint(harnessAnswers, "$START")
	for _, board := range harnessStrings.Split(boards, ";") {
		started := harnessTime.Now()
		count := harnessSolve(harnessStrings.Split(board, ","))
		spent += harnessTime.Since(started)
		harnessFmt.Fprintf(harnessAnswers, "%d,", count)
		harnessAtomic.AddInt64(&harnessAnswered, 1)
	}
	harnessFinish(harnessFmt.Sprintf("@%d", spent.Microseconds()))
}

var harnessBoards = []string{
	"$BOARDS",
}
