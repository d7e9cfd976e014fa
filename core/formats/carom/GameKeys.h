#pragma once

#include "core/formats/json/JsonOut.h"
#include "core/formats/json/JsonReader.h"
#include "core/level/Pack.h"

namespace carom {

/// As text, since JSON's numbers may lose the low bits.
JsonOut bitsJson(uint64_t bits);
JsonOut embeddedPackJson(const Pack& pack);

/// What the readers of files that hold games share.
class GameReader : protected JsonReader {
protected:
    void expectFormat(const JsonValue& root, const char* name);
    void each(const JsonValue& root, const char* key, const Read& read,
              const limits::Limit& limit = limits::values);
    int64_t whole(const JsonValue& value, int64_t least, int64_t most) const;
    int versionUpTo(const JsonValue& value, int newest) const;
    double number(const JsonValue& value) const;
    bool flag(const JsonValue* value) const;
    uint64_t bits(const JsonValue& value) const;
    Pack pack(const JsonValue& value) const;
};

} // namespace carom
