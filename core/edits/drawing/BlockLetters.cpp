#include "core/edits/drawing/BlockLetters.h"

#include "core/base/Text.h"

#include <array>
#include <map>

namespace carom {

std::optional<CellGrid> blockLetters(std::string_view text)
{
    // The rows of each letter, from the top.
    static const std::map<char, std::string_view> letters{{'a', ".#. #.# ### #.# #.#"},
                                                          {'b', "##. #.# ##. #.# ##."},
                                                          {'c', ".## #.. #.. #.. .##"},
                                                          {'d', "##. #.# #.# #.# ##."},
                                                          {'e', "### #.. ##. #.. ###"},
                                                          {'f', "### #.. ##. #.. #.."},
                                                          {'g', ".### #... #.## #..# .##."},
                                                          {'h', "#.# #.# ### #.# #.#"},
                                                          {'i', "### .#. .#. .#. ###"},
                                                          {'j', "..# ..# ..# #.# .#."},
                                                          {'k', "#.# #.# ##. #.# #.#"},
                                                          {'l', "#.. #.. #.. #.. ###"},
                                                          {'m', "#...# ##.## #.#.# #...# #...#"},
                                                          {'n', "#..# ##.# #.## #..# #..#"},
                                                          {'o', ".#. #.# #.# #.# .#."},
                                                          {'p', "##. #.# ##. #.. #.."},
                                                          {'q', ".##. #..# #..# #.#. .#.#"},
                                                          {'r', "##. #.# ##. #.# #.#"},
                                                          {'s', ".## #.. .#. ..# ##."},
                                                          {'t', "### .#. .#. .#. .#."},
                                                          {'u', "#.# #.# #.# #.# ###"},
                                                          {'v', "#.# #.# #.# #.# .#."},
                                                          {'w', "#...# #...# #.#.# ##.## #...#"},
                                                          {'x', "#.# #.# .#. #.# #.#"},
                                                          {'y', "#.# #.# .#. .#. .#."},
                                                          {'z', "### ..# .#. #.. ###"},
                                                          {'0', "### #.# #.# #.# ###"},
                                                          {'1', ".#. ##. .#. .#. ###"},
                                                          {'2', "##. ..# .#. #.. ###"},
                                                          {'3', "##. ..# .#. ..# ##."},
                                                          {'4', "#.# #.# ### ..# ..#"},
                                                          {'5', "### #.. ##. ..# ##."},
                                                          {'6', ".## #.. ### #.# ###"},
                                                          {'7', "### ..# .#. .#. .#."},
                                                          {'8', "### #.# ### #.# ###"},
                                                          {'9', "### #.# ### ..# ##."},
                                                          {'!', "# # # . #"},
                                                          {'?', "##. ..# .#. ... .#."},
                                                          {'.', ". . . . #"},
                                                          {':', ". # . # ."},
                                                          {'-', "... ... ### ... ..."},
                                                          {'+', "... .#. ### .#. ..."},
                                                          {' ', ". . . . ."}};
    std::array<std::string, 5> rows;
    for (const char character : lowerCase(text)) {
        const auto letter = letters.find(character);
        if (letter == letters.end())
            return std::nullopt;
        const size_t width = letter->second.find(' ');
        for (size_t row = 0; row < rows.size(); ++row)
            rows[row].append(letter->second.substr(row * (width + 1), width)).append(".");
    }
    return CellGrid::made(std::max(int(rows[0].size()) - 1, 0), int(rows.size()),
                          [&](Cell cell) { return Tile(rows[cell.row][cell.column] == '#'); });
}

} // namespace carom
