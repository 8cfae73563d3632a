package logic

import (
	"cmp"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
)

// A Language is that of names and sentences. The zero Language is English.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
	Korean   Language = "ko"
)

// ParseLanguage returns the language of a tag such as "ja" or "ko-KR".
func ParseLanguage(tag string) (Language, error) {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	language, err := phrase.Find(code)
	return Language(language), err
}

// Name returns what players call the technique in that language. For an unknown
// technique or language it returns t itself.
func (t Technique) Name(language Language) string {
	words, err := language.phrasebook()
	if err != nil {
		return string(t)
	}
	return words.name(t)
}

// A phrasebook words steps in one language.
type phrasebook struct{ phrase.Language }

func (l Language) phrasebook() (phrasebook, error) {
	language, err := phrase.Find(l)
	return phrasebook{language}, err
}

func (b phrasebook) name(t Technique) string {
	return cmp.Or(b.Template("technique."+string(t)), string(t))
}

func (b phrasebook) house(h House) string { return b.Say("house."+h.Kind, "number", h.Number) }
