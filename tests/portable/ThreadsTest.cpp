#include "core/formats/files/PackFile.h"
#include "core/lab/Runner.h"

#include <iostream>

using namespace carom;

/// Plays every shipped level on one thread and on four, for ThreadSanitizer to watch.
int main()
{
    for (const char* file : {"levels/campaign.carom", "levels/towers.carom"}) {
        const Pack pack = loadPack(file).value().pack;
        for (const Level& level : pack.levels) {
            Trial trial = Trial::of(pack, level);
            trial.seconds = 10;
            Results alone = Results::traced(trial);
            Results shared = alone;
            int told = 0;
            alone.extend(trial, 8, {.jobs = 1});
            shared.extend(trial, 8, {.jobs = 4, .progress = [&](int games) { told += games; }});
            const StopSource stop;
            const bool finished = shared.extend(
                trial, 100'000, {4, stop.get_token(), [&](int) { stop.request_stop(); }});
            if (finished || told != 8 || alone.games != shared.games ||
                alone.traces != shared.traces) {
                std::cerr << level.name << " depends on the number of threads\n";
                return 1;
            }
        }
    }
}
