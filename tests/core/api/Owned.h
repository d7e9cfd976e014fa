#pragma once

#include "core/api/carom.h"
#include "core/formats/carom/PackText.h"

#include <memory>

/// The C library's handles, as tests and benchmarks hold them.
namespace carom::test {

struct FreeHandle {
    void operator()(CaromPack* pack) const { carom_pack_free(pack); }
    void operator()(CaromGame* game) const { carom_game_free(game); }
    void operator()(CaromRun* run) const { carom_run_free(run); }
};

template <typename Handle>
class Owned {
public:
    Owned(Handle* handle) : m_handle(handle) {}
    operator Handle*() const { return m_handle.get(); }

private:
    std::unique_ptr<Handle, FreeHandle> m_handle;
};

inline Owned<CaromPack> handleOf(const Pack& pack)
{
    const std::string text = writeCarom(pack);
    return carom_pack_read(text.data(), text.size());
}

inline CaromState stateOf(const CaromGame* game)
{
    CaromState state{};
    carom_game_state(game, &state, sizeof state);
    return state;
}

template <typename Item>
std::vector<Item> listOf(const Item* (*call)(CaromGame*, int32_t*, size_t), CaromGame* game)
{
    int32_t count = 0;
    const Item* items = call(game, &count, sizeof(Item));
    return {items, items + count};
}

inline std::vector<CaromPiece> piecesOf(CaromGame* game, int32_t flags, double share = 1)
{
    int32_t count = 0;
    const CaromPiece* pieces = carom_game_draw(game, share, flags, &count, sizeof *pieces);
    return {pieces, pieces + count};
}

inline void stepTimes(CaromGame* game, int ticks)
{
    for (; ticks > 0; --ticks)
        carom_game_step(game, std::numeric_limits<double>::quiet_NaN(), 1);
}

} // namespace carom::test
