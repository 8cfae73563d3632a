package vec

// avo's allocator gives up when registers run out, and AVX2 has only sixteen.
// So vector registers are assigned here. A value that crosses blocks is pinned
// to one register. The rest are assigned block by block; when none is free, the
// value whose next use is furthest goes to the stack frame (Belady's rule).

import (
	"errors"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
	"github.com/mmcloughlin/avo/x86"

	"github.com/karioki/karioki/internal/kernel"
)

var errTooManyPinned = errors.New("too many vector values cross a label or a jump; keep some in memory")

// A pin holds a register for a value from one block to another.
type pin struct {
	id                    reg.ID
	first, last, register int
}

func allocate(ctx *build.Context, fn *ir.Function, k kernel.Kernel) error {
	runs := blocks(fn.Nodes)
	registers := vectorBytes(k) / 2
	pins, err := pinCrossingValues(runs, registers)
	if err != nil {
		return err
	}
	frame, slots := ctx.GP64(), 0
	var nodes []ir.Node
	for i, block := range runs {
		a := &blockAllocator{kernel: k, frame: frame, block: block, holds: make([]reg.ID, registers), pinned: map[reg.ID]bool{}}
		for _, p := range pins {
			if p.first <= i && i <= p.last {
				a.holds[p.register], a.pinned[p.id] = p.id, true
			}
		}
		if err := a.run(); err != nil {
			return err
		}
		nodes, slots = append(nodes, a.out...), max(slots, len(a.slots))
	}
	if size := vectorBytes(k); slots > 0 {
		// Go aligns a frame to 8 bytes only, and a slot across two cache lines is slow.
		area := fn.AllocLocal((slots + 1) * size)
		nodes = slices.Insert(nodes, 0, ir.Node(must(x86.LEAQ(area.Offset(size-1), frame))), ir.Node(must(x86.ANDQ(operand.I8(-size), frame))))
	}
	fn.Nodes = nodes
	return nil
}

func pinCrossingValues(runs [][]ir.Node, registers int) ([]*pin, error) {
	var pins []*pin
	var jumps [][2]int // backward: from the label's block to the jump's
	labelAt, pinOf, carried := map[ir.Label]int{}, map[reg.ID]*pin{}, map[reg.ID]bool{}
	for i, block := range runs {
		written := map[reg.ID]bool{}
		for _, node := range block {
			if label, ok := node.(ir.Label); ok {
				labelAt[label] = i
			}
			inst, ok := node.(*ir.Instruction)
			if !ok {
				continue
			}
			if target := inst.TargetLabel(); target != nil {
				if start, backward := labelAt[*target]; backward {
					jumps = append(jumps, [2]int{start, i})
				}
			}
			for _, id := range reads(inst) {
				carried[id] = carried[id] || !written[id]
			}
			for _, id := range writes(inst) {
				written[id] = true
			}
			for _, id := range valueIDs(inst.Registers()) {
				if pinOf[id] == nil {
					pinOf[id] = &pin{id: id, first: i}
					pins = append(pins, pinOf[id])
				}
				pinOf[id].last = i
			}
		}
	}
	pins = slices.DeleteFunc(pins, func(p *pin) bool { return !carried[p.id] })
	for i, p := range pins {
		for range jumps { // a value that a loop finds on entry must last to the loop's end
			for _, loop := range jumps {
				if p.first < loop[0] && loop[0] <= p.last {
					p.last = max(p.last, loop[1])
				}
			}
		}
		p.register = registers - 1
		for slices.ContainsFunc(pins[:i], func(q *pin) bool { return q.register == p.register && q.last >= p.first }) {
			p.register--
		}
		if p.register < 0 {
			return nil, errTooManyPinned
		}
	}
	return pins, nil
}

type blockAllocator struct {
	kernel kernel.Kernel
	frame  reg.Register
	block  []ir.Node
	pinned map[reg.ID]bool
	holds  []reg.ID // by register; 0 if free
	slots  []reg.ID // by frame slot: the value that it has a true copy of, or 0
	out    []ir.Node
}

func (a *blockAllocator) run() error {
	for at, node := range a.block {
		inst, ok := node.(*ir.Instruction)
		if !ok {
			a.out = append(a.out, node)
		} else if err := a.assign(at, inst); err != nil {
			return err
		}
	}
	return nil
}

func (a *blockAllocator) assign(at int, inst *ir.Instruction) error {
	inputs, outputs := reads(inst), writes(inst)
	a.readFromSlot(inst)
	needed := valueIDs(inst.Registers())
	for _, id := range reads(inst) {
		if !slices.Contains(a.holds, id) {
			register, err := a.take(at, id, needed)
			if err != nil {
				return err
			}
			a.emitMove(a.slot(id), a.physical(register))
		}
	}
	before := slices.Clone(a.holds)
	// A gather faults if its result shares a register with an input.
	if !strings.Contains(inst.Opcode, "GATHER") {
		a.release(at, slices.DeleteFunc(slices.Clone(inputs), func(id reg.ID) bool { return slices.Contains(outputs, id) }))
	}
	isCopy := slices.Contains([]string{"VMOVDQU", "VMOVDQU64"}, inst.Opcode) && len(inst.Operands) == 2 &&
		operand.IsRegister(inst.Operands[0]) && operand.IsRegister(inst.Operands[1]) && len(inputs) == 1
	for _, id := range outputs {
		if slices.Contains(a.holds, id) {
			continue
		}
		if isCopy && a.holds[slices.Index(before, inputs[0])] == 0 {
			a.holds[slices.Index(before, inputs[0])] = id
		} else if _, err := a.take(at, id, needed); err != nil {
			return err
		}
	}
	a.rename(inst, before)
	if !isCopy || inst.Operands[0] != inst.Operands[1] {
		a.out = append(a.out, inst)
	}
	for _, id := range outputs {
		forget(a.slots, id)
	}
	a.release(at, append(inputs, outputs...))
	return nil
}

