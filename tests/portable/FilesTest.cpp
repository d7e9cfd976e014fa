#include "core/formats/files/PackFile.h"
#include "tests/portable/Portable.h"

#include <random>

using namespace carom;
using namespace carom::test;

/// Windows' paths are wide, and no one code page holds this name.
int main()
{
    namespace fs = std::filesystem;
    const fs::path folder =
        fs::temp_directory_path() / ("carom-" + std::to_string(std::random_device()()));
    const fs::path file = folder / u8"Größe уровень 関卡.carom";
    fs::create_directory(folder);
    fs::copy_file("levels/samples.carom", file);
    const auto loaded = loadPack(file);
    const auto ofFolder = loadPack(folder);
    fs::remove_all(folder);

    require(loaded && loaded->pack == packAt("levels/samples.carom").pack,
            "The copy reads wrongly");
    require(!ofFolder && ofFolder.error().code == "unreadable", "A folder is read as a file");
    require(loadPack(file).error().code == "unreadable", "A missing file is not said to be so");
}
