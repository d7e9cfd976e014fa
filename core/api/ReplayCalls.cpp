#include "core/api/Handles.h"
#include "core/formats/carom/ReplayText.h"

using namespace carom;

int32_t carom_game_record(CaromGame* game)
{
    return withHandle<int32_t>(game, [](CaromGame& own) -> int32_t {
        if (!own.session.canRecord())
            return refuse("a recording has to start before the first step or change");
        own.session.startRecording();
        return 0;
    });
}

const char* carom_game_replay(CaromGame* game)
{
    return withHandle<const char*>(game, [](CaromGame& own) -> const char* {
        const auto replay = own.session.replay();
        if (!replay)
            return refuse("the game is not being recorded");
        auto text = writeReplay(*replay);
        if (!text)
            return refuse(text.error().english());
        own.replayText = std::move(*text);
        return own.replayText.c_str();
    });
}

CaromGame* carom_replay_read(const char* bytes, size_t size)
{
    return guarded<CaromGame*>([&]() -> CaromGame* {
        if (!checkBytes(bytes, size))
            return Failed{};
        auto replay = parseReplay({bytes, size});
        if (!replay)
            return refuse(replay.error().english());
        Session session(std::move(*replay));
        session.startRecording();
        return new CaromGame{session};
    });
}

int32_t carom_game_replaying(const CaromGame* game)
{
    return withHandle<int32_t>(
        game, [](const CaromGame& own) { return own.session.replaying() ? 1 : 0; });
}
