#include "editor/panels/properties/PropertyFilter.h"

#include "editor/common/Texts.h"
#include "editor/fields/FanTabs.h"
#include "editor/panels/properties/SelectedLevels.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace carom {
namespace {

bool isHelper(const QWidget& part)
{
    return std::ranges::any_of(std::array{".slider", ".reset", ".override"},
                               [&](const char* end) { return part.objectName().endsWith(end); });
}

/// What a designer may call it: its labels, and its keys in the file.
QString wordsOf(const QWidget& row)
{
    QString words = row.accessibleName() + ' ' + row.objectName();
    for (const QWidget* part : row.findChildren<QWidget*>()) {
        if (!part->inherits("QToolButton") && !part->objectName().startsWith("qt_") &&
            !isHelper(*part))
            words += ' ' + part->accessibleName() + ' ' + part->objectName();
    }
    return words;
}

} // namespace

PropertyFilter::PropertyFilter(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_search(new QLineEdit), m_own(new QToolButton)
{
    m_search->setObjectName("properties.search");
    m_search->setAccessibleName(tr("Search the properties"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    for (QAbstractButton* button : m_search->findChildren<QAbstractButton*>())
        button->setAccessibleName(tr("Clear the search"));
    m_own->setObjectName("properties.own");
    m_own->setText(tr("Differences"));
    m_own->setToolTip(tr("Show only what differs from the pack"));
    m_own->setCheckable(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search, 1);
    layout->addWidget(m_own);
}

void PropertyFilter::watch(const QList<Section*>& sections, FanTabs& tabs, QWidget& nothing)
{
    m_sections = sections;
    m_tabs = &tabs;
    m_nothing = &nothing;
    connect(m_search, &QLineEdit::textChanged, this, &PropertyFilter::apply);
    connect(m_own, &QAbstractButton::toggled, this, &PropertyFilter::apply);
    connect(&m_document, &Document::levelSelectionChanged, this, &PropertyFilter::apply);
    connect(&m_document, &Document::changed, this, [this, mode = m_document.mode()]() mutable {
        // A row must not go from under a drag.
        if (std::exchange(mode, m_document.mode()) != m_document.mode() ||
            (m_own->isChecked() && !m_document.inGesture()))
            apply();
    });
    apply();
}

void PropertyFilter::clear()
{
    m_search->clear();
    m_own->setChecked(false);
}

bool PropertyFilter::passes(QWidget& row, const QString& heading) const
{
    if (m_games.contains(&row) && !m_games.at(&row)->appliesTo(m_document.mode()))
        return false;
    const auto differs = [&](const Level& level) {
        return m_settings.contains(&row)
                   ? level.overrides.contains(m_settings.at(&row))
                   : row.inherits("carom::PaddlePathRows") && level.paddlePath;
    };
    if (m_own->isChecked() && !anySelected(m_document, differs))
        return false;
    const QStringList wanted = m_search->text().split(' ', Qt::SkipEmptyParts);
    const QString words = wanted.isEmpty() ? QString() : heading + ' ' + wordsOf(row);
    return std::ranges::all_of(
        wanted, [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
}

bool PropertyFilter::showPage(const QString& heading)
{
    QWidget* first = nullptr;
    for (QWidget* row : m_tabs->findChildren<QWidget*>()) {
        if (!m_settings.contains(row) ||
            !passes(*row, heading + ' ' + translated(m_settings[row]->group)))
            continue;
        if (row->isVisibleTo(m_tabs))
            return true;
        first = first ? first : row;
    }
    if (first)
        m_tabs->select(*first);
    return first != nullptr;
}

void PropertyFilter::apply()
{
    const bool filtering = m_own->isChecked() || !m_search->text().trimmed().isEmpty();
    bool anySection = false;
    for (Section* section : std::as_const(m_sections)) {
        bool anyRow = false;
        for (int index = 0; index < section->rows().count(); ++index) {
            QWidget* row = section->rows().itemAt(index)->widget();
            const bool shown =
                row == m_tabs ? showPage(section->title()) : passes(*row, section->title());
            row->setHidden(!shown);
            anyRow = anyRow || shown;
        }
        section->setHidden(!anyRow);
        if (anyRow && filtering)
            section->expand();
        anySection = anySection || anyRow;
    }
    m_nothing->setHidden(anySection);
}

} // namespace carom