// These take memory as their first operand; true is for those that commute.
var takesMemory = map[string]bool{
	"VPAND": true, "VPOR": true, "VPXOR": true, "VPANDN": false,
	"VPANDD": true, "VPORD": true, "VPXORD": true, "VPANDND": false,
	"VPADDW": true, "VPADDD": true, "VPSUBW": false, "VPSUBD": false,
	"VPMINUW": true, "VPMINUD": true, "VPMAXUW": true, "VPMAXUD": true,
	"VPSIGNW": false, "VPSIGND": false, "VPERMD": false,
}

// readFromSlot lets inst use a spilled value where it lies.
func (a *blockAllocator) readFromSlot(inst *ir.Instruction) {
	commutes, ok := takesMemory[inst.Opcode]
	if !ok || len(inst.Operands) != 3 || len(reads(inst)) != 2 || inst.Operands[0] == inst.Operands[1] || operand.IsMem(inst.Operands[0]) {
		return
	}
	spilled := func(op operand.Op) bool {
		id, _ := valueID(op)
		return !slices.Contains(a.holds, id)
	}
	if commutes && spilled(inst.Operands[1]) {
		inst.Operands[0], inst.Operands[1] = inst.Operands[1], inst.Operands[0]
	}
	if id, _ := valueID(inst.Operands[0]); spilled(inst.Operands[0]) {
		inst.Operands[0] = a.slot(id)
	}
	inst.Inputs = slices.Clone(inst.Operands[:2])
}

// take gives id a register, spilling a value other than those needed if it must.
func (a *blockAllocator) take(at int, id reg.ID, needed []reg.ID) (int, error) {
	register := slices.Index(a.holds, 0)
	if register < 0 {
		furthest := -1
		for r, held := range a.holds {
			if next := a.nextRead(at, held); next > furthest && !a.pinned[held] && !slices.Contains(needed, held) {
				register, furthest = r, next
			}
		}
		if register < 0 {
			return 0, errTooManyPinned
		}
		if victim := a.holds[register]; !slices.Contains(a.slots, victim) {
			if !slices.Contains(a.slots, 0) {
				a.slots = append(a.slots, 0)
			}
			a.slots[slices.Index(a.slots, 0)] = victim
			a.emitMove(a.physical(register), a.slot(victim))
		}
	}
	a.holds[register] = id
	return register, nil
}

// nextRead returns the place of the next instruction that reads id, or -1.
func (a *blockAllocator) nextRead(after int, id reg.ID) int {
	for at := after + 1; at < len(a.block); at++ {
		if inst, ok := a.block[at].(*ir.Instruction); ok && slices.Contains(reads(inst), id) {
			return at
		}
	}
	return -1
}

// release frees the registers of those values that are not read again. Their
// slots are freed an instruction later, as this one may still read them.
func (a *blockAllocator) release(at int, ids []reg.ID) {
	for _, id := range ids {
		if !a.pinned[id] && a.nextRead(at, id) < 0 {
			forget(a.holds, id)
		}
	}
	for _, id := range a.slots {
		if id != 0 && a.nextRead(at-1, id) < 0 {
			forget(a.slots, id)
		}
	}
}

func forget(places []reg.ID, id reg.ID) {
	if i := slices.Index(places, id); i >= 0 {
		places[i] = 0
	}
}

// rename puts physical registers in inst. Inputs that it just freed are in before.
func (a *blockAllocator) rename(inst *ir.Instruction, before []reg.ID) {
	physical := func(r reg.Register) reg.Register {
		if _, ok := valueID(r); !ok {
			return r
		}
		register := slices.Index(a.holds, r.ID())
		if register < 0 {
			register = slices.Index(before, r.ID())
		}
		return reg.Vector.Lookup(reg.Index(register), reg.Spec(r.Mask()))
	}
	for _, ops := range []*[]operand.Op{&inst.Operands, &inst.Inputs, &inst.Outputs} {
		*ops = slices.Clone(*ops)
		for i, op := range *ops {
			switch op := op.(type) {
			case reg.Register:
				(*ops)[i] = physical(op)
			case operand.Mem:
				if op.Index != nil {
					op.Index = physical(op.Index)
				}
				(*ops)[i] = op
			}
		}
	}
}

func (a *blockAllocator) physical(register int) reg.Register {
	return reg.Vector.Lookup(reg.Index(register), choose(a.kernel == kernel.AVX512, reg.S512, reg.S256))
}

func (a *blockAllocator) slot(id reg.ID) operand.Mem {
	slot := slices.Index(a.slots, id)
	if slot < 0 {
		panic("vec: a value is read before it is written")
	}
	return operand.Mem{Base: a.frame, Disp: slot * vectorBytes(a.kernel)}
}

func (a *blockAllocator) emitMove(from, to operand.Op) {
	if a.kernel == kernel.AVX512 {
		a.out = append(a.out, must(x86.VMOVDQU64(from, to)))
	} else {
		a.out = append(a.out, must(x86.VMOVDQU(from, to)))
	}
}
