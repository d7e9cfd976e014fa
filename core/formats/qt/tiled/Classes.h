#pragma once

#include "core/formats/Import.h"
#include "core/formats/qt/tiled/MapNode.h"

namespace carom::tiled {

/// The classes of the Tiled project in a map's folder, or in one of the three above it.
class Classes {
public:
    Classes(std::filesystem::path map, ImportJob& job, std::vector<Problem>& warnings)
        : m_map(std::move(map)), m_job(job), m_warnings(warnings)
    {
    }

    /// Its own, and the defaults of its class for those that it does not set.
    std::map<std::string, const MapNode*> propertiesOf(const MapNode& node);

private:
    void load();

    std::filesystem::path m_map;
    ImportJob& m_job;
    std::vector<Problem>& m_warnings;
    std::string m_file;                                      ///< Which its nodes point into.
    std::optional<std::map<std::string, MapNode>> m_members; ///< By class, once they are needed.
};

} // namespace carom::tiled
