#pragma once

#include <version>

#ifdef __cpp_lib_jthread
#include <stop_token>
#else
#include <atomic>
#include <memory>
#endif

namespace carom {

#ifdef __cpp_lib_jthread

using StopToken = std::stop_token;
using StopSource = std::stop_source;

#else

/// What Carom uses of the standard's types, for a library that lacks them, as libc++ 16 does.
class StopToken {
public:
    bool stop_requested() const { return m_stopped && *m_stopped; }

private:
    friend class StopSource;
    std::shared_ptr<std::atomic<bool>> m_stopped;
};

class StopSource {
public:
    StopSource() { m_token.m_stopped = std::make_shared<std::atomic<bool>>(false); }
    StopToken get_token() const { return m_token; }
    bool request_stop() const { return !m_token.m_stopped->exchange(true); }

private:
    StopToken m_token;
};

#endif

} // namespace carom
