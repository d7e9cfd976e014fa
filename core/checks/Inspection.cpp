#include "core/checks/Inspection.h"
#include "core/base/Text.h"
#include "core/edits/TriggerEdits.h"

namespace carom {

Inspection::Inspection(const Pack& checkedPack, const Level& checkedLevel, StopToken token)
    : pack(checkedPack), level(checkedLevel), settings(pack.settingsOf(level)),
      bricks(countBricks(pack, level)), stop(std::move(token))
{
}

const BrickKind* Inspection::kindAt(int index) const
{
    const Tile tile = level.layout.tiles()[index];
    return tile == noTile ? nullptr : &pack.kind(tile);
}

bool Inspection::hasBreakable(const BrickGroup& group) const
{
    return std::ranges::any_of(group.layout.tiles(), [this](Tile tile) {
        return tile != noTile && pack.kind(tile).breakable();
    });
}

const BrickReach& Inspection::reach()
{
    if (!m_reach)
        m_reach = brickReach(pack, level, stop);
    return *m_reach;
}

Finding& Inspection::report(const char* code, Severity severity, Message message)
{
    return m_findings.emplace_back(
        Finding{.problem = {.code = code, .message = std::move(message), .severity = severity}});
}

void Inspection::reportCells(const char* code, Severity severity, const char* pattern,
                             std::vector<Cell> cells, std::optional<Fix> fix, Layer layer)
{
    if (cells.empty())
        return;
    Finding& finding = report(code, severity,
                              {pattern,
                               {std::to_string(cells.size()), std::to_string(cells.front().column),
                                std::to_string(cells.front().row)}});
    finding.cells = std::move(cells);
    finding.layer = layer;
    finding.fix = std::move(fix);
}

void Inspection::reportObject(const char* code, const char* pattern, int object)
{
    Finding& finding = report(code, Severity::Warning, {pattern, {std::to_string(object)}});
    finding.object = object;
    finding.fix = Fix{CAROM_TR("Remove Object"), [object](Pack& edited, int index) {
                          removeObject(edited.levels[index], object);
                          return Result<void>();
                      }};
}

Finding& Inspection::reportGroup(const char* code, Severity severity, const char* pattern,
                                 const BrickGroup& group)
{
    Finding& finding = report(code, severity, {pattern, {excerpt(group.id)}});
    finding.group = group.id;
    return finding;
}

Fix erasing(std::vector<Cell> cells, Layer layer)
{
    return {layer == Layer::Bricks ? CAROM_TR("Remove Bricks") : CAROM_TR("Remove Drops"),
            [cells = std::move(cells), layer](Pack& pack, int index) {
                Level& level = pack.levels[index];
                level.setGrid(layer, level.grid(layer).painted(cells, noTile));
                return Result<void>();
            }};
}

} // namespace carom
