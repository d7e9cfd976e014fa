#include "core/formats/qt/tiled/Classes.h"

#include "core/base/Encoding.h"
#include "core/formats/files/ReadFile.h"
#include "core/formats/json/JsonTree.h"
#include "core/formats/qt/tiled/Syntax.h"

namespace carom::tiled {

std::map<std::string, const MapNode*> Classes::propertiesOf(const MapNode& node)
{
    auto all = node.properties();
    const std::string type = node.string("class").empty() && node.name != "map"
                                 ? node.string("type")
                                 : node.string("class");
    if (type.empty())
        return all;
    if (!m_members)
        load();
    if (const auto members = m_members->find(type); members != m_members->end()) {
        for (const MapNode& member : members->second.children)
            all.emplace(member.string("name"), &member);
    }
    return all;
}

void Classes::load()
{
    constexpr int folders = 4;
    m_members.emplace();
    std::error_code error;
    std::filesystem::path folder = absolute(m_map, error).lexically_normal();
    for (int up = 0; up < folders && m_file.empty(); ++up)
        m_file = m_job.fileIn(folder = folder.parent_path(), ".tiled-project").string();
    if (m_file.empty())
        return;
    const auto warn = [&](Problem problem) {
        problem.file = m_file;
        problem.severity = Severity::Warning;
        m_warnings.push_back(std::move(problem));
    };
    const auto tree = readFile(m_file).and_then(
        [](const std::string& bytes) { return JsonTree::parse(decodeAnyText(bytes)); });
    if (!tree)
        return warn(tree.error());
    const JsonValue* types = (*tree)->root().find("propertyTypes");
    try {
        for (const JsonValue* type = types ? types->first : nullptr; type; type = type->next) {
            if (type->find("name") && type->find("members"))
                (*m_members)[std::string(type->find("name")->text)] =
                    parseProperties(*type->find("members"), m_file);
        }
    } catch (const Problem& problem) {
        warn(problem);
    }
}

} // namespace carom::tiled
