#pragma once

#include <memory>

namespace carom {

/// A value that never changes, so that copies share it. Unlike a pointer it compares by value.
template <typename T>
class Shared {
public:
    /// Holds nothing.
    Shared() = default;
    explicit Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    bool operator==(const Shared& other) const
    {
        return m_value == other.m_value || (*this && other && *m_value == *other.m_value);
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace carom
