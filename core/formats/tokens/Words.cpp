#include "core/formats/tokens/Words.h"

#include "core/base/Text.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <set>

namespace carom::grid {
namespace {

bool isSpeakable(std::string_view letters)
{
    if (letters.size() < 3 || letters.size() > 24)
        return false;
    const std::string word = lowerCase(letters);
    const bool isCapitalised = isUpper(letters[0]) && letters.substr(1) == word.substr(1);
    const auto isVowel = [](char letter) { return std::string_view("aeiou").find(letter) < 5; };
    uint32_t seen = 0;
    size_t vowels = 0;
    size_t consonantsInARow = 0;
    size_t steps = 0;
    for (size_t at = 0; at < word.size(); ++at) {
        seen |= 1U << unsigned(word[at] - 'a');
        const bool vowel =
            isVowel(word[at]) || (word[at] == 'y' && (at > 2 || (at > 0 && isCapitalised)));
        vowels += vowel ? 1 : 0;
        consonantsInARow = vowel ? 0 : consonantsInARow + 1;
        steps += at > 0 && word[at] == word[at - 1] + 1 ? 1 : 0;
        if (consonantsInARow > 4 || (at > 1 && isRun(word.substr(at - 2, 3))))
            return false;
    }
    const auto distinct = size_t(std::popcount(seen));
    const bool isAlphabet = steps == word.size() - 1;
    return vowels > 0 && vowels < word.size() && distinct >= 3 && distinct * 2 > word.size() &&
           !isAlphabet;
}

/// In scripts other than Latin, where a run of letters that seldom repeat is taken for a word.
int countOtherWords(std::string_view text)
{
    int words = 0;
    size_t length = 0;
    std::set<char32_t> letters;
    const auto endWord = [&] {
        words += letters.size() > 1 && letters.size() * 3 > length * 2 ? 1 : 0;
        letters.clear();
        length = 0;
    };
    while (!text.empty()) {
        const char32_t sign = takeCodePoint(text).value_or(0);
        if ((sign >= 0x370 && sign < 0x2000) || (sign >= 0x3040 && sign < 0xd7b0)) {
            letters.insert(sign);
            ++length;
        } else if (length > 0) {
            endWord();
        }
    }
    endWord();
    return words;
}

} // namespace

size_t lengthOf(std::string_view text)
{
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

bool isWhole(std::string_view text)
{
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

bool isRun(std::string_view text)
{
    return text.size() > 1 && text.find_first_not_of(text.front()) == std::string_view::npos;
}

int countWords(std::string_view text)
{
    int words = countOtherWords(text);
    size_t start = 0;
    for (size_t at = 0; at <= text.size(); ++at) {
        const bool letter = at < text.size() && isLetter(text[at]);
        const bool hump = letter && at > start + 2 && isUpper(text[at]) && !isUpper(text[at - 1]);
        if (letter && !hump)
            continue;
        words += isSpeakable(text.substr(start, at - start)) ? 1 : 0;
        start = letter ? at : at + 1;
    }
    return words;
}

std::vector<std::string> partsOf(std::string_view name)
{
    std::vector<std::string> parts;
    for (size_t at = 0; at < name.size(); ++at) {
        if (!isLetter(name[at]))
            continue;
        if (at == 0 || !isLetter(name[at - 1]) || (isUpper(name[at]) && !isUpper(name[at - 1])))
            parts.emplace_back();
        parts.back() += lowerCase(name.substr(at, 1));
    }
    return parts;
}

std::string plainName(std::string_view name)
{
    std::string plain = lowerCase(name);
    std::erase_if(plain, [](char sign) { return sign == '_' || sign == '-' || sign == ' '; });
    return plain;
}

bool isOneOf(std::string_view word, WordList words)
{
    return std::ranges::find(words, word) != words.end();
}

bool mentions(std::string_view name, WordList words)
{
    return std::ranges::any_of(partsOf(name), [&](std::string_view part) {
        return isOneOf(part, words) ||
               (part.ends_with('s') && isOneOf(part.substr(0, part.size() - 1), words));
    });
}

bool namesBricks(std::string_view name)
{
    return lowerCase(name).find("brick") != std::string::npos ||
           mentions(name, {"block", "breakable", "unbreakable", "destructible", "indestructible",
                           "brique", "ladrillo", "bloque", "bloc", "ziegel"});
}

bool naturallyBefore(std::string_view a, std::string_view b)
{
    const auto keyOf = [](std::string_view name) {
        // Each number gets its length in front.
        std::string key;
        while (!name.empty()) {
            std::string_view digits = name.substr(0, name.find_first_not_of("0123456789"));
            if (digits.empty()) {
                key += name.front() == '.' ? "\1" : lowerCase(name.substr(0, 1));
                name.remove_prefix(1);
                continue;
            }
            name.remove_prefix(digits.size());
            digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
            key.append(1, '0').append(1, char(std::min<size_t>(digits.size(), 127))).append(digits);
        }
        return key;
    };
    return std::pair(keyOf(a), a) < std::pair(keyOf(b), b);
}

std::string nextName(std::string name)
{
    size_t at = name.find_last_of("0123456789");
    if (at == std::string::npos)
        return name + '2';
    for (; name[at] == '9'; --at) {
        name[at] = '0';
        if (at == 0 || !isDigit(name[at - 1]))
            return name.insert(at, "1");
    }
    ++name[at];
    return name;
}

} // namespace carom::grid
