#include "editor/panels/properties/PaddlePathRows.h"

#include "core/level/PathEdits.h"
#include "editor/document/Document.h"
#include "editor/document/Texts.h"
#include "editor/panels/properties/ChoiceBox.h"
#include "editor/panels/properties/FormRow.h"
#include "editor/panels/properties/Notes.h"
#include "editor/panels/properties/PathRows.h"
#include "editor/panels/properties/ScopeMarker.h"
#include "editor/panels/properties/ScopeSwitch.h"
#include "editor/panels/properties/Section.h"

#include <QBoxLayout>

namespace carom {
namespace {

Settings settingsIn(const Document& document)
{
    return document.pack().settingsOf(document.level());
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
    rows->addWidget(new PathRows(document, path));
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
        const Settings settings = settingsIn(m_document);
        const auto all = pathShapes();
        const auto match =
            std::ranges::find(all, m_document.pack().paddlePathOf(m_document.level()),
                              [&](const PathShape& shape) { return shape.fittedTo(settings); });
        const QSignalBlocker blocker(shapes);
        shapes->setCurrentIndex(match == all.end() ? -1 : int(match - all.begin()));
        row->highlightLabel(m_document.level().paddlePath.has_value());
    });
    connect(shapes, &QComboBox::currentIndexChanged, &m_document, [this](int index) {
        if (index < 0)
            return;
        m_document.edit(tr("Change Paddle Path"), [&](Pack& pack) {
            return changePaddlePath(pack, m_document.levelIndex(),
                                    pathShapes()[index].fittedTo(settingsIn(m_document)),
                                    m_scope.scope());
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
           [this, marker] { marker->setChecked(m_document.level().paddlePath.has_value()); });
    connect(marker, &QAbstractButton::clicked, this, [this](bool own) {
        m_document.edit(own ? tr("Override Paddle Path") : tr("Stop Overriding Paddle Path"),
                        [&](Pack& pack) {
                            pack.levels[m_document.levelIndex()].paddlePath =
                                own ? std::optional(pack.paddlePath) : std::nullopt;
                        });
    });
    return marker;
}

} // namespace carom
