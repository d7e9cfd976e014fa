#include "core/formats/Format.h"

namespace carom {

std::filesystem::path ExportPaths::ofLevel(size_t index, size_t count) const
{
    if (count == 1)
        return target;
    std::string number = std::to_string(index + 1);
    number.insert(0, number.size() < 2 ? "-0" : "-");
    return target.parent_path() / (target.stem().string() + number + target.extension().string());
}

Problem loss(const char* code, Message message, int level, Severity severity)
{
    return {.code = code, .message = std::move(message), .severity = severity, .level = level + 1};
}

} // namespace carom
