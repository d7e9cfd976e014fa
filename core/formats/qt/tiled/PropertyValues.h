#pragma once

#include "core/formats/qt/tiled/MapNode.h"
#include "core/level/Pack.h"

/// Tiled's properties as custom properties.
namespace carom::tiled {

inline constexpr std::string_view jsonSuffix = ":json";
/// Tiled's JSON keeps only 15 digits. A longer number also stands as a text, under this suffix.
inline constexpr std::string_view exactSuffix = ":exact";
/// In front of a name that would be taken for a key of ours, and of a key that would be taken for
/// a custom property.
inline constexpr std::string_view customPrefix = "properties.";
inline constexpr std::string_view unknownPrefix = "unknown.";

std::string_view withoutSuffix(std::string_view name);

/// The value of a `property` node of any type, classes and lists among them.
std::string jsonOf(const MapNode& property);

/// Whether the name starts as one of the holder's own keys does, or as a prefix.
bool isOwnName(Holder holder, std::string_view name);

/// Declares it if its type is one that its value alone would not tell.
void declare(Pack& pack, Holder holder, const std::string& name, const MapNode& property);

} // namespace carom::tiled
