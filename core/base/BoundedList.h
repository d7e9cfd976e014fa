#pragma once

#include <cstddef>
#include <vector>

namespace carom {

/// A vector that always has room for so many elements. A plain one loses its spare room when it is
/// copied, so a copy of a game would allocate in its ticks.
template <typename T, size_t usualRoom = 0>
class BoundedList : public std::vector<T> {
public:
    BoundedList() : BoundedList(usualRoom) {}
    explicit BoundedList(size_t room) : m_room(room) { this->reserve(room); }
    BoundedList(const BoundedList& other) : BoundedList(other.m_room) { *this = other; }
    BoundedList(BoundedList&&) noexcept = default;
    BoundedList& operator=(const BoundedList& other)
    {
        if (this != &other) {
            m_room = other.m_room;
            this->reserve(m_room);
            std::vector<T>::operator=(other);
        }
        return *this;
    }
    BoundedList& operator=(BoundedList&&) noexcept = default;

    size_t roomLeft() const { return m_room - this->size(); }
    bool full() const { return this->size() >= m_room; }

private:
    size_t m_room;
};

} // namespace carom
