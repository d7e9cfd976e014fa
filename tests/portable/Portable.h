#pragma once

#include "core/formats/carom/PackText.h"
#include "core/formats/carom/ReplayText.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

/// What the tests share that run wherever the core does, so without Qt, threads or exceptions.
namespace carom::test {

[[noreturn]] inline void fail(const std::string& why)
{
    std::fprintf(stderr, "%s\n", why.c_str());
    std::exit(1);
}

inline void require(bool holds, const std::string& otherwise)
{
    if (!holds)
        fail(otherwise);
}

/// `path` starts at the project's root.
inline std::string bytesOf(const std::string& path)
{
    std::FILE* file = std::fopen(path.c_str(), "rb");
    require(file != nullptr, path + " is missing");
    std::string bytes;
    std::array<char, 4096> block{};
    while (const size_t count = std::fread(block.data(), 1, block.size(), file))
        bytes.append(block.data(), count);
    std::fclose(file);
    return bytes;
}

template <typename Value>
Value valueOf(Result<Value> result, const std::string& path)
{
    if (!result)
        fail(path + ": " + result.error().english());
    return std::move(*result);
}

inline LoadedPack packAt(const std::string& path)
{
    return valueOf(parseCarom(bytesOf(path)), path);
}

inline Replay replayAt(const std::string& path)
{
    return valueOf(parseReplay(bytesOf(path)), path);
}

} // namespace carom::test
