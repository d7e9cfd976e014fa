#include "editor/panels/properties/PaddlePathRows.h"

#include "core/edits/PathEdits.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PathRows.h"
#include "editor/fields/PropertyBinding.h"
#include "editor/panels/properties/ScopeSwitch.h"
#include "editor/panels/properties/SelectedLevels.h"
#include "editor/widgets/ChoiceBox.h"
#include "editor/widgets/FormRow.h"
#include "editor/widgets/ScopeMarker.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>

namespace carom {
namespace {

Settings settingsIn(const Document& document)
{
    return document.pack().settingsOf(document.level());
}

/// The index of the shape that the level's path has, or -1.
int shapeOf(const Pack& pack, const Level& level)
{
    const Settings settings = pack.settingsOf(level);
    const auto all = pathShapes();
    const auto match =
        std::ranges::find(all, pack.paddlePathOf(level),
                          [&](const PathShape& shape) { return shape.fittedTo(settings); });
    return match == all.end() ? -1 : int(match - all.begin());
}

bool hasOwnPath(const Level& level)
{
    return level.paddlePath.has_value();
}

} // namespace

PaddlePathRows::PaddlePathRows(Document& document, const ScopeSwitch& scope, QWidget* parent)
    : QWidget(parent), m_document(document), m_scope(scope)
{
    const PathBinding path{
        .key = "paddle.path",
        .owner = tr("Paddle path"),
        .get = [&]() -> const Path& { return document.pack().paddlePathOf(document.level()); },
        .set =
            [&](Pack& pack, Path points) {
                return changePaddlePath(pack, document.levelIndex(), std::move(points),
                                        scope.scope());
            },
        .addPoint = [&](Path& points) { return addPaddlePoint(points, settingsIn(document)); },
        .removePoint = removePaddlePoint};
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(rowSpacing);
    rows->addWidget(shapeRow());
    auto* points = new PathRows(document, path);
    rows->addWidget(points);
    showWhile(document, *points, [&document] { return document.selectedLevels().size() == 1; });
}

QWidget* PaddlePathRows::shapeRow()
{
    auto* shapes = new ChoiceBox;
    shapes->setObjectName("paddle.path");
    shapes->setPlaceholderText(tr("Custom"));
    for (const PathShape& shape : pathShapes())
        shapes->addItem(translated(shape.name));
    auto* row = new FormRow(
        tr("Path"),
        tr("The curve that the paddle rides and tilts with. A shape is fitted to the field as it is now."));
    row->addEditor(shapes);
    row->setMarker(overrideMarker());

    follow(m_document, *row, [this, shapes, row] {
        const Pack& pack = m_document.pack();
        const bool mixed = selectedDiffer(m_document, [&](const Level& level) {
            // One shape makes different paths in fields of different sizes.
            const int shape = shapeOf(pack, level);
            return std::pair(shape, shape < 0 ? pack.paddlePathOf(level) : Path());
        });
        const QSignalBlocker blocker(shapes);
        shapes->showChoice(mixed ? -1 : shapeOf(pack, m_document.level()),
                           mixed ? mixedText() : tr("Custom"));
        row->markMixed(mixed);
        row->highlightLabel(anySelected(m_document, hasOwnPath));
    });
    connect(shapes, &QComboBox::currentIndexChanged, &m_document, [this](int index) {
        if (index < 0)
            return;
        m_document.edit(tr("Change Paddle Path"), [&](Pack& pack) {
            return changeSelected(m_document, [&](int level) {
                const Settings settings = pack.settingsOf(pack.levels[level]);
                return changePaddlePath(pack, level, pathShapes()[index].fittedTo(settings),
                                        m_scope.scope());
            });
        });
    });
    return row;
}

QWidget* PaddlePathRows::overrideMarker()
{
    auto* marker = new ScopeMarker;
    marker->setObjectName("paddle.path.override");
    marker->setAccessibleName(tr("Override Paddle Path"));
    follow(m_document, *marker,
           [this, marker] { marker->setChecked(anySelected(m_document, hasOwnPath)); });
    connect(marker, &QAbstractButton::clicked, this, [this](bool own) {
        m_document.edit(own ? tr("Override Paddle Path") : tr("Stop Overriding Paddle Path"),
                        [&](Pack& pack) {
                            for (const int level : m_document.selectedLevels()) {
                                pack.levels[level].paddlePath =
                                    own ? std::optional(pack.paddlePath) : std::nullopt;
                            }
                        });
    });
    return marker;
}

} // namespace carom
