#include "editor/handles/PartEdits.h"

#include "core/edits/drawing/Stamp.h"
#include "core/edits/parts/MirroredParts.h"
#include "editor/document/Document.h"
#include "editor/handles/PartMarks.h"

namespace carom {
namespace {

struct PartEdits {
    Q_DECLARE_TR_FUNCTIONS(carom::PartEdits)
};

bool addParts(Document& document, const QString& text,
              const std::function<Result<Level>(Pack&)>& partsFor)
{
    PartList added;
    document.setOpenGroup({});
    const bool done = document.edit(text, [&](Pack& pack) {
        return partsFor(pack)
            .and_then([&](const Level& parts) {
                return MirroredParts(pack, document.levelIndex(), document.mirror()).add(parts);
            })
            .map([&](const PartList& list) { added = list; });
    });
    if (done)
        document.selectParts(added);
    return done;
}

/// `change` gets a level of just the selected parts.
void changeSelected(Document& document, const QString& text, const QString& mergeKey,
                    const std::function<void(Pack&, Level&)>& change)
{
    const PartList selected = document.selectedParts();
    document.edit(text,
                  [&](Pack& pack) {
                      return document.changeParts(pack, selected, [&](Level& level) {
                          Level parts = partsOf(level, selected);
                          change(pack, parts);
                          for (size_t index = 0; index < selected.objects.size(); ++index)
                              level.objects[selected.objects[index]] =
                                  fitToSave(parts.objects[index]);
                          for (size_t index = 0; index < selected.groups.size(); ++index)
                              level.groups[selected.groups[index]] = fitToSave(parts.groups[index]);
                      });
                  },
                  {.mergeKey = mergeKey});
}

} // namespace

bool addAndSelect(Document& document, const QString& text, const Level& parts)
{
    return addParts(document, text, [&](Pack& /*pack*/) { return parts; });
}

void duplicateSelectedParts(Document& document)
{
    const PartList& selected = document.selectedParts();
    const PartDrags drags(document);
    Level copies = partsOf(document.level(), selected);
    moveParts(copies, drags.snapped(Vec2(1, -1) * drags.unit(), true));
    addAndSelect(document,
                 selected.groups.empty()
                     ? PartEdits::tr("Duplicate %Ln Objects", nullptr, selected.size())
                     : PartEdits::tr("Duplicate Selection"),
                 copies);
}

void deleteSelectedParts(Document& document, const QString& text)
{
    const PartList selected = document.selectedParts();
    const QString usual = selected.groups.empty()
                              ? PartEdits::tr("Delete %Ln Objects", nullptr, selected.size())
                              : PartEdits::tr("Delete Selection");
    document.selectParts({});
    document.edit(text.isEmpty() ? usual : text, [&](Pack& pack) {
        removeParts(
            pack.levels[document.levelIndex()],
            MirroredParts(pack, document.levelIndex(), document.mirror()).withTwins(selected));
    });
}

void nudgeSelectedParts(Document& document, Cell way)
{
    const Vec2 pitch = Lattice(document.pack().settingsOf(document.level()), 1, 1).pitch();
    changeSelected(document, PartEdits::tr("Move Selection"), "parts.move",
                   [&](Pack& /*pack*/, Level& parts) {
                       moveParts(parts, pitch * Vec2(way.column, -way.row));
                   });
}

void turnSelectedParts(Document& document, Turn turn)
{
    const bool flips = turn == Turn::FlipLeftRight || turn == Turn::FlipTopBottom;
    changeSelected(
        document, flips ? PartEdits::tr("Flip Selection") : PartEdits::tr("Rotate Selection"), {},
        [&](Pack& pack, Level& parts) { turnParts(pack, parts, turn, middleOf(parts)); });
}

Pack stampOfSelectedParts(const Document& document)
{
    return stampOf(document.pack(), partsOf(document.level(), document.selectedParts()));
}

bool pasteParts(Document& document, const Pack& stamp, Vec2 offset)
{
    return addParts(document, PartEdits::tr("Paste"), [&](Pack& pack) {
        return adoptParts(pack, stamp).map([&](Level parts) {
            moveParts(parts, offset);
            return parts;
        });
    });
}

Picker partsStamper(Document& document, Pack stamp)
{
    const auto held = std::make_shared<Pack>(std::move(stamp));
    const auto offsetTo = [&document, held](Vec2 point, bool snap) {
        return PartDrags(document).snapped(point, snap) - middleOf(held->levels[0]);
    };
    return {
        PartEdits::tr("Click to place the stamp. X and Y flip it, Z turns it, Esc puts it away."),
        [=, &document](Vec2 point, bool snap) {
            return pasteParts(document, *held, offsetTo(point, snap));
        },
        [=, &document](Scene& scene, Vec2 point) {
            Level parts = held->levels[0];
            moveParts(parts, offsetTo(point, true));
            addPartsOutlines(scene, parts, document.pack().settingsOf(document.level()),
                             handleColor);
        },
        [held](Turn turn) { turnParts(*held, held->levels[0], turn, middleOf(held->levels[0])); }};
}

} // namespace carom
