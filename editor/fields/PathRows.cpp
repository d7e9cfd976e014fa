#include "editor/fields/PathRows.h"

#include "editor/document/Document.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PropertyRow.h"
#include "editor/theme/Icons.h"
#include "editor/widgets/ChoiceBox.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QToolButton>

namespace carom {

PathRows::PathRows(Document& document, PathBinding binding, QWidget* parent)
    : QWidget(parent), m_document(document), m_binding(std::move(binding)), m_points(new ChoiceBox)
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(rowSpacing);
    rows->addWidget(pointsRow());
    for (const Property<PathPoint>& property : pointProperties()) {
        QWidget* row = placeRow(property);
        rows->addWidget(row);
        showWhile(document, *row, [this] { return !m_binding.get().empty(); });
    }
}

QWidget* PathRows::pointsRow()
{
    const QString name = QString::fromStdString(m_binding.key);
    auto* row = new FormRow(
        tr("Point"),
        tr("Drag the path's points in either view, or choose one here to type its place."));
    m_points->setObjectName(name + ".point");
    m_points->setPlaceholderText(tr("None"));
    row->addEditor(m_points);
    const auto addButton = [&](const char* part, const QString& help) {
        auto* button = new QToolButton;
        button->setObjectName(name + '.' + part);
        button->setIcon(icon(part));
        button->setToolTip(help);
        button->setAccessibleName(help);
        button->setAutoRaise(true);
        row->addEditor(button, 0);
        return button;
    };
    connect(addButton("add", tr("Add a point")), &QToolButton::clicked, this, [this] {
        const Path before = m_binding.get();
        m_document.edit(tr("Add Path Point"),
                        [&](Pack& pack) { return change(pack, m_binding.addPoint); });
        const auto added = std::ranges::mismatch(before, m_binding.get()).in1 - before.begin();
        m_points->setCurrentIndex(std::min(int(added), m_points->count() - 1));
    });
    QToolButton* remove = addButton("remove", tr("Remove a point"));
    connect(remove, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Remove Path Point"), [&](Pack& pack) {
            Path path = m_binding.get();
            m_binding.removePoint(path, chosen());
            return m_binding.set(pack, std::move(path));
        });
    });
    follow(m_document, *row, [this, remove] {
        listPoints();
        remove->setEnabled(m_points->count() > 0);
        m_points->setEnabled(m_points->count() > 0);
    });
    return row;
}

QWidget* PathRows::placeRow(const Property<PathPoint>& property)
{
    PropertyBinding place{.info = property, .owner = m_binding.owner, .resettable = false};
    place.info.key = m_binding.key + '.' + property.key;
    place.get = [this, &property] {
        return m_binding.get().empty() ? 0 : property.get(m_binding.get()[chosen()]);
    };
    place.set = [this, &property](Pack& pack, double value) {
        return change(pack, [&](Path& path) {
            if (!path.empty())
                property.set(path[chosen()], property.nearest(value));
            return Result<void>();
        });
    };
    auto* row = new PropertyRow(m_document, place);
    connect(m_points, &QComboBox::currentIndexChanged, row, &PropertyRow::reload);
    return row;
}

void PathRows::listPoints()
{
    const int count = int(m_binding.get().size());
    if (count == m_points->count())
        return;
    const int current = chosen();
    m_points->clear();
    for (int number = 1; number <= count; ++number)
        m_points->addItem(tr("%L1 of %L2").arg(number).arg(count));
    m_points->setCurrentIndex(current);
}

Result<void> PathRows::change(Pack& pack, const std::function<Result<void>(Path&)>& edit) const
{
    Path path = m_binding.get();
    return edit(path).and_then([&] { return m_binding.set(pack, std::move(path)); });
}

int PathRows::chosen() const
{
    return std::max(0, std::min(m_points->currentIndex(), int(m_binding.get().size()) - 1));
}

} // namespace carom
