package logic

import (
	"strings"
	"unicode/utf8"
)

// The sentences are model-written. <이가> stands for a particle with two forms.
var korean = phrasebook{
	language: Korean,
	comma:    ", ", and: ", ", or: " 또는 ", space: " ", inflect: chooseParticles,

	names: map[Technique]string{
		"full-house":                 "풀 하우스",
		"hidden-single":              "히든 싱글",
		"naked-single":               "네이키드 싱글",
		"direct-pointing":            "다이렉트 포인팅",
		"pointing":                   "포인팅",
		"direct-claiming":            "다이렉트 클레이밍",
		"claiming":                   "클레이밍",
		"naked-pair":                 "네이키드 페어",
		"direct-hidden-pair":         "다이렉트 히든 페어",
		"hidden-pair":                "히든 페어",
		"naked-triple":               "네이키드 트리플",
		"direct-hidden-triple":       "다이렉트 히든 트리플",
		"hidden-triple":              "히든 트리플",
		"x-wing":                     "X-윙",
		"swordfish":                  "소드피시",
		"skyscraper":                 "스카이스크래퍼",
		"two-string-kite":            "투 스트링 카이트",
		"xy-wing":                    "XY-윙",
		"xyz-wing":                   "XYZ-윙",
		"unique-rectangle":           "유니크 렉탱글",
		"naked-quad":                 "네이키드 쿼드",
		"hidden-quad":                "히든 쿼드",
		"naked-subset":               "네이키드 서브셋",
		"jellyfish":                  "젤리피시",
		"bug":                        "BUG",
		"remote-pairs":               "리모트 페어",
		"w-wing":                     "W-윙",
		"finned-x-wing":              "핀드 X-윙",
		"sashimi-x-wing":             "사시미 X-윙",
		"empty-rectangle":            "엠프티 렉탱글",
		"turbot-fish":                "터봇 피시",
		"simple-colouring":           "심플 컬러링",
		"unique-loop":                "유니크 루프",
		"finned-swordfish":           "핀드 소드피시",
		"sashimi-swordfish":          "사시미 소드피시",
		"finned-jellyfish":           "핀드 젤리피시",
		"sashimi-jellyfish":          "사시미 젤리피시",
		"x-cycle":                    "X-사이클",
		"x-chain":                    "X-체인",
		"y-cycle":                    "Y-사이클",
		"xy-chain":                   "XY-체인",
		"aligned-pair-exclusion":     "얼라인드 페어 배제",
		"forcing-x-chain":            "포싱 X-체인",
		"mixed-cycle":                "연속 나이스 루프",
		"aic":                        "교대 추론 체인(AIC)",
		"forcing-chain":              "포싱 체인",
		"als-xz":                     "ALS-XZ",
		"aligned-triple-exclusion":   "얼라인드 트리플 배제",
		"nishio":                     "니시오",
		"cell-forcing-chain":         "셀 포싱 체인",
		"region-forcing-chain":       "리전 포싱 체인",
		"dynamic-forcing-chain":      "다이내믹 포싱 체인",
		"dynamic-forcing-chain-plus": "다이내믹 포싱 체인(+)",
		"nested-forcing-chain":       "중첩 포싱 체인",
		"guess":                      "가정",
		"contradiction":              "모순",
		"take-back":                  "되돌리기",
		"trial":                      "대입",
		"singles":                    "싱글",
		"wrong-entry":                "잘못된 입력",
		"missing-candidate":          "잘못 지운 후보",
	},

	templates: map[string]string{
		// Parts of sentences.
		"row":              "{number}행",
		"column":           "{number}열",
		"box":              "{number}번 박스",
		"region":           "{number}번 영역",
		"diagonal":         "{number}번 대각선",
		"rows":             "{numbers}행",
		"columns":          "{numbers}열",
		"before-last-line": ", ",
		"titled":           "{name}: {text}",
		"typed":            "{name} 유형 {number}",
		"with":             "{nodes}도 이용",

		// Moves.
		"place":            "{cell}에 {digit}<을를> 넣습니다.",
		"remove":           "{removals} 지웁니다.",
		"removal":          "{cells}에서 {digits}<을를>",
		"between-removals": ", ",
		"erase":            "{cell}의 {digit}<을를> 지우세요.",
		"restore":          "{cell}의 후보에 {digit}<을를> 다시 적으세요.",

		// Reasons.
		"full-house":         "{houses}에 빈칸이 하나만 남았습니다.",
		"hidden-single":      "{houses}에서 {digits}<이가> 들어갈 칸은 하나뿐입니다.",
		"naked-single":       "{cells}에 남은 후보는 하나뿐입니다.",
		"locked":             "{houses}에서 {digits}<은는> {cells.or}에만 들어갈 수 있으므로 {cover.1}의 다른 칸에는 들어갈 수 없습니다.",
		"direct-locked":      "{@locked} 그러면 {cover.2}에서 들어갈 칸이 하나만 남습니다.",
		"naked":              "{cells}의 후보는 모두 합쳐 {digits}뿐이므로 이 숫자들은 {houses}의 다른 칸에 들어갈 수 없습니다.",
		"hidden":             "{houses}에서 {digits}<은는> {cells}에만 들어갈 수 있으므로 이 칸들에는 다른 숫자가 들어갈 수 없습니다.",
		"direct-hidden":      "{@hidden} 그러면 {houses}에서 {moved-digits}<이가> 들어갈 칸이 하나만 남습니다.",
		"fish":               "{base-lines}의 {digits}<은는> {cover-lines}에만 있으므로 그 줄들의 다른 칸에는 들어갈 수 없습니다.",
		"finned":             "{base-lines}의 {digits}<은는> 핀({fins})을 빼면 {cover-lines}에만 있습니다. 핀에 들어가든 아니든, 그 줄들에서 핀이 보이는 다른 칸에는 들어갈 수 없습니다.",
		"turbot":             "{digits}<은는> {houses.1}에서 {cells.1} 또는 {cells.2}에, {houses.2}에서 {cells.3} 또는 {cells.4}에 들어갑니다. {cells.2}<과와> {cells.3}<은는> 둘 다 {cover}에 있으므로 {cells.1} 또는 {cells.4}<이가> {digits}입니다.",
		"empty-rectangle":    "{houses.1}의 {digits}<은는> {cover}에만 있습니다. {houses.2}에서는 {cells.1} 또는 {cells.2}에 들어갑니다. 따라서 {cells.2}<이가> {digits}이거나, {houses.1}의 {digits}<이가> {cover.2}에 들어갑니다.",
		"xy-wing":            "{cells.1}<이가> {kept-digits} 중 어느 것이든 {cells.2} 또는 {cells.3}<이가> {moved-digits}<이가> 됩니다.",
		"xyz-wing":           "{cells.1}<이가> {kept-digits.or}이면 {cells.2} 또는 {cells.3}<이가> {moved-digits}<이가> 됩니다. 아니면 {cells.1} 자신이 {moved-digits}입니다.",
		"w-wing":             "{cells.1}<과와> {cells.2}의 후보는 둘 다 {digits}입니다. {houses}의 {kept-digits}<은는> {cells.3} 또는 {cells.4}에 들어가며, 어느 쪽이든 두 칸 중 하나를 봅니다. 따라서 {cells.1} 또는 {cells.2}<이가> {moved-digits}입니다.",
		"remote-pairs":       "{cells}의 후보는 모두 {digits}이고 차례로 다음 칸을 봅니다. 두 숫자가 번갈아 들어가므로 {assumed.1}<과와> {reached.1}에는 서로 다른 숫자가 들어갑니다.",
		"colours":            "{digits}의 자리가 둘뿐인 곳을 따라가면, {digits}<은는> ({first-group}) 또는 ({second-group}) 중 한쪽 모두에 들어갑니다.",
		"simple-colouring-1": "{@colours} 양쪽이 모두 보이는 칸에는 들어갈 수 없습니다.",
		"simple-colouring-2": "{@colours} 앞쪽이라면 {cover}에 두 번 들어가게 됩니다.",
		"deadly":             "{cells}에 {digits}만 들어간다면 서로 바꿀 수 있어 해가 둘이 됩니다.",
		"unique-1":           "{@deadly} 따라서 {fins}에는 다른 숫자가 들어갑니다.",
		"unique-2":           "{@deadly} 따라서 {fins.or}<이가> {extras}입니다.",
		"unique-3":           "{@deadly} 따라서 {fins.or}에 {extras.or}<이가> 들어갑니다. {@as-naked}",
		"as-naked":           "그 칸은 {houses}에서 {first-group}<과와> 함께 네이키드 서브셋을 이룹니다.",
		"unique-3-hidden":    "{@deadly} 따라서 {fins} 중 {digits.or}<이가> 들어가는 칸은 많아야 하나입니다. 그 칸은 {houses}에서 {first-group}<과와> 함께 히든 서브셋을 이룹니다.",
		"unique-4":           "{@deadly} {houses}의 {kept-digits}<은는> {fins.or}에 들어가야 하므로 어느 쪽도 {moved-digits}일 수 없습니다.",
		"grave":              "{extra-candidates}<을를> 빼면 모든 빈칸의 후보가 둘, 모든 숫자의 자리도 둘씩이 되어 해가 하나로 정해질 수 없습니다.",
		"bug-1":              "{@grave} 따라서 {cells}<은는> {extras.or}입니다.",
		"bug-2":              "{@grave} 따라서 {cells.or}<이가> {extras}입니다.",
		"bug-3":              "{@grave} 따라서 {cells.or}에 {extras.or}<이가> 들어갑니다. {@as-naked}",
		"bug-4":              "{@grave} 따라서 그중 하나가 성립하고, 다른 칸에는 {houses}의 {first-group-digits}<이가> 들어갑니다.",
		"aligned":            "{cells}<을를> 채우는 방법을 모두 따져 봅니다. 숫자가 겹치거나 {first-group.or}의 후보를 모두 없애는 방법에만 나오는 후보가 있습니다.",
		"als":                "집합 A({first-group}, 후보 {first-group-digits})와 집합 B({second-group}, 후보 {second-group-digits})는 각각 숫자가 칸보다 하나 많습니다.",
		"als-xz-1":           "{@als} {digits}<은는> 양쪽에 다 들어갈 수 없으므로, 한쪽에는 {moved-digits}<을를> 포함한 나머지 숫자가 모두 들어갑니다.",
		"als-xz-2":           "{@als} {digits.1}<과와> {digits.2} 모두 양쪽에 다 들어갈 수 없으므로, 각 집합에 그중 하나와 나머지 숫자가 모두 들어갑니다.",
		"alternating":        "{chain}. 따라서 {ends.or}입니다.",
		"cycle":              "{chain}. 고리가 닫히므로 이들은 모두 참이거나 모두 거짓입니다. 어느 경우에도 불가능한 후보는 지울 수 있습니다.",
		"refutation":         "{chain}. 따라서 가정 {assumption}<은는> 모순입니다.",
		"absurd":             "{assumption}이면 {reached.1}<은는> {reached.2}이면서 동시에 {reached.2}<이가> 아니게 됩니다.{branches}",
		"double":             "{assumed.1}<이가> {assumed.2}이든 아니든 {conclusion}입니다.{branches}",
		"every-digit":        "{assumed.1}에 어느 숫자가 들어가든 {conclusion}입니다.{branches}",
		"every-place":        "{houses}의 어디에 {assumed.2}<이가> 들어가든 {conclusion}입니다.{branches}",

		// Searches.
		"guess":          "후보가 가장 적은 칸은 {cells}({digits})입니다. 레벨 {level}에서 {placed}<을를> 가정합니다.",
		"try":            "레벨 {level}에서 {placed}<을를> 가정합니다.",
		"no-digit":       "{cells}에 들어갈 숫자가 없습니다.",
		"no-place":       "{houses}에 {digits}<이가> 들어갈 칸이 없습니다.",
		"all-fail":       "{cells}에 어느 숫자를 넣어도 막힙니다.",
		"take-back":      "레벨 {next-level}의 가정({cells}의 {digits})은 틀렸습니다.",
		"trial-clash":    "{placed}이면 {houses}에 {digits}<이가> 두 번 들어갑니다.",
		"trial-unmarked": "{placed}<은는> {cells}의 후보와 맞지 않습니다.",
		"trial-fits":     "{placed}<은는> 어떤 규칙도 어기지 않습니다.",
		"only-candidate": "유일한 후보",

		// Outcomes.
		"solved":   "풀었습니다.",
		"stuck":    "빈칸 {empty}개를 남기고 막혔습니다. 이 방법으로는 더 나아갈 수 없습니다.",
		"limit":    "가정 횟수가 한도인 {limit}번에 이르러 중단했습니다.",
		"refused":  "빈칸이 {empty}개라서 확인할 경우가 {space}가지이며, 한도인 {limit}가지를 넘습니다.",
		"multiple": "이 퍼즐에는 해가 여러 개 있으며, 이 방법은 처음 찾은 해에서 멈춥니다.",
		"omitted":  "이후 {omitted}단계는 생략합니다.",

		// Hints.
		"look-in":           "{area}<을를> 살펴보세요.",
		"look-for":          "{digits}<이가> 들어갈 수 있는 칸을 살펴보세요.",
		"look-again":        "{area}에 실수가 있습니다.",
		"technique":         "사용할 기법은 {name}입니다.",
		"mistake":           "실수의 종류는 {name}입니다.",
		"wrong-entry":       "{cells}의 답은 {digits}<이가> 아닙니다.",
		"clashing-entry":    "{cells.1}의 {digits}<은는> {houses}에서 {cells.2}<과와> 겹칩니다.",
		"missing-candidate": "{cells}의 후보에서 정답 숫자가 지워졌습니다.",
		"complete":          "퍼즐이 이미 완성되었습니다.",
		"no-step":           "지금 쓸 수 있는 기법이 없습니다.",
		"no-instance":       "지금은 {name} 기법을 쓸 수 없습니다.",
	},
}

// chooseParticles gives each particle its first form after a final consonant,
// and its second otherwise.
func chooseParticles(text string) string {
	var done strings.Builder
	for {
		before, rest, found := strings.Cut(text, "<")
		done.WriteString(before)
		if !found {
			return done.String()
		}
		forms, after, _ := strings.Cut(rest, ">")
		form := []rune(forms)[1]
		if last, _ := utf8.DecodeLastRuneInString(before); endsInConsonant(last) {
			form = []rune(forms)[0]
		}
		done.WriteRune(form)
		text = after
	}
}

// endsInConsonant goes by how the character is read aloud.
func endsInConsonant(r rune) bool {
	const finals = 28 // Hangul syllables come in runs, the first with no final
	if '가' <= r && r <= '힣' {
		return (r-'가')%finals != 0
	}
	return strings.ContainsRune("013678LMN", r)
}
