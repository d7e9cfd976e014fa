#pragma once

#include "core/formats/grid/GridPack.h"

namespace carom {

/// Other projects' grids in text or JSON. They are written only like a file that is there.
const Format& gridFormat();

/// Of text, CSV or JSON, told by the content.
Result<GridFile> scanGrids(std::string_view bytes, const std::filesystem::path& file,
                           ImportJob& job);

/// A format's `read`, made of its `scan`.
template <auto Scan>
Result<LoadedPack> readByScanning(std::string_view bytes, const std::filesystem::path& file)
{
    ImportJob job;
    std::error_code error;
    const std::filesystem::path folder = absolute(file, error).lexically_normal().parent_path();
    return Scan(bytes, file, job)
        .and_then([&](GridFile found) {
            return packOfGrids({&found, 1}, folder, job.options);
        })
        .map(finishedPack);
}

} // namespace carom
