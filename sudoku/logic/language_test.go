package logic

import "testing"

func TestEveryTechniqueHasAName(t *testing.T) {
	for _, technique := range append(Techniques(), Guess, Contradiction, TakeBack, Trial, SinglesRun, WrongEntry, MissingCandidate) {
		if technique.Name(English) == string(technique) {
			t.Errorf("%s has no name", technique)
		}
	}
}

func TestParseForgivesSpelling(t *testing.T) {
	language, _ := ParseLanguage("ko_KR")
	technique, _ := ParseTechnique("Simple Coloring")
	if language != Korean || technique != "simple-colouring" || technique.Name(language) != "심플 컬러링" {
		t.Error(language, technique, technique.Name(language))
	}
}
