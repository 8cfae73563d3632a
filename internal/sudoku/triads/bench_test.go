package triads

import (
	"math/rand/v2"
	"testing"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/testkit/isomorph"
	"github.com/karioki/karioki/internal/testkit/shareddata"
)

// BenchmarkSolve times one puzzle, in batches and alone, on random isomorphs.
func BenchmarkSolve(b *testing.B) {
	for _, set := range []string{"clue17", "top1465", "hardest11", "hardest1106", "serg"} {
		for _, k := range kernel.Available() {
			for _, mode := range []struct {
				name  string
				batch int
			}{{"batch", 1024}, {"single", 1}} {
				b.Run(set+"/"+k.String()+"/"+mode.name, func(b *testing.B) {
					lines, random := shareddata.Lines(b, "speed/"+set+".txt"), rand.New(rand.NewPCG(1, 2))
					puzzles, jobs := make([]Job, 4096), make([]Job, mode.batch)
					for i := range puzzles {
						puzzles[i] = jobOf(isomorph.Random(random, lines[random.IntN(len(lines))]))
					}
					b.ResetTimer()
					for done := 0; done < b.N; done += mode.batch {
						n := copy(jobs[:min(mode.batch, b.N-done)], puzzles[done%len(puzzles):])
						if err := Solve(b.Context(), k, jobs[:n], 2); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}

// BenchmarkCount times one solution of the empty grid.
func BenchmarkCount(b *testing.B) {
	for _, k := range kernel.Available() {
		b.Run(k.String(), func(b *testing.B) {
			if err := Count(b.Context(), k, make([]Job, 1), uint64(b.N)); err != nil {
				b.Fatal(err)
			}
		})
	}
}
