package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
)

type contender struct {
	name, command             string
	ours, selfTimed, inMemory bool
}

// race runs the contenders in turn, so that a change in the machine's speed
// falls on all alike, and prints a table.
func (w *workload) race(contenders []contender, rounds int) error {
	cpu, wall := make([][]float64, len(contenders)), make([][]float64, len(contenders))
	for range rounds {
		for i, c := range contenders {
			cpuTime, wallTime, err := w.time(c)
			if err != nil {
				return fmt.Errorf("%s on %s: %w", c.name, w.title, err)
			}
			cpu[i], wall[i] = append(cpu[i], cpuTime), append(wall[i], wallTime)
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s, %s\tCPU\trange\twall\tspeed by CPU\tby wall\n", w.title, w.unit)
	for i, c := range contenders {
		fmt.Fprintf(table, "%s\t%.4g\t%.4g–%.4g\t%.4g\t%.2f×\t%.2f×\n", c.name, median(cpu[i]), slices.Min(cpu[i]), slices.Max(cpu[i]),
			median(wall[i]), median(cpu[0])/median(cpu[i]), median(wall[0])/median(wall[i]))
	}
	fmt.Fprintln(table)
	return table.Flush()
}

// time runs c once. The times are in the workload's unit.
func (w *workload) time(c contender) (cpu, wall float64, err error) {
	if c.inMemory {
		elapsed, output, err := solveOneByOne(w.puzzles)
		return elapsed.Seconds() * w.scale, elapsed.Seconds() * w.scale, cmp.Or(err, w.check(c, output))
	}
	file, err := os.Create(w.output)
	if err != nil {
		return 0, 0, err
	}
	defer file.Close()
	var messages bytes.Buffer
	cmd := exec.Command("sh", "-c", strings.ReplaceAll(c.command, "{}", quote(w.argument)))
	cmd.Stdout, cmd.Stderr = file, &messages
	started := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, 0, fmt.Errorf("%w: %.200s", err, &messages)
	}
	elapsed := time.Since(started)
	output, err := os.ReadFile(w.output)
	if err != nil {
		return 0, 0, err
	}
	if c.selfTimed {
		words := append([]string{""}, strings.Fields(string(output))...)
		microseconds, err := strconv.ParseFloat(words[len(words)-1], 64)
		return microseconds, microseconds, err
	}
	used := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return used.Seconds() * w.scale, elapsed.Seconds() * w.scale, w.check(c, output)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
