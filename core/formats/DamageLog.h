#pragma once

#include "core/base/Problem.h"

namespace carom {

/// What a forgiving reader has had to mend. Each fault is noted once a level, at its first line, so
/// that no file can make the list long.
class DamageLog {
public:
    /// Counted from 1.
    void enterLevel(int level) { m_level = level; }
    void note(int line, Message message, const char* code = "damaged-level");
    std::vector<Problem> take() { return std::move(m_warnings); }

private:
    int m_level = 0;
    std::vector<Problem> m_warnings;
};

} // namespace carom
