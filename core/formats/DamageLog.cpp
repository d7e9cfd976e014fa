#include "core/formats/DamageLog.h"

namespace carom {

void DamageLog::note(int line, Message message, const char* code)
{
    for (auto noted = m_warnings.rbegin(); noted != m_warnings.rend() && noted->level == m_level;
         ++noted) {
        if (std::string_view(noted->message.pattern) == message.pattern)
            return;
    }
    m_warnings.push_back({.code = code,
                          .message = std::move(message),
                          .severity = Severity::Warning,
                          .line = line,
                          .level = m_level});
}

} // namespace carom
