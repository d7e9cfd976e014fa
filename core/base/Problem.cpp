#include "core/base/Problem.h"

namespace carom {

std::string Problem::place(std::string_view levelPattern) const
{
    std::string text;
    if (!file.empty())
        text = file + (line > 0 ? ":" + std::to_string(line) : "") + ": ";
    if (level > 0)
        text += Message{"", {std::to_string(level)}}.filled(levelPattern) + ": ";
    if (!key.empty())
        text += key + ": ";
    return text;
}

} // namespace carom
