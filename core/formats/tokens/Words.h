#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

/// Telling language from rows of cells, and reading what names say.
namespace carom::grid {

inline bool isDigit(char sign)
{
    return sign >= '0' && sign <= '9';
}
inline bool isUpper(char sign)
{
    return sign >= 'A' && sign <= 'Z';
}
inline bool isLetter(char sign)
{
    return isUpper(sign) || (sign >= 'a' && sign <= 'z');
}

/// In code points.
size_t lengthOf(std::string_view text);
/// Digits, with or without a minus.
bool isWhole(std::string_view text);
/// Whether it is one character, twice or more.
bool isRun(std::string_view text);

/// How many runs of letters in it could be spoken: `Level` and `wall`, but not `RRGG` or `xoxo`.
int countWords(std::string_view text);
inline bool hasWord(std::string_view text)
{
    return countWords(text) > 0;
}

/// `BlueBricks_2` is `blue` and `bricks`.
std::vector<std::string> partsOf(std::string_view name);
/// Its parts run together: `num_cols` and `numCols` are both `numcols`.
std::string plainName(std::string_view name);

using WordList = std::initializer_list<std::string_view>;
bool isOneOf(std::string_view word, WordList words);
/// Whether a part of the name is one of `words`, or its plural.
bool mentions(std::string_view name, WordList words);
bool namesBricks(std::string_view name);

/// `level2` before `level10`, whatever the letter case.
bool naturallyBefore(std::string_view a, std::string_view b);
/// `level09` becomes `level10`, and `boss` becomes `boss2`.
std::string nextName(std::string name);

} // namespace carom::grid
